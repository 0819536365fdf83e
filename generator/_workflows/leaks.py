"""The last check before anything is published: no file may hold a private question's words."""

import html
import io
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from msgspec import Struct

from generator._model.content import Bank, Course, Question
from generator._model.diagnostics import Diagnostic, excerpt
from generator._richtext import render, render_notes
from generator._workflows.memo import fingerprint
from generator._workflows.privacy import MAY_BE_PUBLIC

_FEWEST_IN_A_STEM = 12
_FEWEST_IN_ANOTHER_PART = 30
"""Letters. With fewer, the same words turn up by chance."""
_NOT_TEXT = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".pdf", ".woff2")
"""A PDF is printed from the page beside it."""
_UNSPACED = "\u2e80-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_WIDE = re.compile(f"[{_UNSPACED}]")
# Slashes and quotes are escaped where the HTML sits in JSON.
_END_OF_BLOCK = re.compile(rb"<\\?/(?:p|li|h\d|t[dh]|pre|script|style)>")
_NO_WORDS = re.compile(
    r"\\[nt]|<\\?/?(?:p|li|[uo]l|em|strong|s|a|br|code|pre|span|div|img|su[bp]|t[rdh]|table|thead"
    r"|tbody|blockquote|math|m[a-df-z]\w*)\b[^<>]*>"
)
_Phrases = frozenset[str]


class _Secret(Struct, frozen=True):
    """A part of a private question. A file leaks it by holding all its paragraphs."""

    phrases: _Phrases
    is_asked: bool
    """Whether it is the stem. A teacher may well take any other part from the notes."""
    file: str
    question: Question


class Secrets:
    def __init__(self, withheld: Sequence[Bank], course: Course) -> None:
        self._course = course
        self._secrets = [
            _Secret(phrases, is_asked, bank.file, question)
            for bank in withheld
            for question in bank.questions
            if MAY_BE_PUBLIC not in question.ignore
            for phrases, is_asked in _telling_parts(question)
        ]
        self._by_word: defaultdict[str, set[str]] = defaultdict(set)
        for phrase in (x for secret in self._secrets for x in secret.phrases):
            self._by_word[max(phrase.split(), key=len)].add(phrase)
        self._found_in: dict[int, list[str]] = {}
        self.stamp = fingerprint([sorted(secret.phrases) for secret in self._secrets])
        """A file that passed under this stamp need not be searched again. Empty if it must be."""

    def leaks_in(self, files: Iterable[tuple[str, bytes]]) -> list[Diagnostic]:
        """An error for each private question that is in one of the files."""
        leaks: dict[tuple[str, str], Diagnostic] = {}
        for name, data in files if self._secrets else ():
            for secret in self._held_by(name, data):
                self.stamp = ""  # What excuses it today may be gone tomorrow.
                key = (secret.file, secret.question.id)
                if key not in leaks and not self._is_public(secret):
                    leaks[key] = _leak(secret, self._source_of(secret) or name)
        return list(leaks.values())

    def _is_public(self, secret: _Secret) -> bool:
        """Words that a public question has too, as in 'Which is true?', give nothing away."""
        return secret.phrases <= (self._asked if secret.is_asked else self._asked | self._taught)

    @cached_property
    def _asked(self) -> set[str]:
        pages = [render(text) for q in self._course.questions for text in q.asking_texts]
        return self._phrases_on("".join([*pages, str(self._course.strings)]).encode())

    @cached_property
    def _taught(self) -> set[str]:
        pages = [render(text) for q in self._course.questions for text in q.teaching_texts]
        pages += (render_notes(topic.notes) for topic in self._course.topics)
        return self._phrases_on("".join(pages).encode())

    def _held_by(self, name: str, data: bytes) -> list[_Secret]:
        if name.endswith(_NOT_TEXT):
            return []
        if data.startswith(b"PK"):
            with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
                members = archive.namelist()
                return [
                    x for member in members for x in self._held_by(member, archive.read(member))
                ]
        found = self._phrases_on(data)
        return [secret for secret in self._secrets if secret.phrases <= found] if found else []

    def _phrases_on(self, page: bytes) -> set[str]:
        return {x for block in _END_OF_BLOCK.split(page) for x in self._phrases_in(block)}

    def _phrases_in(self, block: bytes) -> list[str]:
        """The outputs repeat each paragraph many times, so it is searched once."""
        if (key := hash(block)) not in self._found_in:
            words = _words(block)
            near = (self._by_word[word] for word in self._by_word.keys() & words.split())
            self._found_in[key] = [x for phrases in near for x in phrases if x in words]
        return self._found_in[key]

    def _source_of(self, secret: _Secret) -> str:
        """Where the author wrote the words, which helps more than where they came out."""
        course = self._course
        texts = {f"the notes of '{x.id}'": f"{x.summary}\n\n{x.notes}" for x in course.topics}
        texts |= {x.file: x.notes for x in course.exams} | {"about.md": course.about} | course.theme
        texts |= {
            f"{bank.file}:{q.place or q.line}": "\n\n".join(q.teaching_texts)
            for bank in course.banks
            for q in bank.questions
        }
        pages = ((place, render_notes(text).encode()) for place, text in texts.items())
        return next((place for place, page in pages if secret in self._held_by("", page)), "")


def _telling_parts(question: Question) -> Iterator[tuple[_Phrases, bool]]:
    """Each with whether it is of the stem."""
    if _length(stem := _paragraphs(question.stem)) >= _FEWEST_IN_A_STEM:
        yield stem, True
    asking = [x for x in question.stem.split("\n")[1:] if x.endswith(("?", "？"))]
    parts = [(_paragraphs(text), True) for text in asking]
    parts += [(_paragraphs(text), False) for text in (question.exhibit, *question.teaching_texts)]
    options = frozenset(x for option in question.options for x in _paragraphs(option.text))
    if all(_length([option]) >= _FEWEST_IN_A_STEM for option in options):
        parts.append((options, False))
    yield from (part for part in parts if _length(part[0]) >= _FEWEST_IN_ANOTHER_PART)


def _paragraphs(text: str) -> _Phrases:
    return frozenset(
        x for x in map(_words, _END_OF_BLOCK.split(render(text).encode())) if x.strip()
    )


def _words(markup: bytes) -> str:
    """Without case, marks or tags, and with a space at each end, so that only whole words match."""
    text = html.unescape(_NO_WORDS.sub(" ", markup.decode(errors="replace")))
    return f" {' '.join(_WORD.findall(unicodedata.normalize('NFKC', text).casefold()))} "


def _length(phrases: Iterable[str]) -> int:
    """A Chinese character says as much as two letters."""
    return sum(len(x) - x.count(" ") + len(_WIDE.findall(x)) for x in phrases)


def _leak(secret: _Secret, where: str) -> Diagnostic:
    return Diagnostic(
        file=secret.file,
        line=secret.question.line or None,
        place=secret.question.place,
        severity="error",
        code=MAY_BE_PUBLIC,
        message="the words of this private question would be published, so nothing was",
        detail=f"{excerpt(secret.question.stem, 40)} (in {where})",
        fix=f"take them out of there; or, if they may be seen, give it 'ignore: [{MAY_BE_PUBLIC}]'",
    )
