"""Sort the lines around a question's options into its parts. Every line goes to one of them."""

import re
from collections.abc import Sequence

from msgspec import Struct

from generator._readers.freetext import citations, furniture
from generator._readers.freetext.blocks import Block
from generator._readers.freetext.key_list import KeyEntry
from generator._readers.freetext.keys import Statement
from generator._readers.freetext.labels import OTHERS
from generator._readers.freetext.lines import LABELS, Line, Role, filled, paragraphs
from generator._readers.freetext.options import OptionDraft
from generator._readers.freetext.statements import quoted_option
from generator._readers.freetext.verdicts import opening_verdict

_MENTIONS_EXHIBIT = re.compile(r"\b(?:the|this) exhibit\b", re.IGNORECASE)
_LIST_ITEMS = (Role.TICK, Role.LETTER, Role.BULLET, Role.NUMBER, Role.CHECKBOX)
_PAGE_ROLES = (Role.RULE, Role.HEADING, Role.SETTING, Role.CAPTION, Role.PAGE_EDGE)


class Draft(Struct, kw_only=True):
    """A question's lines, part by part."""

    line: int
    is_marked: bool
    options: list[OptionDraft]
    stem: list[Line] = []
    exhibit: list[Line] = []
    explanation: list[Line] = []
    trap: list[Line] = []
    key_idea: list[Line] = []
    sources: list[Line] = []
    statements: list[Statement] = []
    settings: list[Line] = []
    furniture: list[Line] = []
    unread: list[Line] = []


class _Section(Struct):
    opener: Line | None
    body: list[Line]
    option: OptionDraft | None = None
    """The option that the section goes over again."""

    @property
    def role(self) -> Role | None:
        return self.opener.role if self.opener else None

    @property
    def lines(self) -> list[Line]:
        return (self.opener.content() if self.opener else []) + self.body


def sort_block(block: Block, options: list[OptionDraft], entries: Sequence[KeyEntry]) -> Draft:
    assert block.run is not None
    first = block.opener or next(iter(filled(block.lines)))
    draft = Draft(line=first.number, is_marked=block.opener is not None, options=options)
    draft.unread += [line for option in options for line in option.unread]
    sorter = _Sorter(draft)
    sorter.head([x for x in block.lines if x.index < block.run.start], block.opener)
    sorter.tail([x for x in block.lines if x.index >= block.run.end])
    for entry in entries:
        sorter.tail([Line(number=entry.line.number, raw="", role=Role.ANSWER), entry.line])
        sorter.tail(entry.body)
    return draft


class _Sorter:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.options = draft.options
        self.fields = {
            Role.EXHIBIT: draft.exhibit,
            Role.EXPLANATION: draft.explanation,
            Role.TRAP: draft.trap,
            Role.KEY_IDEA: draft.key_idea,
        }

    def head(self, lines: list[Line], opener: Line | None) -> None:
        sections = [_Section(None, [])]
        for line in lines:
            is_in_stem = sections[-1].role in (None, Role.EXHIBIT) or sections[-1].opener is opener
            has_text = bool(filled(sections[-1].lines))
            if line is opener or self._opens_head_section(line, is_in_stem and has_text):
                sections.append(_Section(line, []))
            else:
                sections[-1].body.append(line.with_text(line.text) if line.level else line)
        stem = self.draft.stem
        for position, section in enumerate(sections):
            if section.role in (None, Role.QUESTION, Role.NUMBER):
                _append(stem, section.lines)
                continue
            later = [s for s in sections[position + 1 :] if s.role is Role.QUESTION]
            asked = [] if later else _take_question(section, is_needed=not filled(stem))
            self._file(section, loose=stem if len(sections) == 2 or not stem else None)
            _append(stem, asked)

    def _opens_head_section(self, line: Line, is_mid_stem: bool) -> bool:
        """In a stem, 'Source: main.c' or 'Answer: ____' is just more of the stem."""
        if line.role in (Role.SETTING, Role.PAGE_EDGE, Role.QUESTION):
            return not is_mid_stem
        if line.role is Role.ANSWER and line.text and is_mid_stem:
            return Statement.read(line, line.text, self.options).reading is not None
        if line.role in (Role.SOURCES, Role.RATIONALE) and is_mid_stem:
            return False
        return line.role in LABELS or line.role is Role.CAPTION

    def tail(self, lines: Sequence[Line]) -> None:
        sections = [_Section(None, [])]
        is_footer = about_others = False
        for line in lines:
            current = sections[-1]
            if line.role in LABELS or line.role in _PAGE_ROLES:
                about_others = line.style == OTHERS or (
                    about_others and line.role is Role.RATIONALE
                )
                is_footer = line.role is Role.PAGE_EDGE or (
                    is_footer and line.role is not Role.ANSWER
                )
                if is_footer and line.role is Role.SOURCES:
                    self.draft.furniture.append(line)
                    self.draft.sources += filter(citations.has_link, line.content())
                    continue
                is_own = line.role in (Role.RATIONALE, Role.EXPLANATION) and line.ordinal is None
                keeps_option = is_own and line.style != OTHERS and not filled(current.body[1:])
                sections.append(_Section(line, [], current.option if keeps_option else None))
            elif current.role is not Role.ANSWER or self._has_ended_key(current, line):
                sections += self._echo(line, lines, current, about_others)
            else:
                current.body.append(line)
        for section in sections:
            self._file(section, loose=None)

    def _has_ended_key(self, section: _Section, line: Line) -> bool:
        """Straight after 'Answer', a list of options is the key, not a review of them."""
        judges = line.verdict is False or opening_verdict(line.text) is not None
        return judges or any(other.role is Role.TEXT for other in section.body[2:])

    def _echo(
        self, line: Line, lines: Sequence[Line], current: _Section, about_others: bool
    ) -> list[_Section]:
        """A new section if `line` turns to one of the options; else the line joins `current`."""
        option = self._echoed_option(line, lines, about_others or current.option is not None)
        if option is None:
            current.body.append(line)
            return []
        verdict = line.verdict if line.verdict is not None else opening_verdict(line.text)
        if verdict is not None or about_others:
            option.verdicts.append((bool(verdict), line))
        return [_Section(line, [], option)]

    def _echoed_option(
        self, line: Line, lines: Sequence[Line], is_expected: bool
    ) -> OptionDraft | None:
        if line.role not in _LIST_ITEMS:
            return None
        text = line.text or next((x.text for x in filled(lines) if x.index > line.index), "")
        quoted = quoted_option(text, self.options)
        if line.role is Role.LETTER:
            option = self._lettered(line)
            is_clear = line.verdict is not None or line.style.startswith("option")
            is_same = quoted is not None and self.options[quoted[0]] is option
            if is_same or (
                not quoted and (is_expected or is_clear or opening_verdict(text) is not None)
            ):
                return option
            return None
        return (
            self.options[quoted[0]] if quoted and (is_expected or line.role is Role.TICK) else None
        )

    def _lettered(self, line: Line) -> OptionDraft | None:
        return next((option for option in self.options if option.ordinal == line.ordinal), None)

    def _file(self, section: _Section, loose: list[Line] | None) -> None:
        """Put a section's lines where they belong. `loose` takes unlabelled text, if given."""
        draft, opener = self.draft, section.opener
        if opener is None:
            self._file_loose(section.body, draft.explanation)
        elif section.option is not None or opener.role is Role.RATIONALE:
            self._file_rationale(opener, section)
        elif opener.role is Role.ANSWER:
            self._file_answer(opener, section)
        elif opener.role is Role.SOURCES:
            _append(draft.sources, section.lines)
        elif opener.role in self.fields:
            body = self._without_closing_caption(section.body)
            _append(self.fields[opener.role], opener.content() + body)
        elif opener.role is Role.PAGE_EDGE and loose is None:
            draft.furniture.append(opener)
            for line in filled(section.body):
                (draft.sources if citations.is_citation(line) else draft.furniture).append(line)
        else:
            (draft.settings if opener.role is Role.SETTING else draft.furniture).append(opener)
            explains = opener.role in (Role.CAPTION, Role.SETTING)
            if loose is not None:
                talk = [x for x in section.body if not x.asks and furniture.is_page_talk(x.text)]
                talk = talk if opener.role is Role.CAPTION else []
                draft.furniture += talk
                _append(loose, [line for line in section.body if line not in talk])
            else:
                self._file_loose(
                    section.body, draft.explanation if explains else draft.unread, True
                )

    def _without_closing_caption(self, body: list[Line]) -> list[Line]:
        """Drop the captions that a page puts between this text and the options or the key."""
        written = filled(body)
        for position, line in enumerate(written[1:], 1):
            rest = written[position + 1 :]
            if furniture.is_loose_caption(line.text) and all(
                furniture.is_loose_caption(x.text) or furniture.is_page_talk(x.text) for x in rest
            ):
                self.draft.furniture += written[position:]
                return [other for other in body if other.index < line.index]
        return body

    def _file_loose(self, lines: list[Line], target: list[Line], may_be_talk: bool = False) -> None:
        written = filled(lines)
        cited = {line.index for line in written if citations.is_citation(line)}
        for line, after in zip(written, written[1:], strict=False):
            if after.index in cited and citations.is_category(line):
                cited.add(line.index)
        self.draft.sources += [line for line in written if line.index in cited]
        for group in paragraphs(line for line in lines if line.index not in cited):
            if may_be_talk:
                talk = [line for line in group if _is_talk(line)]
                self.draft.furniture += talk
                group = [line for line in group if line not in talk]
            # A paragraph that asks may be a question in a layout that was not understood.
            _append(self.draft.unread if any(x.asks for x in group[:1]) else target, group)

    def _file_rationale(self, opener: Line, section: _Section) -> None:
        option = section.option or self._lettered(opener)
        lines = section.lines
        if option is None:
            _append(self.draft.explanation, lines)
            return
        if opener.role is Role.RATIONALE and opener.verdict is not None:
            option.verdicts.append((opener.verdict, opener))
        if opener.role in _LIST_ITEMS and (first := next(iter(filled(lines)), None)):
            if quoted := quoted_option(first.text, [option]):
                rest = quoted[1].lstrip(" .:;,-–—")
                if (verdict := opening_verdict(rest)) is not None:
                    option.verdicts.append((verdict, opener))
                lines = [first.with_text(rest)] * bool(rest) + lines[lines.index(first) + 1 :]
        _append(option.rationale, lines)

    def _file_answer(self, opener: Line, section: _Section) -> None:
        lines = self._without_closing_caption(section.lines)
        written = filled(lines)
        if opener.verdict is False or not written:
            _append(self.draft.explanation, lines)
            return
        # A lone tick announces the line after it.
        ticked = {b.index for a, b in zip(written, written[1:], strict=False) if _is_lone_tick(a)}
        parts: list[Statement] = []
        rest: list[Line] = []
        for line in lines:
            if _is_lone_tick(line) or (line.role is Role.BLANK and not rest):
                continue
            is_key = not parts or line.index in ticked or line.role is Role.TICK
            may_be_key = is_key or (not rest and line.role in _LIST_ITEMS)
            keeps_label = line.role is Role.LETTER or line.role is Role.CODE
            words = line.raw.strip().lstrip("-*+• ") if keeps_label else line.text
            part = Statement.read(line, words, self.options) if may_be_key or not rest else None
            reading = part.reading if part else None
            if part and (not parts or (reading and (may_be_key or _is_whole_option(part)))):
                parts.append(part)
                rest += [line.with_text(reading.rest)] if reading and reading.rest else []
            else:
                rest.append(line)
        self._file_key(parts, rest)

    def _file_key(self, parts: list[Statement], rest: list[Line]) -> None:
        if len(parts) == 1 and parts[0].reading is None and len(parts[0].words.split()) > 7:
            rest.insert(0, parts.pop().line)  # Too long for a key: it is the explanation itself.
        if parts:
            self.draft.statements.append(Statement.join(parts))
        self._file_loose(rest, self.draft.explanation)


def _is_whole_option(statement: Statement) -> bool:
    return statement.as_text is not None and not statement.as_text.rest


def _is_lone_tick(line: Line) -> bool:
    return line.role is Role.TICK and not line.text


def _is_talk(line: Line) -> bool:
    return furniture.is_page_talk(line.text) or furniture.is_loose_caption(line.text)


def _append(target: list[Line], lines: Sequence[Line]) -> None:
    """Add `lines` as a paragraph of their own."""
    if filled(lines):
        target += [target[-1].blanked()] if target else []
        target += lines


def _take_question(section: _Section, is_needed: bool) -> list[Line]:
    """Remove and return the stem that follows an exhibit, or an answer, with no label between."""
    if section.role not in LABELS:
        return []
    lines = section.lines
    written = filled(lines)
    if len(written) < 2 or written[-1].role is Role.CODE:
        return []
    is_exhibit = section.role is Role.EXHIBIT
    if not (written[-1].asks and (is_needed or is_exhibit)) and not (is_needed and is_exhibit):
        return []
    groups = paragraphs(lines)
    code = [line for line in written if line.role is Role.CODE or line.text.startswith("|")]
    pointers = [x for x in written[1:] if is_exhibit and _MENTIONS_EXHIBIT.search(x.text)]
    if code and is_exhibit and code[-1] is not written[-1]:
        start = code[-1].number
    else:
        start = (pointers or (groups[-1] if len(groups) > 1 else written[-1:]))[0].index
    taken = [line for line in section.body if line.index >= start]
    section.body = [line for line in section.body if line.index < start]
    return taken
