"""The YAML that `import` writes, which remembers its source and shows if it was changed since."""

import textwrap

from msgspec import Struct

from generator._model.content import Bank, Question
from generator._model.ids import digest
from generator._store.banks import BANK_KEYS
from generator._store.fields import FORMAT, Fields
from generator._yamlio import dump, parse

_CHECKSUM_LINE = "  checksum: "


class Origin(Struct, frozen=True):
    source: str
    """The imported file's path from the project's folder, with forward slashes."""
    checksum: str
    """Of the file as it was written."""
    is_untouched: bool
    """False once the YAML was changed by hand, be it only a comment."""


def dump_bank(bank: Bank, source: str) -> str:
    mark = bank.pass_mark
    header = _present(
        format=FORMAT,
        title=bank.title,
        description=bank.description,
        topic=bank.topic,
        exam=bank.exam,
        domain=bank.domain,
    )
    if mark is not None:
        header["pass_mark"] = int(mark) if mark == int(mark) else mark
    before = dump(header | {"imported": {"source": source}})
    # One dump for each question leaves a blank line between them, for the reader and for diffs.
    items = (textwrap.indent(dump([_question(question)]), "  ") for question in bank.questions)
    after = "questions:\n" + "\n".join(items)
    return f"{before}{_CHECKSUM_LINE}{_checksum(before + after)}\n{after}"


def origin_of(text: str, file: str) -> Origin | None:
    """Where a bank's YAML was imported from; None if it was written by hand."""
    bank = Fields(parse(text, file), file, "a studysite bank", BANK_KEYS, [])
    if "imported" not in bank.nodes:
        return None
    fields = bank.child(bank.nodes["imported"], "an import record", ("source", "checksum"))
    checksum = fields.text("checksum")
    rest = text.replace(f"{_CHECKSUM_LINE}{checksum}\n", "", 1)
    return Origin(fields.text("source"), checksum, checksum == _checksum(rest))


def _checksum(text: str) -> str:
    return "sha256-" + digest(text, length=16)


def _question(question: Question) -> dict[str, object]:
    options = [
        {"text": o.text} | _present(id=o.id, correct=o.correct, rationale=o.rationale)
        for o in question.options
    ]
    return (
        _present(id=question.id, topic=question.topic)
        | {"stem": question.stem}
        | _present(
            exhibit=question.exhibit,
            options=options,
            explanation=question.explanation,
            trap=question.trap,
            key_idea=question.key_idea,
            sources=[_present(title=s.title, url=s.url) for s in question.sources],
            problems=[_present(code=p.code, detail=p.detail) for p in question.problems],
            ignore=list(question.ignore),
        )
    )


def _present(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
