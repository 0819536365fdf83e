"""Each bank in `examples/` and `golden/` has a file of how it must be read.

After a deliberate change: `make test ARGS=--update-golden`, then read the diff.
"""

from pathlib import Path

import pytest

from generator._lint.questions import lint_bank
from generator._store.imported import dump_bank
from tests.support import EXAMPLES, read

GOLDEN = Path(__file__).parent / "golden"
BANKS = sorted([*EXAMPLES.glob("*.txt"), *GOLDEN.glob("*.txt"), *GOLDEN.glob("*.md")])


def reading_of(text, name):
    bank, report = read(text, name)
    lines = [x for x in dump_bank(bank, name).splitlines() if not x.startswith("  checksum: ")]
    for found in [*report, *lint_bank(bank)]:
        lines.append(f"# {found.line}: {found.severity} {found.code}: {found.detail}".rstrip())
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("path", BANKS, ids=lambda path: path.name)
def test_bank_is_read_as_its_golden_file_says(path, request):
    golden = GOLDEN / f"{path.stem}.expected.yaml"
    reading = reading_of(path.read_text("utf-8"), path.name)
    if request.config.getoption("--update-golden"):
        golden.write_text(reading, "utf-8", newline="")
    assert reading == golden.read_text("utf-8")
