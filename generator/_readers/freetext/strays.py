"""Unnumbered questions that have no options. Left in, they would lend a neighbour their key."""

from collections.abc import Sequence

from generator._readers.freetext.lines import (
    EXPLAINING,
    LABELS,
    Line,
    Role,
    filled,
    has_role,
    paragraphs,
)


def unmarked_strays(lines: Sequence[Line], is_unmarked: bool, stem_is_last: bool) -> list[Line]:
    """The first lines of such questions among `lines`, which lie between two runs of options.

    `is_unmarked` says that no question on the page is numbered, and `stem_is_last` that the
    lines end with the stem of the options that follow.
    """
    groups = paragraphs(lines)
    found = []
    for position, group in enumerate(groups):
        earlier, later = groups[:position], groups[position + 1 :]
        if group[0].role is not Role.TEXT or (earlier and _is_lone_label(earlier[-1])):
            continue
        if stem_is_last and not _has_own_stem(later, touches_options=bool(filled(lines[-1:]))):
            break
        is_explaining = any(has_role(other, *EXPLAINING, Role.PAGE_EDGE) for other in earlier)
        only_asks = is_unmarked and group[-1].asks and not is_explaining
        if _is_prose_then_key(group) or (only_asks and not has_role(group, *LABELS)):
            found.append(group[0])
    return found


def explains_before_key(tails: Sequence[Sequence[Line]]) -> bool:
    """Whether prose straight above the key is this page's habit, and so explains the answer."""
    shaped = (groups[0] for tail in tails if (groups := paragraphs(tail)))
    count = sum(_is_prose_then_key(group) and not group[0].asks for group in shaped)
    return count > len(tails) / 2


def _is_prose_then_key(group: list[Line]) -> bool:
    label = next((line for line in group if line.role is not Role.TEXT), None)
    is_key = label is not None and label.role is Role.ANSWER and bool(label.text)
    return is_key and label is not group[0]


def _is_lone_label(group: list[Line]) -> bool:
    return group[-1].role in LABELS and not group[-1].text


def _has_own_stem(groups: list[list[Line]], touches_options: bool) -> bool:
    if any(line.asks for group in groups for line in group):
        return True
    return touches_options and bool(groups) and all(x.role is Role.TEXT for x in groups[-1])
