"""Read files, going on past a bad one so that one run names them all."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from generator._decoding import read_bytes
from generator._model.content import Bank, ReadOptions
from generator._model.diagnostics import Diagnostic, InputError, input_error
from generator._model.ids import slug, unique, with_ids
from generator._model.images import addresses
from generator._readers import format_of, read_bank
from generator._readers.bank_file import BankFile, Step
from generator._store.banks import is_own_bank, parse_bank
from generator._workflows.inputs import Inputs, SourceFile
from generator._workflows.memo import Memo
from generator._workflows.pictures import Pictures
from generator._workflows.sections import with_topics
from generator._workflows.titles import title_for_bank

_Value = TypeVar("_Value")
_ABOUT_THE_FOLDER = re.compile(r"readme|licen[cs]e|copying|notice|changelog|sources", re.I)


class _Job(Struct, frozen=True):
    file: str
    data: bytes
    options: ReadOptions
    explains: bool


class _Parsed(Struct):
    bank: Bank | None = None
    is_own: bool = False
    shows_images: bool = False
    images: dict[str, bytes] = {}
    format: str = ""
    steps: list[Step] = []
    report: list[Diagnostic] = []
    errors: tuple[Diagnostic, ...] = ()


class Reading:
    def __init__(
        self, explains: bool = False, memo: Memo | None = None, with_private: bool = True
    ) -> None:
        self._with_private = with_private
        self.files: list[Path] = []
        """Those that were read beside the banks."""
        self._memo = memo or Memo()
        self.report: list[Diagnostic] = []
        self.explained: list[tuple[str, str, list[Step]]] = []
        """Each bank's file, its format, and how it was read."""
        self._explains = explains
        self._errors: list[Diagnostic] = []

    def finish(self) -> None:
        if self._errors:
            raise InputError(*self._errors)

    def each(
        self, paths: Iterable[Path], parse: Callable[[str, str, list[Diagnostic]], _Value]
    ) -> list[_Value]:
        values = []
        for path in paths:
            try:
                file = BankFile(_name_of(path), read_bytes(path), ReadOptions())
                self.files.append(path)
                values.append(parse(file.text, file.name, file.report))
                self.report += file.report
            except InputError as error:
                self._errors += error.diagnostics
        return values

    def banks(self, inputs: Inputs) -> list[Bank]:
        """Those that hold a choice question, with their ids, topics and images."""
        sources, jobs = [], []
        for source in inputs.banks:
            try:
                data = read_bytes(Path(name := _name_of(source.path)))
                jobs.append(_Job(name, data, source.options, self._explains))
                sources.append(source)
            except InputError as error:
                self._errors += error.diagnostics
        banks: dict[str, Bank] = {}
        results = self._memo.map("Reading banks", _parsed, jobs, _Parsed, is_secret=_is_private)
        for source, parsed in zip(sources, results, strict=True):
            path, name = source.path, slug(source.path.stem)
            if name in banks:
                name = unique(slug(f"{path.parent.name} {path.name}"), banks)
            if self._explains and parsed.format:
                self.explained.append((str(path), parsed.format, parsed.steps))
            may_be_prose = path not in inputs.named and _ABOUT_THE_FOLDER.fullmatch(path.stem)
            is_empty = not parsed.errors or parsed.errors[0].code in ("no-questions", "empty")
            if parsed.bank:
                self.report += parsed.report
                banks[name] = self._placed(parsed.bank, parsed, source, name)
            elif may_be_prose and is_empty:
                self.report.append(_passed_over(path))
            elif parsed.errors:
                self._errors += parsed.errors
            else:
                self.report += parsed.report
        return list(banks.values())

    def _placed(self, bank: Bank, parsed: _Parsed, source: SourceFile, name: str) -> Bank:
        """Add what depends on more than the bank's own file."""
        bank = replace(bank, name=name) if parsed.is_own else with_topics(replace(bank, name=name))
        bank = replace(bank, title=bank.title or title_for_bank(source.path.stem, bank))
        if not parsed.shows_images:
            return bank
        pictures = Pictures(source.path.parent, source.root, parsed.images)
        bank = pictures.bring(bank, self.report)
        self.files += pictures.files
        return bank


def _parsed(job: _Job) -> _Parsed:
    file = BankFile(job.file, job.data, job.options, steps=[] if job.explains else None)
    parsed = _Parsed(report=file.report, images=file.images)
    try:
        parsed.format = format_of(file)
        parsed.is_own = parsed.format == "yaml" and is_own_bank(file.text)
        if parsed.is_own:
            bank = parse_bank(file.text, file.name, file.report)
            for question in bank.questions:
                file.explain("question", question.stem, question.line)
        else:
            bank = _read(file, parsed.format)
        # Ids come first, so that they depend neither on scaling nor on which images were found.
        parsed.bank = replace(bank, questions=with_ids(bank.questions)) if bank.questions else None
        texts = [x for q in bank.questions for x in (*q.asking_texts, *q.teaching_texts)]
        parsed.shows_images = any(addresses(bank.description, *texts))
    except InputError as error:
        parsed.errors = error.diagnostics
    parsed.steps, parsed.report = file.steps or [], file.report
    return parsed


def _is_private(parsed: _Parsed) -> bool:
    """The cache lies in the output folder, which someone may hand out whole."""
    bank = parsed.bank
    return bank is not None and (bank.private or any(q.private for q in bank.questions))


def _read(file: BankFile, format_name: str) -> Bank:
    try:
        return read_bank(file, format_name)
    except InputError:
        raise
    except Exception as error:  # A library may fail in any way on a damaged file.
        cause = f"the file could not be read as {format_name} ({type(error).__name__})"
        fix = "save it again, or in another format; if it is sound, report this as a bug"
        raise file.error("reader-failed", cause, fix) from error


def _name_of(path: Path) -> str:
    if (shown := str(path).encode(errors="replace").decode()) != str(path):
        raise input_error(shown, "bad-name", "the file's name is not valid text", "rename it")
    return shown


def _passed_over(path: Path) -> Diagnostic:
    message = "this holds no questions, so it is passed over"
    return Diagnostic(file=str(path), severity="note", code="not-a-bank", message=message)
