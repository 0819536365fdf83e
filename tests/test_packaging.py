"""Installed outside the checkout, studysite still has its theme and its course."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support import EXAMPLES, ROOT

PARTS = ("generator", "themes", "content", "pyproject.toml", "README.md", "LICENSE", ".gitignore")
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel_of(source):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", source.parent, cwd=source)
    return next(source.parent.glob("*.whl"))


def git_url_of(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *identity, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel_of, git_url_of])
def test_installed_copy_builds_the_course_and_a_loose_bank(tmp_path, project, package):
    source, installed = tmp_path / "source", tmp_path / "installed"
    source.mkdir()
    for part in PARTS:
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, source / part)
    run(*PIP, "install", *OFFLINE, "--target", installed, package(source))
    source.rename(tmp_path / "moved-away")

    # -S keeps this checkout's editable install off the path; its libraries are added back.
    libraries = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    python, env = [sys.executable, "-S"], os.environ | {"PYTHONPATH": libraries}
    location = run(*python, "-c", "from generator._resources import THEME; print(THEME)", env=env)
    assert location.startswith(str(installed.resolve()))
    run(*python, "-m", "generator", "build", env=env)
    run(*python, "-m", "generator", "build", EXAMPLES, "--out", "loose", env=env)

    assert "indexedDB" in (project / "build/site/quiz/core-ml.html").read_text("utf-8")
    assert (project / "loose/site/quiz/accepted-answer.html").is_file()
    assert list(installed.glob("*/studysite")) or list(installed.glob("*/studysite.exe"))
