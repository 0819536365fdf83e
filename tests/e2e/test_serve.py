import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support import SMALL_BANK, studysite, write

pytestmark = pytest.mark.usefixtures("project")


def wait_for(server, words):
    assert any(words in line for line in server.stderr), f"it ended without saying {words!r}"


@contextmanager
def serving(*paths):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "generator", "serve", *paths, "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        watchdog = threading.Timer(120, server.kill)  # So that a fault fails, rather than hangs.
        watchdog.start()
        try:
            wait_for(server, "Serving")
            yield server, f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
            server.wait()
            watchdog.cancel()


def test_the_last_of_quick_saves_shows_and_an_error_does_not_stop_the_server(page, bank):
    with serving(bank) as (server, origin):
        page.goto(f"{origin}/quiz/plants.html")
        write(bank, "")
        wait_for(server, "Still serving")
        expect(page.get_by_text("the file is empty [empty]")).to_be_visible()
        for gas in ("Argon", "Neon", "Xenon", "Radon"):
            write(bank, SMALL_BANK.replace("Oxygen", gas))
            page.wait_for_timeout(90)
        expect(page.get_by_label("Radon")).to_be_visible(timeout=20_000)
        expect(page.get_by_text("could not be built")).to_have_count(0)
        offline = page.request.get(f"{origin}/downloads/study.html").text()
        assert ("Radon" in offline, "livereload" in offline) == (True, False)
        assert page.request.get(f"{origin}/..%2f.studysite/manifest.json").status == 404


def test_a_source_a_note_the_settings_and_a_template_are_all_watched(page, project, bank):
    assert studysite("import", bank).returncode == 0
    changes = [
        (bank, SMALL_BANK.replace("Oxygen", "Argon"), "Argon"),
        (project / "content/topics/plants.md", "Leaves are green.", "Leaves are green."),
        (project / "content/site.yaml", "title: Botany", "Botany"),
        (
            project / "content/theme/templates/parts/footer.html",
            "<p>Made at school</p>",
            "at school",
        ),
    ]
    with serving() as (_, origin):
        page.goto(f"{origin}/topics/plants.html")
        for path, text, shown in changes:
            write(path, text)
            expect(page.get_by_text(shown).first).to_be_visible(timeout=20_000)


def test_it_waits_for_a_bank_that_is_broken_when_it_starts(page, project):
    bank = write(project / "content/banks/plants.yaml", "format: 1\nquestions: [")
    with serving() as (_, origin):
        page.goto(origin)
        expect(page.get_by_role("alert")).to_contain_text("[bad-yaml]")
        write(bank, "title: Botany\nquestions: [{stem: Green?, options: [Leaf, Sky]}]")
        expect(page.get_by_text("Botany").first).to_be_visible(timeout=20_000)


def test_a_busy_port_gets_a_clear_message(bank):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        run = studysite("serve", bank, "--port", busy.getsockname()[1])
    assert run.returncode == 1
    assert "--port" in run.stderr


def test_a_preview_keeps_no_old_download_of_a_question_made_private(page, project, bank):
    other = write(project / "test.txt", "1. Which is hidden?\nA. This\nB. That\nAnswer: A\n")
    with serving(bank, other) as (_, origin):
        page.goto(f"{origin}/index.html")
        write(other, "private: true\n" + other.read_text())
        expect(page.get_by_text("2 questions").first).to_be_visible(timeout=20_000)
        expect(page.get_by_text("3 questions")).to_have_count(0, timeout=20_000)
        assert not (project / "build/site/downloads/study.html").exists()
        assert "Which is hidden" not in page.request.get(f"{origin}/downloads/study.html").text()
