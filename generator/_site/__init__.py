"""Render a course as files. Nothing here writes to the disk."""

from collections.abc import Callable, Collection, Iterator

from generator._model.content import Course
from generator._model.outputs import OUTPUTS, Output
from generator._site.hosted import hosted_pages
from generator._site.offline import offline_page, site_archive
from generator._site.pages import course_pages
from generator._site.paper import sheets
from generator._site.theme import Theme
from generator._site.views import course_view


def render_files(
    course: Course, outputs: Collection[Output], to_pdf: Callable[[bytes], bytes] | None = None
) -> Iterator[tuple[str, bytes]]:
    """Each file's path under the output folder, and its bytes."""
    theme, view = Theme(), course_view(course)
    pages = list(course_pages(theme, view)) if "offline" in outputs or "site" in outputs else []
    downloads: dict[str, bytes] = {}
    if "offline" in outputs:
        downloads["study.html"] = offline_page(theme, view, pages)
        unpacked = hosted_pages(theme, view, pages, has_downloads=False)
        downloads["site.zip"] = site_archive(view.settings.id, unpacked)
        yield from ((f"offline/{name}", data) for name, data in downloads.items())
    if "print" in outputs:
        for name, data in sheets(theme, view, to_pdf):
            downloads[f"print/{name}"] = data
            yield f"print/{name}", data
    if "site" in outputs:
        has_downloads = set(outputs) == set(OUTPUTS)
        hosted = hosted_pages(theme, view, pages, has_downloads)
        yield from ((f"site/{name}", data) for name, data in hosted)
        if has_downloads:
            yield from ((f"site/downloads/{name}", data) for name, data in downloads.items())
