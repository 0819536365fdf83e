"""Diagnostics and summaries for a terminal."""

import re
from collections.abc import Iterable, Sequence

import typer

from generator._model.content import Question
from generator._model.diagnostics import Diagnostic, count_of, line_ranges
from generator._model.status import READY, status_of

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_NOT_OF_QUESTIONS = ("unread-text", "unknown-field", "empty-topic")
_MOST_DETAILS = 8
_EXAMPLES = 3
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def say(text: str) -> None:
    """Anything that is not a command's result goes to standard error."""
    typer.echo(text, err=True)


def report(diagnostics: Iterable[Diagnostic], as_result: bool = False) -> None:
    """Print one message for each kind of fault in each file."""
    files: dict[str, dict[tuple[str, str, str], list[Diagnostic]]] = {}
    for found in diagnostics:
        kind = (found.code, found.message, found.fix)
        files.setdefault(found.file, {}).setdefault(kind, []).append(found)
    for _, groups in sorted(files.items()):
        for group in sorted(groups.values(), key=lambda group: group[0].line or 0):
            typer.echo(_message(group), err=not as_result)


def summary(questions: Sequence[Question], diagnostics: Iterable[Diagnostic]) -> str:
    ready = sum(status_of(question) == READY for question in questions)
    text = f"{count_of(len(questions), 'question')} read: {ready:,} ready"
    if ready < len(questions):
        text += f", {len(questions) - ready:,} left unscored"
    if without := sum(found.code == "no-options" for found in diagnostics):
        text += (
            f"; {without:,} more had no options and {'was' if without == 1 else 'were'} left out"
        )
    return text + "."


def _message(group: list[Diagnostic]) -> str:
    first = group[0]
    place = first.file + (f":{first.line}" if first.line else "")
    severity = typer.style(first.severity, fg=_COLOURS[first.severity], bold=True)
    noun = "place" if first.code in _NOT_OF_QUESTIONS else "question"
    cause = first.message + (f" ({count_of(len(group), noun)})" if len(group) > 1 else "")
    lines = [f"{_safe(place)}: {severity}: {_safe(cause)} [{first.code}]"]
    shown = group if len(group) <= _MOST_DETAILS else group[:_EXAMPLES]
    for found in shown:
        if found.severity == "note" and found.detail:
            lines.append(f"        {_safe(found.detail)}")
        elif found.detail or len(group) > 1:
            lines.append(f"{found.line or '':>5} | {_safe(found.detail)}")
    if rest := group[len(shown) :]:
        lines.append(f"        and at lines {line_ranges(found.line or 0 for found in rest)}")
    if first.fix:
        lines.append(f"   fix: {_safe(first.fix)}")
    return "\n".join(lines) + "\n"


def _safe(text: str) -> str:
    """A bank's text must not be able to steer the terminal."""
    return _CONTROL.sub(" ", text)
