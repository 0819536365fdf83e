"""`studysite serve`: the site on loopback, rebuilt and reloaded when its sources change."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path

from livereload import Server
from livereload.handlers import LiveReloadHandler
from tornado import web

from generator._model.diagnostics import input_error
from generator._model.outputs import OUTPUTS
from generator._workflows.publishing import STATE_FOLDER

HOST = "127.0.0.1"


class _WholeFiles(web.StaticFileHandler):
    """livereload adds its script only to a page whose `</head>` is in the first chunk."""

    @classmethod
    def get_content(cls, abspath: str, start: int | None = None, end: int | None = None) -> bytes:  # type: ignore[override]
        return Path(abspath).read_bytes()[start:end]

    def compute_etag(self) -> None:
        return None  # Tornado would remember the first version's for ever.

    def should_return_304(self) -> bool:
        return False

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-store")


def serve(
    site: Path,
    watched: Sequence[Path],
    port: int,
    rebuild: Callable[[], None],
    on_ready: Callable[[str], None],
) -> None:
    """Runs until interrupted."""
    # By default, a reload within three seconds of the last is dropped.
    LiveReloadHandler.DEFAULT_RELOAD_TIME = 0
    server = Server()
    server.root, server.default_filename, server.SFH = str(site), "index.html", _WholeFiles
    built = [site.parent.resolve() / name for name in (*OUTPUTS, STATE_FOLDER)]

    def is_output(file: str) -> bool:
        return any(map(Path(file).resolve().is_relative_to, built))

    for path in watched:
        server.watch(str(path), rebuild, ignore=is_output)

    async def run() -> None:
        try:
            server.application(port, HOST, debug=False, live_css=False)
        except OSError as error:
            cause = f"cannot listen on this port: {error.strerror}"
            fix = "choose another with --port"
            raise input_error(f"{HOST}:{port}", "port-busy", cause, fix) from error
        # Note each file's time now. Until then livereload goes by the clock, and can miss a save.
        server.watcher.examine()
        LiveReloadHandler.start_tasks()
        on_ready(f"http://{HOST}:{port}/")
        await asyncio.Event().wait()

    asyncio.run(run())
