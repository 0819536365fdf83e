"""The one engine for free text and Markdown. It goes by structure, not by site.

Label each line, find the runs that could be options, choose among them, cut the file into
questions, sort each question's lines into its parts, settle the key, and repair. Every line ends
up in a question, in the bank's header, as known page furniture, or in a warning.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from generator._model.content import Bank
from generator._model.diagnostics import Diagnostic, excerpt, input_error, line_ranges
from generator._readers.freetext.assembly import assemble
from generator._readers.freetext.blocks import Block, find_blocks
from generator._readers.freetext.draft import Draft
from generator._readers.freetext.head import sort_head
from generator._readers.freetext.header import Header, read_header
from generator._readers.freetext.key_list import KeyEntry, take_key_lists
from generator._readers.freetext.keys import key_habit
from generator._readers.freetext.labelling import label_lines
from generator._readers.freetext.lines import Line, Role, filled
from generator._readers.freetext.options import read_options
from generator._readers.freetext.prose import to_markdown
from generator._readers.freetext.runs import Run
from generator._readers.freetext.tail import sort_tail

_LAYOUT_FIX = "put each option on its own line, starting 'A.', 'B.' and so on"


def read_free_text(text: str, file: str, report: list[Diagnostic], *, is_markdown: bool) -> Bank:
    lines = label_lines(text, is_markdown)
    key_lists = take_key_lists(lines)
    preambles, blocks = find_blocks(lines)
    entries, unread = _match_key_lists(key_lists, blocks)
    drafts = [
        _draft(lines, block, block.run, entries.get(position, []))
        for position, block in enumerate(blocks)
        if block.run is not None
    ]
    if not drafts:
        cause = "no multiple-choice question was found"
        raise input_error(file, "no-questions", cause, f"{_LAYOUT_FIX}, or move the file away")
    habit = key_habit(statement for draft in drafts for statement in draft.statements)
    notices = [line for draft in drafts for line in draft.settings + draft.furniture]
    header = read_header(preambles, notices, lines)

    report += _questions_without_options(file, blocks)
    report += _unread(file, unread + header.unread + [x for d in drafts for x in d.unread], lines)
    report += _shortfall(file, header, len(blocks)) if len(preambles) == 1 else ()
    report += _swallowed(file, drafts)
    report += _furniture(file, header.furniture + [x for d in drafts for x in d.furniture])
    return Bank(
        file=file,
        title=header.title,
        description=to_markdown(header.description, is_markdown),
        exam=header.exam,
        domain=header.domain,
        pass_mark=header.pass_mark,
        questions=tuple(assemble(draft, habit, is_markdown) for draft in drafts),
    )


def _draft(lines: Sequence[Line], block: Block, run: Run, entries: list[KeyEntry]) -> Draft:
    first = block.opener or filled(block.lines)[0]
    options = read_options(lines, run)
    draft = Draft(line=first.number, is_marked=block.opener is not None, options=options)
    draft.unread += [line for option in options for line in option.unread]
    sort_head(draft, [line for line in block.lines if line.index < run.start], block.opener)
    sort_tail(draft, [line for line in block.lines if line.index >= run.end])
    for entry in entries:
        sort_tail(draft, [replace(entry.line, role=Role.ANSWER), *entry.body])
    return draft


def _match_key_lists(
    key_lists: list[list[KeyEntry]], blocks: list[Block]
) -> tuple[dict[int, list[KeyEntry]], list[Line]]:
    """Entries by the position of their block, and the lines of those that fit no one question."""
    matched: dict[int, list[KeyEntry]] = {}
    unmatched: list[Line] = []
    after = -1
    for entries in key_lists:
        before = entries[0].line.index
        scope = [i for i, block in enumerate(blocks) if after < block.lines[0].index < before]
        numbers = [_number_of(blocks[i]) for i in scope]
        if not any(numbers) and len(scope) == len(entries):
            numbers = list(range(1, len(scope) + 1))
        is_in_step = numbers == [entry.question for entry in entries]
        for position, entry in enumerate(entries):
            if is_in_step or numbers.count(entry.question) == 1:
                found = scope[position if is_in_step else numbers.index(entry.question)]
                matched.setdefault(found, []).append(entry)
            else:
                unmatched += [entry.line, *entry.body]
        after = before
    return matched, unmatched


def _number_of(block: Block) -> int | None:
    return block.opener.ordinal if block.opener else None


def _questions_without_options(file: str, blocks: list[Block]) -> Iterator[Diagnostic]:
    for block in blocks:
        if block.run is None:
            yield Diagnostic(
                file=file,
                line=block.lines[0].number,
                severity="warning",
                code="no-options",
                message="no options were found under the question; left out",
                detail=excerpt(" ".join(line.raw for line in filled(block.lines)[:2])),
                fix=f"if it is multiple choice, {_LAYOUT_FIX}",
            )


def _unread(file: str, unread: list[Line], lines: Sequence[Line]) -> Iterator[Diagnostic]:
    """One warning for each stretch of lines."""
    previous = None
    for line in sorted(filled(unread), key=lambda line: line.number):
        if previous is None or filled(lines[previous.number : line.index]):
            yield Diagnostic(
                file=file,
                line=line.number,
                severity="warning",
                code="unread-text",
                message="this text fits no part of a question; left out",
                detail=excerpt(line.raw),
                fix=f"start it with a label such as 'Explanation:'; for a question, {_LAYOUT_FIX}",
            )
        previous = line


def _swallowed(file: str, drafts: list[Draft]) -> Iterator[Diagnostic]:
    """The last net: text that asks and then lists options, yet was kept as another's prose."""
    for draft in drafts:
        parts = [draft.explanation, draft.trap, draft.key_idea, draft.sources]
        for part in parts + [option.rationale for option in draft.options]:
            for line, after in pairwise(filled(part)):
                if line.asks and after.role in (Role.LETTER, Role.CHECKBOX):
                    yield Diagnostic(
                        file=file,
                        line=line.number,
                        severity="warning",
                        code="possible-question",
                        message="this looks like a question, but was read as part of the one above",
                        detail=excerpt(line.raw),
                        fix=f"if it is one, number it, and {_LAYOUT_FIX}",
                    )


def _shortfall(file: str, header: Header, found: int) -> Iterator[Diagnostic]:
    if header.promised and header.promised[0] != found:
        yield Diagnostic(
            file=file,
            line=header.promised[1].number,
            severity="warning",
            code="count-differs",
            message=f"the title promises {header.promised[0]} questions, but {found} were found",
            fix="check that the whole bank was copied, or correct the title",
        )


def _furniture(file: str, furniture: list[Line]) -> Iterator[Diagnostic]:
    numbers = [line.number for line in filled(furniture) if line.role is not Role.RULE]
    if numbers:
        yield Diagnostic(
            file=file,
            line=min(numbers),
            severity="note",
            code="furniture",
            message="page furniture (navigation, captions, adverts) was left out",
            detail=f"lines {line_ranges(numbers)}",
        )
