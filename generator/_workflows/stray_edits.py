"""Which question an edit was for, once a rewording has changed that question's id."""

import re
from collections.abc import Sequence

from generator._model.content import Bank, Question
from generator._model.edits import Edit

_HASH = re.compile(r"-[\da-f]{8}(?:-\d+)?$")
_LEAST_PERCENT_ALIKE = 80


def likely_targets(edit: Edit, banks: Sequence[Bank]) -> list[Question]:
    """An id keeps a question's opening words, and an option's id stands for its text."""
    from rapidfuzz.fuzz import ratio

    questions = [question for bank in banks for question in bank.questions]
    words = _HASH.sub("", edit.question)
    alike = [q for q in questions if ratio(words, _HASH.sub("", q.id)) >= _LEAST_PERCENT_ALIKE]
    named = set(edit.key or ()) or edit.options.keys()
    offering = [q for q in questions if named and named <= {option.id for option in q.options}]
    namesakes = [question for question in alike if _HASH.sub("", question.id) == words]
    both = [question for question in offering if question in alike]
    for found in ([q for q in both if q in namesakes], namesakes, both, offering, alike):
        if len(found) == 1:
            return found
    return [question for question in both if question in namesakes]
