import socket
import subprocess
import sys
import threading

import pytest
from playwright.sync_api import expect

from tests.support import SMALL_BANK, studysite, write

pytestmark = pytest.mark.usefixtures("project")


def wait_for(server, words):
    assert any(words in line for line in server.stderr), f"it ended without saying {words!r}"


def test_a_saved_bank_reloads_the_page_and_an_error_does_not_stop_the_server(page, bank):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", "generator", "serve", bank, "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        watchdog = threading.Timer(120, server.kill)  # So that a fault fails, rather than hangs.
        watchdog.start()
        try:
            wait_for(server, "Serving")
            write(bank, "")
            wait_for(server, "Still serving")
            page.goto(f"http://127.0.0.1:{port}/quiz/plants.html")
            page.wait_for_function("window.LiveReload?.connector.protocol > 0")
            write(bank, SMALL_BANK.replace("Oxygen", "Argon"))
            expect(page.get_by_label("Argon")).to_be_visible(timeout=20_000)
        finally:
            server.terminate()
            server.wait()
            watchdog.cancel()


def test_a_busy_port_gets_a_clear_message(bank):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        run = studysite("serve", bank, "--port", busy.getsockname()[1])
    assert run.returncode == 1
    assert "--port" in run.stderr
