"""A question's sorted lines to the model."""

from collections.abc import Sequence

from msgspec.structs import replace

from generator._model.content import Option, Problem, Question
from generator._readers.freetext import repairs
from generator._readers.freetext.citations import to_sources
from generator._readers.freetext.keys import Habit, settle_key
from generator._readers.freetext.lines import Line, Role
from generator._readers.freetext.prose import to_exhibit, to_markdown
from generator._readers.freetext.sections import Draft


def assemble(draft: Draft, habit: Habit, is_markdown: bool) -> Question:
    def text(lines: Sequence[Line]) -> str:
        return to_markdown(lines, is_markdown)

    key, key_problem = settle_key(draft.options, draft.statements, habit)
    question = Question(
        line=draft.line,
        stem=text(draft.stem),
        exhibit=to_exhibit(draft.exhibit, is_markdown),
        options=tuple(
            Option(text=text(option.lines), correct=i in key, rationale=text(option.rationale))
            for i, option in enumerate(draft.options)
        ),
        explanation=text(draft.explanation),
        trap=text(draft.trap),
        key_idea=text(draft.key_idea),
        sources=tuple(to_sources(draft.sources)),
        problems=tuple(filter(None, (_label_problem(draft), key_problem))),
    )
    first = draft.options[0]
    if first.ordinal > 1 and not draft.is_marked:
        question = repairs.unmask_lost_stem(question)
    question = repairs.split_glued_explanations(question, first.marker.role is Role.ANSWER)
    question = repairs.drop_repeats(question)
    return replace(question, stem=_without_bold(question.stem))


def _label_problem(draft: Draft) -> Problem | None:
    ordinals = [option.ordinal for option in draft.options]
    if ordinals == list(range(1, len(ordinals) + 1)):
        return None
    letters = ", ".join(chr(ord("A") + ordinal - 1) for ordinal in ordinals)
    return Problem("missing-options", f"the source has {letters}")


def _without_bold(stem: str) -> str:
    inner = stem[2:-2]
    return inner if stem == f"**{inner}**" and "**" not in inner else stem
