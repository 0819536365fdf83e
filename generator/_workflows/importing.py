"""`studysite import`: bank files to YAML under `content/banks/`."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from generator._decoding import read_text
from generator._lint.questions import lint_bank
from generator._model.content import Bank
from generator._model.diagnostics import Diagnostic, input_error
from generator._model.ids import unique
from generator._store.banks import parse_bank
from generator._store.course import dump_settings
from generator._store.imported import Origin, dump_bank, origin_of
from generator._workflows.inputs import (
    Inputs,
    current_content,
    files_in,
    loose_inputs,
    project_root,
)
from generator._workflows.loading import default_settings, read_banks
from generator._workflows.publishing import unwritable
from generator._workflows.rematching import keep_ids
from generator._workflows.transaction import Transaction
from generator._yamlio import YAML_SUFFIXES


class Imported(Struct, frozen=True):
    banks: list[tuple[Bank, Path, str]]
    """Each bank, its YAML file, and what became of that: `written`, `unchanged` or `kept`."""
    diagnostics: list[Diagnostic]


@dataclass(frozen=True)
class _Stored:
    """A bank that was imported before."""

    path: Path
    text: str
    origin: Origin
    source: Path

    @cached_property
    def bank(self) -> Bank:
        return parse_bank(self.text, str(self.path), [])


def import_banks(paths: Sequence[Path]) -> Imported:
    """Import into the current folder's project, all or nothing. No paths: import again."""
    existing = current_content()
    content = existing or Path("content")
    stored = _imported_before(content)
    orphans = [entry for entry in stored.values() if not entry.source.exists()]
    inputs = _sources(paths or [e.source for e in stored.values() if e not in orphans], content)
    banks, diagnostics = read_banks(inputs)
    diagnostics += [] if paths else map(_source_is_gone, orphans)

    taken = {path.stem.lower() for path in files_in(content / "banks")}
    writes: dict[Path, str] = {}
    outcomes = []
    for bank in banks:
        source = _relative(Path(bank.file), project_root(content)).as_posix()
        earlier = stored.get(source) or _take_moved(orphans, bank)
        if earlier is None:
            target = content / "banks" / f"{unique(bank.name, taken)}.yaml"
            taken.add(target.stem)
        else:
            target, bank = earlier.path, keep_ids(bank, earlier.bank)
        text = dump_bank(bank, source)
        if earlier and not earlier.origin.is_untouched:
            outcome = "kept"
            if origin_of(text, str(target)) != replace(earlier.origin, is_untouched=True):
                diagnostics.append(_conflict(target, bank.file))
            bank = earlier.bank
        elif earlier and text == earlier.text:
            outcome = "unchanged"
        else:
            writes[target], outcome = text, "written"
        outcomes.append((bank, target, outcome))
        diagnostics += lint_bank(bank)
    if existing is None:
        writes[content / "site.yaml"] = dump_settings(default_settings(inputs.name, banks))
    _write(content, writes)
    return Imported(outcomes, diagnostics)


def _sources(paths: Sequence[Path], content: Path) -> Inputs:
    if not paths:
        cause = "no source of an earlier import was found, so there is nothing to import again"
        raise input_error(content / "banks", "no-banks", cause, "run 'studysite import PATH'")
    inputs = loose_inputs(paths)
    own = content.resolve()
    sources = tuple(path for path in inputs.banks if not path.resolve().is_relative_to(own))
    if not sources:
        cause = "this is already part of the project's content"
        raise input_error(inputs.banks[0], "no-banks", cause, "run 'studysite build' to render it")
    return replace(inputs, banks=sources)


def _imported_before(content: Path) -> dict[str, _Stored]:
    found = {}
    for path in files_in(content / "banks"):
        if path.suffix.lower() in YAML_SUFFIXES:
            text, _ = read_text(path)
            if text.strip() and (origin := origin_of(text, str(path))):
                source = _relative(project_root(content) / origin.source, Path())
                found[origin.source] = _Stored(path, text, origin, source)
    return found


def _take_moved(orphans: list[_Stored], bank: Bank) -> _Stored | None:
    """The bank whose source was moved or renamed to this one, which has all its questions."""
    for entry in orphans:
        ids = {question.id for question in keep_ids(bank, entry.bank).questions}
        if all(question.id in ids for question in entry.bank.questions):
            orphans.remove(entry)
            return entry
    return None


def _relative(path: Path, start: Path) -> Path:
    try:
        return Path(os.path.relpath(path, start))
    except ValueError:  # On Windows, there is no relative path to another drive.
        return path.absolute()


def _source_is_gone(entry: _Stored) -> Diagnostic:
    return Diagnostic(
        file=str(entry.path),
        severity="warning",
        code="source-gone",
        message=f"its source, {entry.source}, is gone, so it is kept as it is",
        fix="import the source from its new place, or remove this file's 'imported' entry",
    )


def _conflict(target: Path, source: str) -> Diagnostic:
    return Diagnostic(
        file=str(target),
        severity="warning",
        code="changed-by-hand",
        message=f"it was changed by hand, so the changes in {source} were NOT imported",
        fix=(
            "copy them over and remove this file's 'imported' entry; or, to take the source, "
            f"move this file away and run: studysite import {source}"
        ),
    )


def _write(content: Path, writes: dict[Path, str]) -> None:
    try:
        with Transaction(content) as transaction:
            for target, text in writes.items():
                transaction.write(target, text.encode())
            transaction.commit()
    except OSError as error:
        raise unwritable(content, error, "run the import in a folder you can write to") from error
