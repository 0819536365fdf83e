"""Diagnostics for all that did not become part of a question, or perhaps should not have."""

import re
from collections.abc import Iterator, Sequence

from generator._model.diagnostics import Diagnostic, excerpt, line_ranges
from generator._readers.freetext.blocks import Block
from generator._readers.freetext.draft import Draft
from generator._readers.freetext.header import Header
from generator._readers.freetext.lines import Line, Role, filled, paragraphs

LAYOUT_FIX = "put each option on its own line, starting 'A.', 'B.' and so on"
_OPTIONS_ON_ONE_LINE = re.compile(r"(?:^|[?:] +)\(?a[.)] .{1,200} \(?b[.)] ", re.IGNORECASE)


def questions_without_options(file: str, blocks: list[Block]) -> Iterator[Diagnostic]:
    for block in blocks:
        if block.run is None:
            yield Diagnostic(
                file=file,
                line=block.lines[0].number,
                severity="warning",
                code="no-options",
                message="no options were found under the question; left out",
                detail=excerpt(" ".join(line.raw for line in filled(block.lines)[:2])),
                fix=f"if it is multiple choice, {LAYOUT_FIX}",
            )


def unread(file: str, left: list[Line], lines: Sequence[Line]) -> Iterator[Diagnostic]:
    """One warning for each stretch of lines."""
    previous = None
    for line in sorted(filled(left), key=lambda line: line.number):
        if previous is None or filled(lines[previous.number : line.index]):
            yield Diagnostic(
                file=file,
                line=line.number,
                severity="warning",
                code="unread-text",
                message="this text fits no part of a question; left out",
                detail=excerpt(line.raw),
                fix=f"start it with a label such as 'Explanation:'; for a question, {LAYOUT_FIX}",
            )
        previous = line


def swallowed(file: str, drafts: list[Draft]) -> Iterator[Diagnostic]:
    """The last net: text that asks and then lists options, yet was kept as another's prose."""
    for draft in drafts:
        parts = [draft.explanation, draft.trap, draft.key_idea, draft.sources]
        for part in parts + [option.rationale for option in draft.options]:
            groups = paragraphs(part)
            for line, below in ((x, g[i + 1 : i + 3]) for g in groups for i, x in enumerate(g)):
                if _looks_like_question(line, below, line is not part[0], draft):
                    yield Diagnostic(
                        file=file,
                        line=line.number,
                        severity="warning",
                        code="possible-question",
                        message="this looks like a question, but was read as part of the one above",
                        detail=excerpt(line.raw),
                        fix=f"if it is one, number it, and {LAYOUT_FIX}",
                    )


def _looks_like_question(line: Line, below: list[Line], is_later: bool, draft: Draft) -> bool:
    if _OPTIONS_ON_ONE_LINE.search(line.raw[:2000]) and line.role is not Role.CODE:
        return True
    if len(below) < 2:
        return False
    if line.asks:
        is_short_list = is_later and all(len(x.raw) < 60 and not x.raw.endswith(".") for x in below)
        return below[0].role in (Role.LETTER, Role.CHECKBOX) or is_short_list
    is_like_options = below[0].style == draft.options[0].marker.style and not draft.is_marked
    return is_later and line.text.endswith(":") and is_like_options


def shortfall(file: str, header: Header, found: int) -> Iterator[Diagnostic]:
    if header.promised and header.promised[0] != found:
        yield Diagnostic(
            file=file,
            line=header.promised[1].number,
            severity="warning",
            code="count-differs",
            message=f"the title promises {header.promised[0]} questions, but {found} were found",
            fix="check that the whole bank was copied, or correct the title",
        )


def furniture(file: str, dropped: list[Line]) -> Iterator[Diagnostic]:
    numbers = [line.number for line in filled(dropped) if line.role is not Role.RULE]
    if numbers:
        yield Diagnostic(
            file=file,
            line=min(numbers),
            severity="note",
            code="furniture",
            message="page furniture (navigation, captions, adverts) was left out",
            detail=f"lines {line_ranges(numbers)}",
        )
