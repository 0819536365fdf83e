"""Browser fixtures. With no Chromium these tests fail; they are never skipped."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from generator._workflows.browser import launch_chromium
from tests.e2e.learner import COURSE, Learner, build


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def page(browser):
    context = browser.new_context()
    context.set_default_timeout(10_000)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.dismiss()))
    yield context.new_page()
    context.close()
    assert errors == []


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return build(COURSE, tmp_path_factory.mktemp("built"))


@pytest.fixture(scope="session")
def site_url(built):
    """Under a sub-path, where a link that is not relative would break."""
    with served(built.parent) as origin:
        yield f"{origin}/{built.name}/site"


@pytest.fixture
def origin(tmp_path):
    with served(tmp_path) as address:
        yield address


@pytest.fixture(params=["http", "file", "offline"])
def learner(request, page, built, site_url):
    """Someone using the site over HTTP, the site from a disk, or the offline file."""
    addresses = {
        "http": site_url + "/{}.html",
        "file": (built / "site").as_uri() + "/{}.html",
        "offline": (built / "offline/study.html").as_uri() + "#/{}",
    }
    return Learner(page, addresses[request.param])
