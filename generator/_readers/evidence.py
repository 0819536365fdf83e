"""What tells questions from the other lists in an author's folder: a class, a week, a meeting."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from msgspec.structs import replace

from generator._model.content import Bank, Question
from generator._readers.bank_file import BankFile

NOT_A_BANK = "not-a-bank"
LIST_NAME = re.compile(
    r"\b(?:to[ -]?dos?|check ?list|(?:task|shopping|packing|class|student|contact|reading) ?list"
    r"|action items|minutes(?= of\b|\W*$|\W+\d)(?<!\d minutes)|meeting|agenda|attendees|attendance"
    r"|apologies|roster|grade ?book|mark ?book|timetable|inventory|groceries|errands|chores"
    r"|(?:tasks|students|pupils|contacts|grades|schedule|reminders)(?=\W*$))\b",
    re.IGNORECASE,
)
_QUIZ_NAME = re.compile(r"\b(?:quiz\w*|tests?|exam\w*|questions?|mcqs?|bank|trivia)\b", re.I)
_ASKS = re.compile(
    r"[?？؟¿]|_{2}|\\_\\_|[(（] *[)）]|!\[|\$.+\$|\d ?[+×÷*^=] ?\d|^\d+ [x/−-] \d+$"
    r"|(?:^|[.:,] )\W*(?:wh(?:ich|at(?! to )|y|o|en|ere)|how(?! to )|choose|select|identify"
    r"|calculate|solve|evaluate|simplify|true or false)\b|\b(?:which|of the following)\b"
    r"|\b(?:is|are) (?:not |in)?(?:true|false|correct)\b|下列|哪",
    re.IGNORECASE,
)
_LEFT_OPEN = re.compile(
    r"(?:\.\.\.|…|\b(?:is|are|was|were|the|an?|of|by|as|to|in|for|from|with|called|means|because"
    r"|except|es|est|ist|son|sont|sind)|[是为])\W*$",
    re.IGNORECASE,
)
_ANNOUNCES = re.compile(r"[:：]\W*$")
_ADVISES = re.compile(r"\b(?:should|must|best|first|next|correct|right|you)\b", re.IGNORECASE)
_OF_THE_DIARY = re.compile(
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to)day|tomorrow|week|morning|later|done"
    r"|things|stuff|jobs|welcome|report|business|discussed|agreed|arising)\b",
    re.IGNORECASE,
)
_CHORE = re.compile(
    r"\W*(?:ask|book|bring|buy|call|check|clean|collect|e-?mail|finish|fix|get|grade|mark|order"
    r"|pack|pay|phone|photocopy|pick up|prepare|print|remind|renew|return|ring|send|update|write) ",
    re.IGNORECASE,
)
_CONTACT = re.compile(
    r"[\w.+-]@[\w-]+\.[a-z]{2}|(?<![\w.])(?:\+\d[\d ()-]{7,16}\d|\(?\d{3}\)?[ -]\d{3}-\d{4}"
    r"|\d{3}-\d{4}|0\d{2,4}[ -]?\d{3,4}[ -]?\d{3,4})(?![\w.])"
)
_RECORD_FIELD = re.compile(
    r"(?:(?:first|last|full|family|given|student|pupil|parent|guardian|home|mobile|final) ?)?"
    r"(?:name|surname|student|pupil|learner|parent|guardian|e-?mail(?: address)?|(?:tele)?phone"
    r"(?: number)?|mobile|address|dob|date of birth|birthday|grade|attendance|teacher|room|period"
    r"|(?:mon|tues|wednes|thurs|fri)day|mon|tue|wed|thu|fri|qty|quantity|sku|supplier|owner|due"
    r"(?: date)?|done|assignee|priority|nombre|apellidos?|alumno|correo|nom|prénom|élève|vorname"
    r"|nachname|schüler|telefon|teléfono|téléphone|nome|имя|фамилия|姓名|学号|电话)(?: ?id)?",
    re.IGNORECASE,
)
_LONGEST_SEARCHED = 2000


def asks(stem: str) -> bool:
    return bool(_ASKS.search(stem[:_LONGEST_SEARCHED]) or _ASKS.search(stem[-200:]))


def is_left_open(stem: str) -> bool:
    """Whether an option would finish the sentence."""
    is_announcing = _ANNOUNCES.search(stem[-20:]) and len(stem.split()) > 3
    return bool(is_announcing or _LEFT_OPEN.search(stem[-120:])) and not LIST_NAME.search(
        stem[:200]
    )


def are_chores(texts: Sequence[str]) -> bool:
    return sum(bool(_CHORE.match(text)) for text in texts) * 2 > len(texts)


def is_contact(text: str) -> bool:
    return bool(_CONTACT.search(text[:_LONGEST_SEARCHED]))


def count_record_fields(names: Sequence[str]) -> int:
    """How many of a header's names are those of a class list, a timetable or the like."""
    words = (" ".join(name[:40].replace("_", " ").strip("*:# ").split()) for name in names)
    return sum(_RECORD_FIELD.fullmatch(name) is not None for name in words)


def is_vouched_for(file: BankFile) -> bool:
    return bool(file.options.format or file.options.columns)


def is_named_as_bank(name: str) -> bool:
    words = _words_of(name)
    return bool(_QUIZ_NAME.search(words)) and not LIST_NAME.search(words)


def note_list(file: BankFile, line: int = 0, place: str = "") -> None:
    """It quotes nothing, since the list may be of people."""
    fix = "if it holds questions, word them as such, or read the file with --columns or --from"
    message = "a table or list that shows no sign of being questions was left out"
    file.note(NOT_A_BANK, message, fix=fix, line=line, place=place)


def with_evident_questions(bank: Bank, file: BankFile) -> Bank:
    """Of a text or a document. Minutes have lettered items too, and a to-do list has ticks."""
    if is_vouched_for(file) or not bank.questions:
        return bank
    is_bank = _is_bank(bank, file)
    boxed = sum(question.stem in file.checklists for question in bank.questions)
    asking = sum(asks(question.stem) for question in bank.questions)

    def is_stray(question: Question) -> bool:
        stem, is_boxed = question.stem, question.stem in file.checklists
        if _is_asking(question) or question.exhibit or (_is_keyed(question) and not is_boxed):
            return False
        if LIST_NAME.search(f"{stem[:200]}\n") and len(stem.split()) < 8:
            return True
        is_short = len(stem.split()) < 5
        if (
            are_chores([x.text for x in question.options])
            and not _ADVISES.search(stem)
            and not _LEFT_OPEN.search(stem[-120:])
        ):
            return True
        if is_left_open(stem) or (_has_one_key(question) and not is_short):
            return False
        is_odd = asking * 3 >= len(bank.questions) and is_short and not _has_one_key(question)
        is_unlike = boxed * 2 <= len(bank.questions) or is_odd
        return bool(LIST_NAME.search(question.topic)) or (is_boxed and is_unlike)

    strays = [question for question in bank.questions if not is_bank or is_stray(question)]
    for question in strays:
        note_list(file, question.line, question.place)
    gone = set(map(id, strays))
    return replace(bank, questions=tuple(x for x in bank.questions if id(x) not in gone))


def _is_bank(bank: Bank, file: BankFile) -> bool:
    questions, count = bank.questions, len(bank.questions)
    asking = [question for question in questions if _is_asking(question)]
    keyed = [x for x in questions if _is_keyed(x) and x.stem not in file.checklists]
    if len(asking) * 2 > count or any(asks(question.stem) for question in keyed):
        return True
    if any(map(_is_keyed, asking)) and len(asking) * 3 >= count:
        return True
    names = (_words_of(file.name), bank.title, *bank.description.split("\n")[:6])
    if any(LIST_NAME.search(name[:200]) for name in names):
        return len(keyed) == count
    worded = sum(asks(x.stem) or is_left_open(x.stem) for x in questions)
    phrases = sum(" " in x.stem or not x.stem.isascii() for x in questions)
    dated = sum(bool(_OF_THE_DIARY.search(question.stem[:200])) for question in questions)
    single = sum(map(_has_one_key, questions))
    full = sum(len(question.options) > 3 for question in questions)
    is_named = any(_QUIZ_NAME.search(name) for name in names[:2])
    is_plain_list = all(question.stem in file.checklists for question in questions)
    return (
        len(keyed) * 2 >= count
        or (worded * 2 > count > dated * 2 and (not is_plain_list or single * 2 > count))
        or sum(bool(_LEFT_OPEN.search(x.stem[-120:])) for x in questions) * 2 > count
        or (count > 1 and full * 5 >= count * 4 and not is_plain_list and not dated)
        or (count > 1 and single == count and phrases * 2 > count and not dated)
        or (is_named and (bool(asking) or not is_plain_list or single == count))
    )


def _is_asking(question: Question) -> bool:
    """Where a stem was lost in copying, the reasons for each option still show what it was."""
    return asks(question.stem) or (not question.stem and any(x.rationale for x in question.options))


def _has_one_key(question: Question) -> bool:
    return sum(option.correct for option in question.options) == 1


def _is_keyed(question: Question) -> bool:
    """A key that could not be used was given all the same."""
    is_given = any(problem.code != "missing-options" for problem in question.problems)
    return is_given or any(option.correct for option in question.options)


def _words_of(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=\d)", " ", PurePath(name).stem)
