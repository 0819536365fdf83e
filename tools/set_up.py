"""Make a virtual environment and install this checkout in it: set_up.py FOLDER [EXTRA]."""

import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)


def main(folder: str, extra: str = "") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("studysite needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12")
    python = Path(folder, "Scripts/python.exe" if os.name == "nt" else "bin/python")
    # Debian and Ubuntu leave ensurepip out of Python; the system's pip can stand in for it.
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    if not (has_ensurepip or importlib.util.find_spec("pip")):
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    if not python.with_name("pip" + python.suffix).exists():
        venv.create(folder, with_pip=has_ensurepip, symlinks=os.name != "nt")
    pip = [str(python), "-m", "pip"]
    if not has_ensurepip:
        pip = [sys.executable, "-m", "pip", "--python", str(python)]
    target = f".[{extra}]" if extra else "."
    print(f"Installing studysite into {folder}", flush=True)
    return subprocess.call([*pip, "install", "--quiet", "--editable", target])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
