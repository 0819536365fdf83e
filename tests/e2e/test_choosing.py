"""How many options may be ticked, and what becomes of ticks that are not yet checked."""

import pytest
from playwright.sync_api import expect

from tests.e2e.changing_course import Site, keyed, rocks
from tests.e2e.conftest import served

NO_STORAGE = "Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('no') }})"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("choosing")
    two, several, either = rocks(3)
    with served(folder) as origin:
        site = Site(folder, origin)
        site.publish(
            [
                keyed(two, "yes", "maybe", stem="Which hold? (Choose two.)"),
                keyed(several, "yes", "maybe", stem="Which are so?"),
                keyed(either, "yes", "maybe", stem="Is it so?", any=True, shuffle=False),
            ]
        )
        yield site


@pytest.fixture
def pupil(site, page):
    return site.learner(page)


def test_too_few_or_too_many_ticks_cost_nothing(pupil):
    pupil.open("quiz/rocks")
    pupil.option("Yes").check()
    pupil.press("Check")
    expect(pupil.status).to_have_text("Choose 1 more.")
    pupil.option("No").check()
    pupil.option("Maybe").check()
    pupil.press("Check")
    expect(pupil.status).to_have_text("Choose only 2.")
    pupil.option("No").uncheck()
    pupil.press("Check")
    expect(pupil.status).to_have_text("Correct")
    pupil.open("progress")
    expect(pupil.figure("Accuracy")).to_have_text("100%")


@pytest.mark.parametrize("texts", [["Yes"], ["Yes", "No", "Maybe"]])
def test_all_that_apply_takes_any_number(pupil, texts):
    pupil.open("quiz/rocks")
    pupil.press("Skip")
    pupil.sees("Choose all that apply.")
    pupil.answer(*texts)
    expect(pupil.status).to_contain_text("Incorrect. The answers are")


@pytest.mark.parametrize(
    ("text", "verdict"), [("Maybe", "Correct"), ("No", "Incorrect. The answer is A or C.")]
)
def test_any_one_keyed_option_is_right_and_is_said_to_be(pupil, text, verdict):
    pupil.open("quiz/rocks")
    pupil.press("Skip")
    pupil.press("Skip")
    expect(pupil.page.get_by_role("radio")).to_have_count(3)
    pupil.answer(text)
    expect(pupil.status).to_have_text(verdict)
    expect(pupil.page.locator(".option").first).to_contain_text("any one will do")


def test_a_mock_warns_of_a_wrong_count_only_where_one_is_asked_for(pupil):
    pupil.start_mock("land")
    for _ in range(3):
        for text in ("Yes", "No", "Maybe"):
            pupil.option(text).check()
        pupil.page.locator(".action-bar .primary").click()
    expect(pupil.page.get_by_role("button", name="Too many chosen")).to_have_count(1)
    pupil.press("Submit")
    pupil.sees("1 question is not fully answered")
    pupil.press("Submit anyway")
    expect(pupil.status).to_contain_text("1 of 3 correct.")


@pytest.mark.parametrize("has_storage", [True, False])
def test_ticks_strikes_and_confidence_wait_for_the_learner(pupil, has_storage):
    page = pupil.page
    if not has_storage:
        page.add_init_script(NO_STORAGE)
    pupil.open("quiz/rocks")
    strike = f"Strike out {'ABC'[pupil.order().index('No')]}"
    pupil.option("Yes").check()
    pupil.press(strike)
    pupil.press("I’m sure")
    pupil.press("Skip")
    expect(page.locator("input:checked, [aria-pressed=true]")).to_have_count(0)
    pupil.press("Back")
    if has_storage:
        page.reload()
    expect(pupil.option("Yes")).to_be_checked()
    for name in (strike, "I’m sure"):
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
    pupil.answer("Maybe")
    assert '"confidence":"sure"' in pupil.backup()
