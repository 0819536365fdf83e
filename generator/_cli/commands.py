"""The commands and their arguments."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from generator import __version__
from generator._cli.reporting import report, say, summary
from generator._model.diagnostics import InputError, count_of, input_error
from generator._model.ids import is_valid_id
from generator._model.outputs import OUTPUTS, Output
from generator._workflows import exporting
from generator._workflows.importing import import_banks
from generator._workflows.inputs import Inputs, find_inputs
from generator._workflows.loading import Loaded, load

app = typer.Typer(
    help="Turn question banks into a study site, an offline file and printable sheets.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


_ENTRY_PAGES = {"site": "index.html", "offline": "study.html", "print": "index.html"}


def _valid_site_id(value: str | None) -> str | None:
    if value is not None and not is_valid_id(value):
        raise typer.BadParameter("use lower-case letters, digits and hyphens")
    return value


def _valid_format(value: str) -> str:
    if value.lower() not in exporting.FORMATS:
        raise typer.BadParameter(f"choose from: {', '.join(exporting.FORMATS)}")
    return value.lower()


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"studysite {__version__}")
        raise typer.Exit


Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH]...",
        readable=False,
        help="A project, or bank files or folders. Default: the project here, else the shipped "
        "course.",
    ),
]
OutFolder = Annotated[
    Path, typer.Option("--out", metavar="DIR", readable=False, help="The output folder.")
]
SiteId = Annotated[
    str | None,
    typer.Option(
        metavar="ID", callback=_valid_site_id, help="The name that progress is stored under."
    ),
]
NoEdits = Annotated[
    bool,
    typer.Option("--no-edits", help="Give the sources as read. This release applies no edits."),
]


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command(epilog="Example: studysite build my-questions.txt")
def build(
    paths: Paths = None,
    out: OutFolder = Path("build"),
    only: Annotated[Output | None, typer.Option(help="Build just one of the three.")] = None,
    pdf: Annotated[bool, typer.Option("--pdf", help="Also print the sheets as PDFs.")] = False,
    site_id: SiteId = None,
    no_edits: NoEdits = False,
) -> None:
    """Build the site, the offline file and the printable sheets."""
    if pdf and only not in (None, Output.PRINT):
        raise typer.BadParameter(f"PDFs are of the sheets, which --only {only} leaves out")
    loaded = load(_inputs(paths), site_id)
    for output in _build(loaded, out, only, pdf):
        typer.echo(f"  {output:<8} {out / output / _ENTRY_PAGES[output]}")


@app.command("import", epilog="Example: studysite import my-banks/")
def import_(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            readable=False,
            help="Bank files or folders. Default: those imported before.",
        ),
    ] = None,
) -> None:
    """Parse banks into YAML under content/banks/."""
    imported = import_banks(paths or [])
    report(imported.diagnostics)
    notes = {"written": "", "unchanged": ", unchanged", "kept": ", kept as you edited it"}
    for bank, target, outcome in imported.banks:
        typer.echo(f"{target}: {count_of(len(bank.questions), 'question')}{notes[outcome]}")
    questions = [question for bank, _, _ in imported.banks for question in bank.questions]
    typer.echo(summary(questions, imported.diagnostics))
    say("Next, run 'studysite build'.")


@app.command(epilog="Example: studysite check --strict")
def check(
    paths: Paths = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    no_edits: NoEdits = False,
) -> None:
    """Report every problem. Exits 1 if there are errors."""
    loaded = load(_inputs(paths))
    report(loaded.diagnostics, as_result=True)
    typer.echo(summary(loaded.course.questions, loaded.diagnostics))
    failing = ("error", "warning") if strict else ("error",)
    if any(found.severity in failing for found in loaded.diagnostics):
        raise typer.Exit(1)


@app.command(epilog="Example: studysite export my-questions.txt --to json")
def export(
    to: Annotated[
        str,
        typer.Option(
            metavar="FORMAT",
            callback=_valid_format,
            help=f"One of: {', '.join(exporting.FORMATS)}.",
        ),
    ],
    paths: Paths = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Default: standard output.")
    ] = None,
    no_edits: NoEdits = False,
) -> None:
    """Write the questions in another format."""
    loaded = load(_inputs(paths))
    data = exporting.export(loaded, to)
    if out is None:
        typer.echo(data, nl=False)
    else:
        exporting.save_export(data, out, to)
    say(summary(loaded.course.questions, loaded.diagnostics))


@app.command(epilog="Example: studysite serve --port 8080")
def serve(
    paths: Paths = None,
    port: Annotated[int, typer.Option(metavar="N", min=1, max=65535, help="The port.")] = 8000,
    out: OutFolder = Path("build"),
    site_id: SiteId = None,
) -> None:
    """Build, serve on this computer alone, and reload when a source changes."""
    from generator._workflows import serving

    def rebuild() -> None:
        try:
            _build(load(find_inputs(paths or []), site_id), out)
        except InputError as error:
            report(error.diagnostics)
            say("Still serving the last good build.")

    inputs = _inputs(paths)
    _build(load(inputs, site_id), out)
    watched = [*([inputs.content] if inputs.content else []), *inputs.named]
    with suppress(KeyboardInterrupt):
        serving.serve(
            out / "site", watched, port, rebuild, lambda url: say(f"Serving {url} (Ctrl+C stops)")
        )


def run() -> None:
    try:
        app(prog_name="studysite")
    except InputError as error:
        report(error.diagnostics)
        sys.exit(1)
    except OSError as error:
        place, cause = error.filename or "studysite", error.strerror or str(error)
        fix = "check the path and its permissions"
        report(input_error(place, "unreadable", cause, fix).diagnostics)
        sys.exit(1)


def _inputs(paths: list[Path] | None) -> Inputs:
    inputs = find_inputs(paths or [])
    if inputs.is_shipped_course:
        say("There is no project in this folder, so this is the shipped course.")
    return inputs


def _build(
    loaded: Loaded, out: Path, only: Output | None = None, pdf: bool = False
) -> list[Output]:
    # Only building needs Jinja and Markdown, which are slow to import.
    from generator._workflows import building

    outputs = [output for output in OUTPUTS if only in (None, output)]
    report(loaded.diagnostics + building.build(loaded.course, out, outputs, pdf))
    typer.echo(summary(loaded.course.questions, loaded.diagnostics))
    return outputs
