"""A key that is listed after the questions: 'Answer key', then '1. B', '2. D' and so on."""

import re
from collections.abc import Sequence

from msgspec import Struct

from generator._readers.freetext.lines import Line, Role, following

_TITLE = re.compile(
    r"\W*(?:(?P<certain>answer (?:key|sheet))|answers|solutions|key)"
    r"(?: (?:and|&|with) explanations)?\W*",
    re.IGNORECASE,
)
_LETTERS = r"[A-Ha-h](?:(?:, ?| and | & )?[A-H])*(?![\w'’])"
_PAIR = re.compile(rf"Q?(\d{{1,4}})\s*[.):|=-]?\s*({_LETTERS})")
_SECTION = re.compile(r"^\s*(?:section|part|chapter|unit) \w+:", re.IGNORECASE)
_ANSWER_WORD = re.compile(r"(?:correct )?answers?:\s*", re.IGNORECASE)
_STARTS_WITH_LETTER = re.compile(rf"\(?{_LETTERS}(?:$|[.):,]|\s[-–—(])")
_ENDS_ENTRY = (Role.RULE, Role.HEADING, Role.PAGE_EDGE, Role.SETTING, Role.QUESTION)


class KeyEntry(Struct, frozen=True):
    question: int
    line: Line
    """Its text is the key."""
    body: Sequence[Line] = ()


def take_key_lists(lines: list[Line]) -> list[list[KeyEntry]]:
    """Return each list's entries, and blank its lines, which would pass for questions."""
    found = []
    for line in lines:
        if line.role is not Role.CODE and (title := _TITLE.fullmatch(line.raw[:80])):
            entries = _entries(lines, line.number, is_certain=bool(title["certain"]))
            if len(entries) > (not title["certain"]):
                last = entries[-1]
                for index in range(line.index, (last.body[-1] if last.body else last.line).number):
                    lines[index] = lines[index].blanked()
                found.append(entries)
    return found


def _entries(lines: list[Line], start: int, is_certain: bool) -> list[KeyEntry]:
    entries: list[KeyEntry] = []
    resume = start
    for line in following(lines, start):
        if line.index < resume:
            continue
        if pairs := _pairs(line):
            entries += pairs
        elif line.role in (Role.NUMBER, Role.QUESTION) and line.ordinal is not None:
            entry = _entry(lines, line, line.ordinal)
            is_key = _STARTS_WITH_LETTER.match(entry.line.text) or (is_certain and not line.asks)
            if not is_key or not entry.line.text or _has_options(entry):
                break
            entries.append(entry)
            resume = entry.body[-1].number if entry.body else line.number
        elif line.role not in (Role.HEADING, Role.RULE) and not line.text.startswith("|"):
            break
    return entries


def _pairs(line: Line) -> list[KeyEntry]:
    """The entries of a line that holds nothing else, as '1 B, 2 D' or '| 1 | B |' does."""
    text = _SECTION.sub("", line.raw.replace("*", ""))
    pairs = list(_PAIR.finditer(text))
    is_numbered_entry = len(pairs) == 1 and line.role in (Role.NUMBER, Role.QUESTION)
    if is_numbered_entry or _PAIR.sub("", text).strip(" \t,;.|"):
        return []
    return [KeyEntry(int(pair[1]), line.with_text(pair[2])) for pair in pairs]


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
    return letters[:2] == [1, 2] and not _STARTS_WITH_LETTER.match(entry.line.text)
