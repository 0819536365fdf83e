"""Rules for the words that name a part of a question, or a fact about the bank."""

import re

from msgspec.structs import replace

from generator._readers.freetext.lines import Line, Role, ordinal_of

WORDED = "worded"
"""The style of an answer label that, when repeated, marks each option."""
SOLUTION = "solution"
"""The style of a label under which prose is as likely as a key."""
OTHERS = "others"
"""The style of a label such as 'Why the others are wrong'."""

_RIGHT = r"correct|right"
_WRONG = r"incorrect|wrong|not correct|not right"
_CHOICE = r"(?:answer|option|choice)"
_THEN = r"\s*(?:$|[:：]\s*|\s[-–—]\s+)(?P<text>.*)"


def _label(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{words}){_THEN}", re.IGNORECASE)


_WORDED_ANSWER = _label(
    rf"(?:(?P<right>accepted|{_RIGHT})\s+|(?P<wrong>incorrect|wrong)\s+|suggested\s+)?answer"
)
_ANSWER = _label(
    rf"(?:the\s+)?(?:(?:short|quick|best|accepted|suggested|{_RIGHT})\s+)?answer(?:s|\(s\))?"
    r"(?:\s+(?:&|and|with)\s+explanations?)?"
    rf"|(?:{_RIGHT})\s+(?:option|choice|response)(?:s|\(s\))?|ans\.?"
)
_ANSWER_AS_LETTERS = re.compile(
    r"(?:(?i:correct|key|solution|answer key)\s*[:=]|(?i:(?:correct )?answer|ans)\s*[.=]?)\s*"
    r"(?P<text>\(?[A-Ha-h]\)?(?:(?:\s*,\s*|\s+and\s+)[A-Ha-h])*\.?|\([A-Ha-h]\) .*)"
)
_ANSWER_SENTENCE = re.compile(
    rf"(?:(?:the\s+)?(?:{_RIGHT}|best)\s+{_CHOICE}|the\s+answer)s?\s+(?:is|are)\b:?\s*(?P<text>.+)",
    re.IGNORECASE,
)
_SOLUTION = re.compile(r"solution:?|(?:show|reveal|view|see) (?:the )?(?:answer|solution)", re.I)
_WHY_THIS = _label(
    rf"why\s+(?:(?:it|this|that)(?:\s+(?:{_CHOICE}|one))?|(?:{_CHOICE}\s+)?\(?(?P<letter>[a-z])\)?)"
    rf"(?:\s+is|['’]s)\s+(?:(?P<right>{_RIGHT})|{_WRONG})(?:\s+here|\s+answer)?\??"
)
_WHY_SEVERAL = _label(
    rf"why\s+(?:{_CHOICE}s\s+)?(?P<letters>[a-h](?:(?:,|,? and| &) [a-h])+)\s+are\s+(?:{_RIGHT})"
)
_WHY_UNJUDGED = _label(r"why (?:this|it)(?: one)? [\w'’]+(?: \w+){0,2}(?=:?$)|why(?: not)?(?=:)")
_WHY_OTHERS = _label(
    rf"why\s+(?:not\s+)?(?:the\s+)?"
    rf"(?:others|rest|distractors|(?:other|incorrect|wrong|remaining)\s+{_CHOICE}s)"
    rf"(?:\s+are\s+(?:{_WRONG})|\s+fail)?\??"
    rf"|(?:incorrect|wrong|other)\s+{_CHOICE}s"
)
_VERDICT = re.compile(rf"\(?(?:(?P<right>{_RIGHT})|{_WRONG})\)?[.!]?", re.IGNORECASE)
_SECTIONS = (
    (Role.EXPLANATION, _label(r"(?:(?:overall|detailed|answer)\s+)?explanations?|rationale")),
    (Role.EXPLANATION, _label(r"(?:general\s+)?feedback|explanation\s*/\s*references?")),
    (Role.EXHIBIT, _label(r"exhibit(?:\s+[A-Z\d])?")),
    (Role.TRAP, _label(r"(?:(?:common|exam|the)\s+)*(?:trap|pitfall|gotcha)s?|watch\s+out")),
    (Role.TRAP, _label(r"common\s+(?:exam\s+)?(?:mistake|misconception)s?")),
    (Role.KEY_IDEA, _label(r"key\s+(?:idea|concept|point|takeaway)s?|takeaways?|exam\s+tip")),
    (Role.KEY_IDEA, _label(r"remember(?:\s+this)?|bottom\s+line")),
    (Role.SOURCES, _label(r"(?:(?:official|primary)\s+)?(?:source|reference)s?(?:\s+used)?")),
    (Role.SOURCES, _label(r"(?:learn|read)\s+more|further\s+reading|citations?")),
)
_DIVISION = re.compile(
    r"(?i:section|part|chapter|unit|module) (?:\d+|[A-Z]|[IVX]+)(?:(?::| [-–—]) [^.?!]{1,60})?"
)
_SETTINGS = {
    "title": r"(?:quiz\s+)?title|quiz",
    "exam": r"exam(?:\s+code)?|certification",
    "domain": r"(?:exam\s+)?domain",
    "pass_mark": r"pass(?:ing)?\s+(?:score|mark|grade)|score\s+to\s+pass",
    "other": r"difficulty|points?|marks|time\s+limit|duration|tags?|topic|category|your\s+answer",
}
_SETTING = re.compile(
    "(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _SETTINGS.items())
    + r")\s*[:：]\s*(?P<text>.+)",
    re.IGNORECASE,
)


def answer(line: Line, text: str) -> Line | None:
    """'Answer: B', 'Accepted Answer' or 'The correct answer is ...'."""
    if match := _WORDED_ANSWER.fullmatch(text):
        verdict = True if match["right"] else False if match["wrong"] else None
        return replace(line, role=Role.ANSWER, text=match["text"], style=WORDED, verdict=verdict)
    if match := _WHY_SEVERAL.fullmatch(text):
        return replace(line, role=Role.ANSWER, text=f"{match['letters']}. {match['text']}".strip())
    if _SOLUTION.fullmatch(text):
        return replace(line, role=Role.ANSWER, text="", style=SOLUTION)
    for pattern in (_ANSWER, _ANSWER_AS_LETTERS, _ANSWER_SENTENCE):
        if (match := pattern.fullmatch(text)) and not line.asks:
            return replace(line, role=Role.ANSWER, text=match["text"])
    return None


def rationale(line: Line, text: str) -> Line | None:
    """'Why it's wrong', 'Why B is correct', 'Why the others are wrong', or a lone 'Correct'."""
    if match := _WHY_THIS.fullmatch(text):
        ordinal = ordinal_of(match["letter"]) if match["letter"] else None
        verdict = bool(match["right"])
        return replace(
            line, role=Role.RATIONALE, text=match["text"], ordinal=ordinal, verdict=verdict
        )
    if match := _WHY_OTHERS.fullmatch(text):
        return replace(line, role=Role.RATIONALE, text=match["text"], style=OTHERS)
    if match := _WHY_UNJUDGED.fullmatch(text):
        return replace(line, role=Role.RATIONALE, text=match["text"])
    if match := _VERDICT.fullmatch(text):
        return replace(line, role=Role.RATIONALE, text="", verdict=bool(match["right"]))
    return None


def section(line: Line, text: str) -> Line | None:
    """'Explanation', 'Exhibit', 'Common trap', 'Key idea' or 'References'."""
    for role, pattern in _SECTIONS:
        if match := pattern.fullmatch(text):
            return replace(line, role=role, text=match["text"])
    return None


def division(line: Line, text: str) -> Line | None:
    """'Section B: Tort', a heading in a file that has no mark-up."""
    return replace(line, role=Role.HEADING) if _DIVISION.fullmatch(text) else None


def setting(line: Line, text: str) -> Line | None:
    """'Passing score: 80%', 'Exam: ...' and the like."""
    if (match := _SETTING.fullmatch(text)) is None:
        return None
    name = next(name for name in _SETTINGS if match[name])
    return replace(line, role=Role.SETTING, text=match["text"], style=name)
