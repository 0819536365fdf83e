"""Carry ids over a re-import, so that fixing a typo does not cost learners their progress."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from generator._model.content import Bank, Option, Question
from generator._model.ids import unique
from generator._similarity import pair_reworded

_Item = TypeVar("_Item", Question, Option)
_MEANINGFUL = re.compile(r"\d+|\b(?:not?|never)\b", re.IGNORECASE)
_SAME_QUESTION_PERCENT = 85
_SAME_OPTION_PERCENT = 80


def keep_ids(bank: Bank, before: Bank) -> Bank:
    questions = []
    for question, old in _matched(bank.questions, before.questions, _words, _SAME_QUESTION_PERCENT):
        if old is not None:
            pairs = _matched(question.options, old.options, _text, _SAME_OPTION_PERCENT)
            question = replace(question, options=tuple(option for option, _ in pairs))
        questions.append(question)
    return replace(bank, questions=tuple(questions))


def _matched(
    new: Sequence[_Item], old: Sequence[_Item], words: Callable[[_Item], str], least: int
) -> list[tuple[_Item, _Item | None]]:
    """Each new item, under the id of the old one that it is, and that old one."""
    waiting: dict[str, list[int]] = {}
    for position, item in enumerate(old):
        waiting.setdefault(words(item), []).append(position)
    pairs = {i: waiting[words(x)].pop(0) for i, x in enumerate(new) if waiting.get(words(x))}
    old_left = sorted(position for positions in waiting.values() for position in positions)
    new_left = [position for position in range(len(new)) if position not in pairs]
    reworded = pair_reworded(
        [words(old[i]) for i in old_left], [words(new[i]) for i in new_left], least
    )
    pairs |= {
        new_left[i]: old_left[j]
        for i, j in reworded.items()
        if not _is_another_answer(new[new_left[i]], old[old_left[j]])
    }

    taken = {old[position].id for position in pairs.values()}
    result: list[tuple[_Item, _Item | None]] = []
    for position, item in enumerate(new):
        match = old[pairs[position]] if position in pairs else None
        kept_id = match.id if match and match.id else unique(item.id, taken)
        taken.add(kept_id)
        result.append((replace(item, id=kept_id), match))
    return result


def _is_another_answer(new: _Item, old: _Item) -> bool:
    """A learner who chose 'Layer 2' did not choose 'Layer 4', however alike they look."""
    if not (isinstance(new, Option) and isinstance(old, Option)):
        return False
    return _MEANINGFUL.findall(new.text) != _MEANINGFUL.findall(old.text)


def _words(question: Question) -> str:
    return "\n".join([question.stem, question.exhibit, *sorted(map(_text, question.options))])


def _text(option: Option) -> str:
    return option.text
