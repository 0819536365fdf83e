"""A key that is listed after the questions: 'Answer key', then '1. B', '2. D' and so on."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from generator._readers.freetext.blocks import Block
from generator._readers.freetext.lines import LIST_ITEMS, Line, Role, filled, following

_TITLE = re.compile(
    r"\W*(?:(?P<certain>answer (?:key|sheet))|answers|solutions|key)"
    r"(?: (?:and|&|with) explanations)?(?:\W*|\W*:\W*(?P<pairs>1\b.*))",
    re.IGNORECASE,
)
_LETTERS = r"[A-Ha-h](?:(?:, ?| and | & )?[A-H])*(?![\w'’])"
_PAIR = re.compile(rf"Q?(\d{{1,4}})\s*[.):|=-]?\s*({_LETTERS}|(?<=[:=-])\d\b)")
_SECTION = re.compile(r"\W*((?:section|part|chapter|unit) \w+):?", re.IGNORECASE)
_TABLE_ROW = re.compile(rf"\| *Q?(\d{{1,4}})\.? *\| *({_LETTERS}) *\|([^|]*)\|")
_ANSWER_WORD = re.compile(r"(?:correct )?answers?:\s*", re.IGNORECASE)
_STARTS_WITH_LETTER = re.compile(rf"\(?{_LETTERS}(?:$|[.):,]|\s[-–—(])")
_ENDS_ENTRY = (Role.RULE, Role.HEADING, Role.PAGE_EDGE, Role.SETTING, Role.QUESTION)


class KeyEntry(Struct, frozen=True):
    question: int
    line: Line
    """Its text is the key."""
    body: Sequence[Line] = ()
    section: str = ""
    """The part of the test that it is listed under, such as 'part 2'."""


def take_key_lists(lines: list[Line]) -> list[list[KeyEntry]]:
    """Return each list's entries, and blank its lines, which would pass for questions."""
    found = []
    written = filled(line for line in lines if line.role is not Role.RULE)
    for position, line in enumerate(written):
        if line.role is Role.CODE or not (title := _TITLE.fullmatch(line.raw)):
            continue
        above = written[max(0, position - 2) : position]
        is_under_options = all(other.role in LIST_ITEMS and not other.asks for other in above)
        entries = _pairs(line.with_text(title["pairs"] or ""))
        entries += _entries(lines, line.number, bool(title["certain"]), is_under_options)
        if len(entries) > (not title["certain"]):
            last = entries[-1]
            for index in range(line.index, (last.body[-1] if last.body else last.line).number):
                lines[index] = lines[index].blanked()
            found.append(entries)
    return found


def match_key_lists(
    key_lists: list[list[KeyEntry]], blocks: list[Block], lines: Sequence[Line]
) -> tuple[dict[int, list[KeyEntry]], list[Line]]:
    """Entries by the position of their block, and the lines of those that fit no one question."""
    matched: dict[int, list[KeyEntry]] = {}
    unmatched: list[Line] = []
    sections = _sections_by_line(lines) if key_lists else []
    after = -1
    for entries in key_lists:
        before = entries[0].line.index
        scope = [i for i, block in enumerate(blocks) if after < block.lines[0].index < before]
        numbers = [opener.ordinal if (opener := blocks[i].opener) else None for i in scope]
        if not any(numbers) and len(scope) == len(entries):
            numbers = list(range(1, len(scope) + 1))
        is_named = any(entry.section for entry in entries) and len(set(numbers)) < len(numbers)
        places = [
            (sections[blocks[i].lines[0].index] if is_named else "", number)
            for i, number in zip(scope, numbers, strict=True)
        ]
        wanted = [(entry.section if is_named else "", entry.question) for entry in entries]
        # Where two questions share a number, the list may or may not have counted past the slip.
        by_place = dict(zip(places, scope, strict=True)) if len(set(places)) == len(places) else {}
        for position, (entry, place) in enumerate(zip(entries, wanted, strict=True)):
            found = scope[position] if places == wanted else by_place.get(place)
            if found is None:
                unmatched += [entry.line, *entry.body]
            else:
                matched.setdefault(found, []).append(entry)
        after = before
    return matched, unmatched


def _sections_by_line(lines: Sequence[Line]) -> list[str]:
    names = [""]
    for line in lines:
        names.append((_section_name(line) if line.role is Role.HEADING else "") or names[-1])
    return names[1:]


def _section_name(line: Line) -> str:
    match = _SECTION.match(line.raw)
    return match[1].lower() if match else ""


def _entries(
    lines: list[Line], start: int, is_certain: bool, is_under_options: bool
) -> list[KeyEntry]:
    entries: list[KeyEntry] = []
    resume, section = start, ""
    for line in following(lines, start):
        if line.index < resume:
            continue
        section = _section_name(line) or section
        if pairs := _pairs(line):
            entries += [replace(pair, section=section) for pair in pairs]
        elif line.role in (Role.NUMBER, Role.QUESTION) and line.ordinal is not None:
            entry = _entry(lines, line, line.ordinal)
            key = entry.line.text
            is_label = _STARTS_WITH_LETTER.match(key) or (is_under_options and key.isdecimal())
            is_in_list = is_certain or (bool(entries) and line.ordinal == entries[-1].question + 1)
            if not key or not (is_label or (is_in_list and not line.asks)) or _has_options(entry):
                break
            entries.append(replace(entry, section=section))
            resume = entry.body[-1].number if entry.body else line.number
        elif line.role not in (Role.HEADING, Role.RULE) and not line.text.startswith("|"):
            break
    return entries


def _pairs(line: Line) -> list[KeyEntry]:
    """The entries of a line that holds nothing else, as '1 B, 2 D' or '| 1 | B |' does."""
    text = line.raw.replace("*", "").strip()
    text = text[section.end() :] if (section := _SECTION.match(text)) else text
    pairs = list(_PAIR.finditer(text))
    if len(pairs) == 1 and line.role in (Role.NUMBER, Role.QUESTION):
        return []
    if not _PAIR.sub("", text).strip(" \t,;.|"):
        return [KeyEntry(int(pair[1]), line.with_text(pair[2])) for pair in pairs]
    row = _TABLE_ROW.fullmatch(text)
    return (
        [KeyEntry(int(row[1]), line.with_text(row[2]), [line.with_text(row[3].strip())])]
        if row
        else []
    )


def _entry(lines: list[Line], line: Line, number: int) -> KeyEntry:
    body: list[Line] = []
    for index in range(line.number, len(lines)):
        other = lines[index]
        is_next = other.role is Role.NUMBER and other.indent <= line.indent
        if is_next or other.role in _ENDS_ENTRY or _pairs(other):
            break
        body.append(other)
    text = line.text.replace("**", "")
    if not text and (first := next(following(body, 0), None)):
        text = first.text if first.role is Role.ANSWER else first.raw.strip()
        body = [other.blanked() if other is first else other for other in body]
    prefix = _ANSWER_WORD.match(text)
    return KeyEntry(number, line.with_text(text[prefix.end() if prefix else 0 :]), body)


def _has_options(entry: KeyEntry) -> bool:
    letters = [line.ordinal for line in entry.body if line.role is Role.LETTER]
    has_boxes = any(line.role is Role.CHECKBOX for line in entry.body)
    return (letters[:2] == [1, 2] or has_boxes) and not _STARTS_WITH_LETTER.match(entry.line.text)
