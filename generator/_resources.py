"""Where the shipped theme and course are: inside the package, or beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

THEME = _ROOT / "themes" / "default"
STRINGS = THEME / "strings.yaml"
COURSE = _ROOT / "content"
STARTER = PACKAGE / "_starter"
