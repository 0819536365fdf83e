"""Which options a statement of the key names: 'B', 'A and C', 'B. Paris' or 'Paris'."""

import re
from collections.abc import Sequence

from msgspec import Struct

from generator._readers.freetext.lines import Role, ordinal_of
from generator._readers.freetext.options import OptionDraft

_LABEL = re.compile(r"(?:(?i:option|choice)s? )?[(\[]?([A-Za-z]|\d{1,2})(?![\w'’])(?!\.\w)[)\]]?")
_AFTER_LABEL = re.compile(r"[.:]|\s[-–—](?=\s)")
_SEPARATOR = re.compile(r"\.?\s*(?:[,;&/+]\s*(?:and\s+)?|and\s+)", re.IGNORECASE)
_ENDS_STATEMENT = re.compile(r"$|[.:!;,](?:\s|$|\.)|\s[-–—]\s|\s\(|\s(?:because|since)\b")
_HEDGE = re.compile(r"[,\s(]*(?:or|maybe|possibly|perhaps|correction|actually)\b", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"[A-H]{2,6}|[A-H](?: [A-H])+")


class Reading(Struct, frozen=True):
    positions: frozenset[int]
    rest: str = ""
    """Words after the options named, which explain them."""
    is_impossible: bool = False
    """Whether it names a letter that no option has."""
    contradicts_itself: bool = False
    """Whether it gives one option's letter and another's text."""


def by_text(statement: str, options: Sequence[OptionDraft]) -> Reading | None:
    text = _flat(statement)
    positions = set()
    while found := quoted_option(text, options):
        position, rest = found
        positions.add(position)
        separator = _SEPARATOR.match(rest)
        if not (separator and quoted_option(rest[separator.end() :], options)):
            return _finish(positions, rest)
        text = rest[separator.end() :]
    return None


def by_label(statement: str, options: Sequence[OptionDraft]) -> Reading | None:
    text = _flat(statement)
    if _RUN_TOGETHER.fullmatch(letters := text.rstrip(".")):
        text = ", ".join(letters.replace(" ", ""))
    positions: set[int] = set()
    rest = text
    while label := _LABEL.match(text):
        position = _position_of(label[1], options)
        after = text[label.end() :]
        punctuation = _AFTER_LABEL.match(after)
        words = after[punctuation.end() if punctuation else 0 :].strip()
        own = None if position is None else _after_quote(words, options[position].text)
        is_closed = label[0].endswith((")", "]"))
        if own is None and not (is_closed or _ENDS_STATEMENT.match(after) or _joins(after)):
            break  # "A closure ..." is prose, not option A.
        if position is None:
            return Reading(frozenset(), is_impossible=True)
        positions.add(position)
        if own is None and (other := quoted_option(words, options)) and not other[1].strip(". "):
            return Reading(frozenset({position, other[0]}), contradicts_itself=True)
        rest = (
            own if own is not None else f". {words}" if is_closed and not _joins(after) else after
        )
        separator = _SEPARATOR.match(rest)
        if separator is None and own is None:
            break
        text = rest[separator.end() :] if separator else rest.lstrip(". ")
        if separator is None and not _is_labelled_quote(text, options):
            break
    return _finish(positions, rest) if positions else None


def quoted_option(text: str, options: Sequence[OptionDraft]) -> tuple[int, str] | None:
    """The option whose whole text `text` begins with, and what follows it."""
    found = [
        (len(rest), not text.startswith(option.text), position, rest)
        for position, option in enumerate(options)
        if (rest := _after_quote(text, option.text)) is not None
    ]
    return min(found)[2:] if found else None


def _after_quote(text: str, option: str) -> str | None:
    text, quote = _flat(text), _flat(option).rstrip(".") or option
    for wrapped in (
        quote,
        f"`{quote}`",
        f'"{quote}"',
        f"“{quote}”",
        f"({quote})",
        quote.strip("`"),
    ):
        rest = text[len(wrapped) :]
        is_quoted = wrapped and text[: len(wrapped)].lower() == wrapped.lower()
        if is_quoted and (_ENDS_STATEMENT.match(rest) or _joins(rest)):
            return rest
    return None


def _is_labelled_quote(text: str, options: Sequence[OptionDraft]) -> bool:
    label = _LABEL.match(text)
    position = _position_of(label[1], options) if label else None
    if label is None or position is None:
        return False
    return _after_quote(text[label.end() :].lstrip(".: "), options[position].text) is not None


def _joins(text: str) -> bool:
    return _SEPARATOR.match(text) is not None


def _finish(positions: set[int], rest: str) -> Reading | None:
    # "B or C" is no key, and "Paris and Rom" would be half of one.
    if _HEDGE.match(rest) or re.match(r"\s*(?:and\b|[&/+])", rest):
        return None
    return Reading(frozenset(positions), rest.lstrip(" .:;,!-–—"))


def _position_of(label: str, options: Sequence[OptionDraft]) -> int | None:
    if label.isdecimal():
        # Unless the options are numbered, nothing says whether the count starts at 0 or 1.
        ordinal = int(label) if options[0].marker.role is Role.NUMBER else None
    else:
        ordinal = ordinal_of(label)
    found = [position for position, option in enumerate(options) if option.ordinal == ordinal]
    return found[0] if len(found) == 1 else None


def _flat(text: str) -> str:
    return " ".join(text.replace("**", "").split())
