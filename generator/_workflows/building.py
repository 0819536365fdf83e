"""`studysite build`: render, then publish."""

import re
from collections.abc import Collection
from contextlib import nullcontext
from pathlib import Path

from generator._model.content import Course
from generator._model.diagnostics import Diagnostic
from generator._model.outputs import Output
from generator._site import render_files
from generator._workflows.browser import pdf_printer
from generator._workflows.publishing import publish

_SITE_ID = re.compile(rb'<body data-site="([a-z0-9._-]+)">')


def build(
    course: Course, out: Path, outputs: Collection[Output], with_pdf: bool = False
) -> list[Diagnostic]:
    earlier_id = _site_id_in(out) if "site" in outputs else None
    with pdf_printer() if with_pdf and "print" in outputs else nullcontext() as to_pdf:
        publish(out, outputs, render_files(course, outputs, to_pdf))
    if earlier_id in (None, course.settings.id):
        return []
    return [
        Diagnostic(
            file=str(out),
            severity="note",
            code="site-id",
            message=f"the site here was '{earlier_id}', and is now '{course.settings.id}'",
            fix=f"if they are one site, keep its learners' progress with --site-id {earlier_id}",
        )
    ]


def _site_id_in(out: Path) -> str | None:
    try:
        match = _SITE_ID.search((out / "site" / "index.html").read_bytes())
    except OSError:
        return None
    return match[1].decode() if match else None
