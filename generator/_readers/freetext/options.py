"""A run of markers to options: each one's text, rationale and marks."""

import re
from collections.abc import Sequence

from msgspec import Struct

from generator._readers.freetext.bare_letters import GLUED
from generator._readers.freetext.lines import Line, Role, filled, trimmed
from generator._readers.freetext.prose import continues
from generator._readers.freetext.runs import Run
from generator._readers.freetext.verdicts import opening_verdict, split_trailing_verdict

_BOLD = re.compile(r"\*\*((?:(?!\*\*).)+)\*\*")
_OWN_LETTER = re.compile(r"\(?([A-Za-z])[.)]\s+(.+)")


class OptionDraft(Struct, kw_only=True):
    marker: Line
    ordinal: int
    """The number or letter by which a key would name it."""
    lines: list[Line]
    rationale: list[Line] = []
    mark: bool | None = None
    """What a tick, star or badge on the option itself says."""
    is_bold: bool = False
    verdicts: list[bool] = []
    """What the words about the option say."""
    unread: list[Line] = []

    @property
    def text(self) -> str:
        return " ".join(word for line in self.lines for word in line.raw.split())


def read_options(lines: Sequence[Line], run: Run) -> list[OptionDraft]:
    bodies = run.bodies(lines)
    all_have_more = all(
        len(filled(body)) > (not marker.text)
        for marker, body in zip(run.markers, bodies, strict=True)
    )
    options = [
        _read_option(marker, body, marker.ordinal or position, all_have_more)
        for position, (marker, body) in enumerate(zip(run.markers, bodies, strict=True), 1)
    ]
    if run.role is not Role.LETTER:
        _drop_own_letters(options)
    for option in options:
        _read_marks(option)
    return options


def _read_option(
    marker: Line, body: Sequence[Line], ordinal: int, all_have_more: bool
) -> OptionDraft:
    option = OptionDraft(marker=marker, ordinal=ordinal, lines=marker.content())
    option.mark = marker.verdict
    target = option.lines
    previous = marker
    for line in body:
        if line.role in (Role.RATIONALE, Role.EXPLANATION):
            target = option.rationale
            target += line.content()
            option.verdicts += [] if line.verdict is None else [line.verdict]
        elif line.is_lone_label:
            option.unread.append(line)  # "Correct answer" here may mean the option above or below.
        elif (
            line.role is Role.BLANK
            or target is option.rationale
            or not filled(target)
            or line.role is Role.CODE
        ):
            target.append(line)
        elif _starts_rationale(marker, previous, line, all_have_more):
            target = option.rationale
            target.append(line.with_text(line.raw.strip()))
            verdict = opening_verdict(line.text)
            option.verdicts += [] if verdict is None else [verdict]
        elif line.role is Role.TEXT and continues(previous.raw, line.raw):
            target[-1] = target[-1].with_text(f"{target[-1].raw} {line.text}")
        else:
            target.append(line)
        previous = line
    option.lines = trimmed(option.lines, Role.BLANK)
    return option


def _starts_rationale(marker: Line, previous: Line, line: Line, all_have_more: bool) -> bool:
    if previous.role is Role.BLANK or opening_verdict(line.text) is not None:
        return True
    if continues(previous.raw, line.raw):
        return False
    is_sentence = line.text[:1].isupper() and line.text.endswith((".", "!"))
    return not marker.text or (is_sentence and all_have_more)


def _drop_own_letters(options: list[OptionDraft]) -> None:
    """In '- [x] B. Paris', the letter is a label too."""
    matches = [_OWN_LETTER.fullmatch(o.lines[0].raw.strip()) if o.lines else None for o in options]
    letters = "".join(match[1].lower() if match else "?" for match in matches)
    if len(letters) > 1 and "abcdefghijklmnopqrstuvwxyz".startswith(letters):
        for option, match in zip(options, matches, strict=True):
            option.lines[0] = option.lines[0].with_text(match[2] if match else "")


def _read_marks(option: OptionDraft) -> None:
    if not option.lines or option.lines[-1].role is Role.CODE:
        return
    last = option.lines[-1]
    text, verdict = split_trailing_verdict(last.raw, option.marker.style == GLUED)
    if verdict is not None:
        if option.mark is None:
            option.mark = verdict
        else:
            option.verdicts.append(verdict)
    if len(option.lines) == 1 and (bold := _BOLD.fullmatch(text.strip())):
        text, option.is_bold = bold[1], True
    option.lines[-1] = last.with_text(text)
