"""How many options a learner is told to choose."""

from generator._model.content import Question
from generator._model.wording import asked_count

ALL_THAT_APPLY = 0


def pick_of(question: Question, keyed: int) -> int:
    """A count is given away only if the source gives it. `keyed` counts the marks on show."""
    if question.any:
        return 1
    asked = asked_count(question)
    if asked is not None and asked > 1 and (asked == keyed or "key-count" not in question.ignore):
        return asked if asked >= keyed else ALL_THAT_APPLY
    return ALL_THAT_APPLY if question.several or keyed > 1 else 1
