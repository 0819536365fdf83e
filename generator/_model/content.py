"""Questions, and the banks, topics and exams that hold them. All text is Markdown."""

from typing import Literal

from msgspec import Struct

DEFAULT_PASS_MARK = 70.0


class Option(Struct, frozen=True, kw_only=True):
    text: str
    id: str = ""
    correct: bool = False
    rationale: str = ""


class Source(Struct, frozen=True, kw_only=True):
    title: str = ""
    url: str = ""


class Problem(Struct, frozen=True):
    """Why a question cannot be scored."""

    code: str
    detail: str = ""


class Question(Struct, frozen=True, kw_only=True):
    stem: str
    options: tuple[Option, ...]
    id: str = ""
    kind: Literal["choice"] = "choice"
    topic: str = ""
    exhibit: str = ""
    explanation: str = ""
    trap: str = ""
    key_idea: str = ""
    sources: tuple[Source, ...] = ()
    problems: tuple[Problem, ...] = ()
    """Only what a reader alone can know, such as two keys that disagree."""
    ignore: tuple[str, ...] = ()
    """Codes of checks that the author says are wrong about this question."""
    line: int = 0
    """Where the question starts in its bank's file."""


class Bank(Struct, frozen=True, kw_only=True):
    file: str
    """The path that messages show."""
    questions: tuple[Question, ...]
    name: str = ""
    """A slug, unique in the course: the id of the bank's own topic when it names no other."""
    title: str = ""
    description: str = ""
    topic: str = ""
    exam: str = ""
    domain: str = ""
    pass_mark: float | None = None


class Topic(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    summary: str = ""
    notes: str = ""
    exam: str = ""
    domain: str = ""
    pass_mark: float | None = None
    questions: tuple[Question, ...] = ()


class Domain(Struct, frozen=True, kw_only=True):
    topic: str
    weight: float
    line: int = 0


class Exam(Struct, frozen=True, kw_only=True):
    id: str
    file: str
    title: str
    domains: tuple[Domain, ...]
    code: str = ""
    summary: str = ""
    notes: str = ""
    questions: int | None = None
    minutes: int | None = None
    target_score: float | None = None


class Settings(Struct, frozen=True, kw_only=True):
    id: str
    """Names the learner's database, so it must never change."""
    title: str
    description: str = ""
    footer: str = ""
    language: str = "en"
    pass_mark: float = DEFAULT_PASS_MARK


class Course(Struct, frozen=True, kw_only=True):
    """Everything that a build renders. Each question has a unique id and a topic."""

    settings: Settings
    exams: tuple[Exam, ...]
    topics: tuple[Topic, ...]
    banks: tuple[Bank, ...]

    @property
    def questions(self) -> list[Question]:
        """Every question, in source order."""
        return [question for bank in self.banks for question in bank.questions]
