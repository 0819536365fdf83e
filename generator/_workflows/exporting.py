"""`studysite export`."""

from pathlib import Path

from msgspec.structs import replace

from generator._lint.duplicates import compared
from generator._model.content import Course, Problem, Question
from generator._model.diagnostics import Diagnostic, InputError, input_error
from generator._workflows.leaks import Secrets
from generator._workflows.loading import Loaded
from generator._workflows.publishing import unwritable, write_together
from generator._writers import FORMATS, write
from generator._writers.job import Job

_OTHER_FILE = "choose another file with --out"
_DISPUTED_ELSEWHERE = Problem("conflicting-key", "a copy that was not exported has another answer")


def export(
    loaded: Loaded, to: str, target: Path | None = None
) -> tuple[bytes, list[Diagnostic], int]:
    """The file, what its format could not hold, and how many questions it has."""
    job = Job(_with_lasting_disputes(loaded), to, loaded.diagnostics)
    data = _deck(job, loaded, target.parent if target else Path()) if to == "anki" else write(job)
    if leaks := Secrets(loaded.withheld, loaded.course).leaks_in([(f"the {to} export", data)]):
        raise InputError(*leaks)
    return data, job.losses, len(loaded.course.questions) - len(job.left_out)


def _with_lasting_disputes(loaded: Loaded) -> Course:
    """A key that only a private copy disputes would otherwise read back as sound."""
    course = loaded.course
    if not (loaded.withheld and any(question.is_disputed for question in course.questions)):
        return course
    calm = [
        replace(b, questions=tuple(replace(q, is_disputed=False) for q in b.questions))
        for b in course.banks
    ]
    evident = {q.id for bank in compared(calm)[0] for q in bank.questions if q.is_disputed}

    def marked(question: Question) -> Question:
        if not question.is_disputed or question.id in evident:
            return question
        return replace(question, problems=(*question.problems, _DISPUTED_ELSEWHERE))

    banks = (replace(bank, questions=tuple(map(marked, bank.questions))) for bank in course.banks)
    return replace(course, banks=tuple(banks))


def _deck(job: Job, loaded: Loaded, folder: Path) -> bytes:
    from generator._workflows.deck_history import recalled, remember  # genanki is slow to import.

    job.history = recalled(loaded, folder)
    data = write(job)
    remember(loaded, job.history)
    return data


def default_target(loaded: Loaded, to: str) -> Path | None:
    """None for standard output, which suits only text."""
    name = f"{loaded.course.settings.id}-export{FORMATS[to].suffixes[0]}"
    return Path(name) if FORMATS[to].is_binary else None


def save_export(data: bytes, target: Path, to: str, loaded: Loaded) -> None:
    if target.is_file() and target.stat().st_size:
        suffixes = FORMATS[to].suffixes
        if target.suffix.lower() not in suffixes:
            cause = f"the export would overwrite this file, which is not a {suffixes[0]} file"
            raise input_error(target, "foreign-file", cause, _OTHER_FILE)
        if any(path.exists() and target.samefile(path) for path in loaded.sources):
            cause = "the export would overwrite a bank that it is made from"
            raise input_error(target, "foreign-file", cause, _OTHER_FILE)
    if target.exists() and not target.is_file():
        try:
            target.write_bytes(data)  # A pipe or a device must be written to, not replaced.
        except OSError as error:
            raise unwritable(target, error, _OTHER_FILE) from error
    else:
        write_together(target.parent, {target: data}, _OTHER_FILE)
