"""`studysite build`: render, then publish."""

from collections.abc import Collection
from contextlib import nullcontext
from pathlib import Path

from generator._model.content import Course
from generator._site import Output, render_files
from generator._workflows.browser import pdf_printer
from generator._workflows.publishing import publish


def build(course: Course, out: Path, outputs: Collection[Output], with_pdf: bool = False) -> None:
    with pdf_printer() if with_pdf and "print" in outputs else nullcontext() as to_pdf:
        publish(out, outputs, render_files(course, outputs, to_pdf))
