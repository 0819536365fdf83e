"""Signs around a settled key that it is not the whole truth."""

import re

from generator._model.content import Question
from generator._readers.freetext.alphabets import ordinal_of
from generator._readers.freetext.draft import Draft
from generator._readers.freetext.leftovers import swallowed_lines
from generator._readers.freetext.lines import Line
from generator._readers.offering import in_doubt, is_slashed, with_either_key

_NAMES_ANOTHER = re.compile(
    r"\b(?P<also>[A-H])\)? (?:is |was |(?:would|will|may|can) )?also (?:be )?"
    r"(?:accept|correct|right|valid)\w*(?= *(?:[.,;)]|$| answer))"
    r"|\b(?i:accept(?:ed)?:?|erratum:|correction:|corrected to|(?:answer|key) should be)"
    r"(?: (?i:the answer is|answer is|option|also))? "
    r"(?P<named>[A-H])(?= *(?:[.,;)]|$| too| as well))"
)
_LONE_VERDICT = re.compile(r"(?i)\W*(?:correct|right)(?: answer)?\W*")


def with_doubts(question: Question, draft: Draft) -> Question:
    keyed = {x.ordinal for x, o in zip(draft.options, question.options, strict=False) if o.correct}
    if not keyed:
        return question
    if any(x.reading and x.reading.is_either for x in draft.statements):
        question = with_either_key(question)
    if line := _names_another(draft, keyed):
        return in_doubt(question, f"source line {line.number} names another answer")
    if line := _swallowed_before_key(draft):
        return in_doubt(question, f"the key may be that of source line {line.number}")
    if any(_LONE_VERDICT.fullmatch(line.raw) for x in draft.options for line in x.unread):
        return question if draft.statements else in_doubt(question, "a mark fits no option")
    return question


def with_slash_doubt(question: Question, draft: Draft) -> Question:
    is_unclear = any(is_slashed(statement.words, question) for statement in draft.statements)
    return in_doubt(question, "a slash may mean 'and' or 'or'") if is_unclear else question


def _names_another(draft: Draft, keyed: set[int]) -> Line | None:
    others = {option.ordinal for option in draft.options} - keyed
    for line in (*draft.explanation, *draft.unread):
        for match in _NAMES_ANOTHER.finditer(line.raw.replace("*", "")):
            if ordinal_of(match["also"] or match["named"]) in others:
                return line
    return None


def _swallowed_before_key(draft: Draft) -> Line | None:
    if not draft.statements or any(option.mark for option in draft.options):
        return None
    first = min(statement.line.index for statement in draft.statements)
    return next((line for line in swallowed_lines(draft) if line.index < first), None)
