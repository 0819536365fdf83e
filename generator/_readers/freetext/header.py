"""What the text around the questions says of the bank: its title, exam, domain and pass mark."""

import math
import re
from collections.abc import Sequence

from msgspec import Struct

from generator._readers.freetext.furniture import BANNER, is_page_talk
from generator._readers.freetext.lines import Line, Role, filled, paragraphs

_EXAM_CODE = r"[A-Z]{2,5}\d?-[A-Z\d]{3,6}"
_NAMED_EXAM = re.compile(rf"\b({_EXAM_CODE})\)? (?i:exam|practice|certification|questions?)\b")
_LEADING_EXAM = re.compile(rf"({_EXAM_CODE})\b[\s:—–-]*(.*)")
_NAMED_DOMAIN = re.compile(r"[\"“]([^\"“”]{3,60})[\"”] domain\b")
_ABOUT_QUIZ = re.compile(r"\b(?:quiz|questions?|test|exam|practice)\b", re.IGNORECASE)
_TITLE_TAIL = re.compile(
    rf"(?:\s[—–|-]\s|:\s|\s\(|\s)(?:{_EXAM_CODE} )?"
    r"(?:\d+ (?:practice )?questions|(?:practice|sample|exam) questions?)\)?$",
    re.IGNORECASE,
)
_PROMISED = re.compile(r"(?<![\d.-])(\d{1,5}) (?:practice )?questions\b", re.IGNORECASE)
_PERCENT = re.compile(r"(\d{1,3}(?:\.\d+)?) ?%")
_FRACTION = re.compile(r"(\d{1,5}) ?(?:/|out of|of) ?(\d{1,5})")
_NEVER_PROSE = (Role.RULE, Role.CAPTION, Role.PAGE_EDGE)


class Header(Struct, kw_only=True):
    title: str = ""
    exam: str = ""
    domain: str = ""
    pass_mark: float | None = None
    promised: tuple[int, Line] | None = None
    """How many questions the title says there are, and that line."""
    description: list[Line] = []
    furniture: list[Line] = []
    unread: list[Line] = []


def is_title_like(line: Line) -> bool:
    text = line.text.strip("*")
    if line.role is Role.HEADING or line.style == BANNER:
        return True
    if line.role is not Role.TEXT or len(text) > 100 or text.endswith((".", "?", ":", ",", "_")):
        return False
    long_words = [word for word in text.split() if len(word) > 3]
    return bool(_ABOUT_QUIZ.search(text)) or not any(word[0].islower() for word in long_words)


def read_header(preamble: Sequence[Line], settings: list[Line], lines: Sequence[Line]) -> Header:
    """`settings` are those found among the questions; `lines` is the whole file."""
    header = Header()
    own = [line for line in preamble if line.role is Role.SETTING]
    title = _title_line(filled(preamble))
    if title is not None:
        _read_title(title, header)
    for name in ("exam", "domain"):
        said = [line for line in own + settings if line.style == name]
        # Values that differ belong to single questions, not to the bank.
        if len({line.text for line in said}) == 1:
            setattr(header, name, said[0].text.strip("*"))
        else:
            header.furniture += said
    if header.exam and not header.domain:
        named = (match[1] for line in lines if (match := _NAMED_DOMAIN.search(line.raw)))
        header.domain = next(named, "")
    for line in own + settings:
        if line.style == "pass_mark":
            mark = _pass_mark(line.text)
            header.pass_mark = header.pass_mark if mark is None else mark
            header.unread += [line] if mark is None else []
        elif line.style in ("other", "title") and line is not title:
            header.furniture.append(line)
    _sort_prose([x for x in preamble if x.role is not Role.SETTING], title, header)
    return header


def _title_line(preamble: list[Line]) -> Line | None:
    def rank(line: Line) -> tuple[bool, ...]:
        return (line.style != "title", line.level != 1, line.style != BANNER)

    candidates = [x for x in preamble[:12] if x.style == "title" or is_title_like(x)]
    return min(candidates, key=rank, default=None)


def _read_title(line: Line, header: Header) -> None:
    text = line.text.strip("* '")
    header.title = _TITLE_TAIL.sub("", text).strip(" :—–|-") or text
    if promised := _PROMISED.search(text):
        header.promised = (int(promised[1]), line)
    if named := _NAMED_EXAM.search(text):
        header.exam = named[1]
    elif (leading := _LEADING_EXAM.match(header.title)) and _ABOUT_QUIZ.search(text):
        header.exam = leading[1]
        header.domain = "" if _ABOUT_QUIZ.search(leading[2]) else leading[2]


def _pass_mark(text: str) -> float | None:
    percent, fraction = _PERCENT.search(text), _FRACTION.search(text)
    if fraction and int(fraction[2]):
        # Rounded down, so that 2 out of 3 passes a mark of "2/3 (67%)".
        mark = math.floor(int(fraction[1]) * 10_000 / int(fraction[2])) / 100
    elif percent:
        mark = float(percent[1])
    else:
        return None
    return mark if mark <= 100 else None


def _sort_prose(preamble: list[Line], title: Line | None, header: Header) -> None:
    for group in paragraphs(preamble):
        kept = []
        for line in group:
            is_breadcrumb = title is not None and line.index < title.index and len(line.text) < 80
            is_bare_heading = line.role is Role.HEADING and len(group) == 1
            if line is title:
                continue
            if line.role in _NEVER_PROSE or is_breadcrumb or is_bare_heading:
                header.furniture.append(line)
            elif line.role is not Role.CODE and is_page_talk(line.text) and not line.asks:
                header.furniture.append(line)
            else:
                kept.append(line)
        if any(line.asks for line in kept):
            header.unread += kept  # It may be a question in a layout that was not understood.
        elif kept:
            header.description += [*kept, kept[-1].blanked()]
