"""Under a quiz the offer of a backup is easily missed, so Home makes it too."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.test_storage import PERSIST


@pytest.mark.parametrize("is_granted", [True, False])
def test_home_says_once_that_progress_may_be_cleared(candidate, is_granted):
    page = candidate.page
    page.add_init_script(PERSIST % json.dumps(is_granted))
    warnings = page.get_by_text("may clear your progress").locator("visible=true")
    candidate.open("index")
    candidate.sees("When is your exam?")
    assert page.evaluate("asked") == 0
    candidate.open("quiz/rocks")
    candidate.answer("Yes")
    candidate.open("index")
    candidate.sees("Continue studying")
    expect(warnings).to_have_count(int(not is_granted))
    if not is_granted:
        with page.expect_download():
            candidate.press("Download a backup")
        expect(warnings).to_have_count(0)
