"""The `studysite` command. It exits 0 when done, 1 on bad content or input, and 2 on bad usage."""

import io
import signal
import sys

from generator._cli.commands import app
from generator._cli.reporting import report
from generator._model.diagnostics import InputError, input_error


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may lack a bank's characters.
    # Being terminated then unwinds as Ctrl+C does, and so undoes a half-made change.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="studysite")
    except InputError as error:
        report(error.diagnostics)
        sys.exit(1)
    except OSError as error:
        place, cause = error.filename or "studysite", error.strerror or str(error)
        report(
            input_error(
                place, "unreadable", cause, "check the path and its permissions"
            ).diagnostics
        )
        sys.exit(1)
