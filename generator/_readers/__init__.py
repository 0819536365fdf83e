"""Readers turn a bank's text into the model. A new format is one reader and one line here."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from generator._model.content import Bank
from generator._model.diagnostics import Diagnostic, input_error
from generator._readers.freetext import read_free_text

Reader = Callable[[str, str, list[Diagnostic]], Bank]
"""Takes a file's text and its name, and adds what it has to say to the list."""

_PLAIN_TEXT: Reader = partial(read_free_text, is_markdown=False)
_MARKDOWN: Reader = partial(read_free_text, is_markdown=True)
_READERS = {".md": _MARKDOWN, ".markdown": _MARKDOWN}

# Read as free text, these would come out as nonsense rather than fail.
_WITHOUT_READER = frozenset(
    ".csv .tsv .xlsx .xls .ods .json .jsonl .xml .gift .mdx .html .htm .docx .doc .odt "
    ".rtf .pdf .zip .apkg".split()
)


def reader_for(file: str) -> Reader:
    suffix = PurePath(file).suffix.lower()
    if suffix in _WITHOUT_READER:
        fix = "save the questions as plain text (.txt) or Markdown (.md), or move the file away"
        raise input_error(file, "unsupported-format", f"{suffix} files cannot be read", fix)
    return _READERS.get(suffix, _PLAIN_TEXT)
