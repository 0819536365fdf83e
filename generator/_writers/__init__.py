"""Writers turn the model into a file format. A new format is one writer and one line here."""

from collections.abc import Callable, Sequence

from generator._model.content import Course
from generator._model.diagnostics import Diagnostic
from generator._writers.json_export import write_json

Writer = Callable[[Course, Sequence[Diagnostic]], bytes]

WRITERS: dict[str, Writer] = {"json": write_json}
