"""`studysite import`: bank files to YAML under `content/banks/`."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from generator._decoding import read_text
from generator._lint.questions import lint_bank
from generator._model.content import Bank
from generator._model.diagnostics import Diagnostic, InputError, input_error
from generator._model.ids import unique
from generator._store.banks import parse_bank
from generator._store.course import dump_settings
from generator._store.imported import Origin, dump_bank, origin_of
from generator._workflows.inputs import YAML_SUFFIXES, content_folder, files_in, loose_inputs
from generator._workflows.loading import default_settings, read_banks
from generator._workflows.publishing import unwritable
from generator._workflows.rematching import keep_ids
from generator._workflows.transaction import Transaction


class Imported(Struct, frozen=True):
    banks: list[tuple[Bank, Path, str]]
    """Each bank, its YAML file, and what became of that: `written`, `unchanged` or `kept`."""
    diagnostics: list[Diagnostic]


class _Stored(Struct, frozen=True):
    path: Path
    text: str
    origin: Origin


def import_banks(paths: Sequence[Path]) -> Imported:
    """Import into the current folder's project, all or nothing. No paths: import again."""
    content = content_folder(Path()) or Path("content")
    stored = _imported_before(content / "banks")
    if not (paths or stored):
        cause = "nothing has been imported here, so there is nothing to import again"
        raise input_error(content / "banks", "no-banks", cause, "run 'studysite import PATH'")
    inputs = loose_inputs(paths or [Path(source) for source in stored])
    own = content.resolve()
    sources = tuple(path for path in inputs.banks if not path.resolve().is_relative_to(own))
    if not sources:
        cause = "this is already part of the project's content"
        raise input_error(inputs.banks[0], "no-banks", cause, "run 'studysite build' to render it")
    banks, diagnostics = read_banks(replace(inputs, banks=sources))

    taken = {path.stem.lower() for path in files_in(content / "banks")}
    writes: dict[Path, str] = {}
    outcomes = []
    conflicts: list[Diagnostic] = []
    for bank in banks:
        source = _source_path(Path(bank.file))
        earlier = stored.get(source) or _moved(stored, bank.name)
        if earlier is None:
            target = content / "banks" / f"{unique(bank.name, taken)}.yaml"
            taken.add(target.stem)
        else:
            target = earlier.path
            bank = keep_ids(bank, parse_bank(earlier.text, str(target), []))
        text = dump_bank(bank, source)
        if earlier is None or (earlier.origin.is_untouched and text != earlier.text):
            writes[target], outcome = text, "written"
        elif earlier.origin.is_untouched:
            outcome = "unchanged"
        else:
            outcome = "kept"
            if origin_of(text, str(target)) != replace(earlier.origin, is_untouched=True):
                conflicts.append(_conflict(target, source))
        outcomes.append((bank, target, outcome))
        diagnostics += lint_bank(bank)
    if conflicts:
        raise InputError(*conflicts)
    if not (content / "site.yaml").exists() and not content_folder(Path()):
        writes[content / "site.yaml"] = dump_settings(default_settings(inputs.name, banks))
    _write(content, writes)
    return Imported(outcomes, diagnostics)


def _imported_before(folder: Path) -> dict[str, _Stored]:
    found = {}
    for path in files_in(folder):
        if path.suffix.lower() in YAML_SUFFIXES:
            text, _ = read_text(path)
            if text.strip() and (origin := origin_of(text, str(path))):
                found[origin.source] = _Stored(path, text, origin)
    return found


def _moved(stored: dict[str, _Stored], name: str) -> _Stored | None:
    """The bank of this name, if its source is no longer where it was."""
    gone = (entry for source, entry in stored.items() if not Path(source).exists())
    return next((entry for entry in gone if entry.path.stem == name), None)


def _source_path(path: Path) -> str:
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # On Windows, there is no relative path to another drive.
        return path.absolute().as_posix()


def _conflict(target: Path, source: str) -> Diagnostic:
    return Diagnostic(
        file=str(target),
        severity="error",
        code="changed-by-hand",
        message=f"both this file and its source, {source}, changed since the import",
        fix="make the source's changes here by hand, or move this file away and import again",
    )


def _write(content: Path, writes: dict[Path, str]) -> None:
    try:
        with Transaction(content) as transaction:
            for target, text in writes.items():
                transaction.write(target, text.encode())
            transaction.commit()
    except OSError as error:
        raise unwritable(content, error, "run the import in a folder you can write to") from error
