"""What the installed site does about the files that it does not keep."""

import pytest
from playwright.sync_api import expect

from tests.e2e.conftest import Host
from tests.e2e.learner import Learner


@pytest.fixture
def refused(monkeypatch):
    """The host does not answer for an address that holds any of these."""
    parts, answer = set(), Host.send_head
    monkeypatch.setattr(
        Host, "send_head", lambda x: None if any(part in x.path for part in parts) else answer(x)
    )
    return parts


@pytest.fixture
def stranded(page, exam_site, refused):
    learner = Learner(page, exam_site["http"])
    learner.open("index")
    learner.sees("Ready to work offline.")
    refused.add("/")
    return learner


def test_a_sheet_says_that_it_needs_the_network_and_opens_once_that_is_back(stranded, refused):
    stranded.open("topics/rocks")
    stranded.follow("Print questions")
    stranded.sees_heading("This needs a network connection")
    expect(stranded.page.locator("body")).to_have_css("display", "flex")  # It has its styles.
    refused.clear()
    stranded.follow("Try again")
    stranded.sees("Is rocks fact 0x so?")


@pytest.mark.parametrize("route", ["downloads/print/index", "downloads/study", "no/such/page"])
def test_any_other_address_leads_back_to_the_app(stranded, route):
    stranded.open(route)
    stranded.follow("Go to the home page")
    stranded.sees("Ready to work offline.")


@pytest.mark.parametrize(
    ("name", "file"), [("Offline file", "study.html"), ("as a zip", "site.zip")]
)
def test_a_download_says_so_too(stranded, refused, name, file):
    stranded.follow(name)
    expect(stranded.page.get_by_role("dialog")).to_contain_text("needs a network connection")
    stranded.press("Close")
    refused.clear()
    with stranded.page.expect_download() as download:
        stranded.follow(name)
    assert download.value.suggested_filename == file


def test_a_question_can_be_answered_at_its_own_address(stranded):
    stranded.open("questions/rocks-1")
    stranded.sees_heading("Rocks")
    expect(stranded.page.get_by_text("A secret")).to_have_count(0)
    stranded.answer("No")
    stranded.press("Next")
    stranded.sees("Is rocks fact 2x so?")
    stranded.answer("Yes")
    stranded.open("progress")
    expect(stranded.figure("Accuracy")).to_have_text("50%")


def test_a_copy_that_lacks_a_file_is_not_called_ready(page, exam_site, refused):
    learner = Learner(page, exam_site["http"])
    refused.add("quiz/waves")
    learner.open("index")
    learner.sees("could not be saved for use offline")
    refused.clear()
    page.reload()
    learner.sees("Ready to work offline.")
