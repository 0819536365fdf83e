"""The lines under an 'Answer' label: first the key, perhaps over several lines, then prose."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from generator._readers.freetext.keys import Statement
from generator._readers.freetext.labels import SOLUTION
from generator._readers.freetext.lines import LIST_ITEMS, Line, Role, filled
from generator._readers.freetext.options import OptionDraft

_MOST_WORDS_IN_UNKNOWN_KEY = 7


def read_answer(
    label: Line, lines: list[Line], options: Sequence[OptionDraft]
) -> tuple[Statement | None, list[Line]]:
    """The key that the section states, and the lines that explain it."""
    if label.verdict is False:
        return None, [label.with_text(label.raw.strip()), *lines[bool(label.text) :]]
    ticked = {after.index for line, after in pairwise(filled(lines)) if _is_lone_tick(line)}
    parts: list[Statement] = []
    rest: list[Line] = []
    for line in lines:
        if _is_lone_tick(line) or (line.role is Role.BLANK and not rest):
            continue
        is_ticked = line.index in ticked or line.role is Role.TICK
        part = Statement.read(line, _words(line), options) if is_ticked or not rest else None
        if part and line.role is Role.NUMBER:
            part = replace(part, as_label=None)  # In "1. 2", either number could be the label.
        if part and (not parts or _is_more_of_key(part, is_ticked)):
            parts.append(part)
            if part.reading and part.reading.rest:
                rest.append(line.with_text(part.reading.rest))
        else:
            rest.append(line)
    if len(parts) == 1 and parts[0].reading is None:
        is_prose = len(parts[0].words.split()) > _MOST_WORDS_IN_UNKNOWN_KEY
        if is_prose or label.style == SOLUTION:
            return None, lines
    return (Statement.join(parts) if parts else None), rest


def _words(line: Line) -> str:
    keeps_marker = line.role in (Role.LETTER, Role.CODE)
    return line.raw.strip().lstrip("-*+• ") if keeps_marker else line.text


def _is_more_of_key(part: Statement, is_ticked: bool) -> bool:
    if is_ticked or part.line.role in LIST_ITEMS:
        return part.reading is not None
    return part.reading is not None and not part.reading.rest


def _is_lone_tick(line: Line) -> bool:
    return line.role is Role.TICK and not line.text
