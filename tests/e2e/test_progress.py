"""A learner's progress is never lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.learner import COURSE, Learner, build
from tests.e2e.loose_site import STORE
from tests.support import ROOT, SMALL_BANK, studysite, write

BLOCKED = "Object.defineProperty(window, 'indexedDB', {get() { throw new Error('blocked') }})"
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_failing_storage_gives_a_warning_and_a_working_quiz(learner, fault):
    learner.page.add_init_script(fault)
    learner.open("quiz/basics")
    expect(learner.page.get_by_role("alert")).to_contain_text("not saving your progress")
    learner.answer_all("Mercury", "Two+Seven", "Red", "Bus")
    expect(learner.status).to_contain_text("2 of 3 correct.")


def test_progress_survives_a_reimport_and_a_corrected_key_regrades_it(page, origin, project, bank):
    def publish(text):
        write(bank, text)
        assert studysite("import", bank).returncode == 0
        build(project, project / "build")

    learner = Learner(page, origin + "/project/build/site/{}.html")
    publish(
        SMALL_BANK.replace("plants", "plnats").replace("dioxide", "dioxid").replace(": B", ": C")
    )
    learner.open("quiz/plants")
    learner.answer("Carbon dioxid")
    expect(learner.status).to_contain_text("Incorrect")

    publish("0. Which is a tree?\nA. Oak\nB. Moss\nAnswer: A\n\n" + SMALL_BANK)
    page.reload()
    learner.sees_heading("Question 1 of 2")
    expect(learner.option("Carbon dioxide")).to_be_checked()
    expect(learner.status).to_have_text("Correct")


def test_two_tabs_lose_no_answer(page, site_url):
    first = Learner(page, site_url + "/{}.html")
    second = Learner(page.context.new_page(), first.address)
    first.open("quiz/basics")
    first.sees_heading("Question 1 of 4")
    second.open("quiz/basics")
    second.press("Skip")
    second.answer("Two", "Seven")
    first.answer("Mercury")
    page.reload()
    expect(page.get_by_text("2 of 2 right so far")).to_be_visible()


def test_a_tab_keeps_its_attempt_and_shows_the_answer_that_counts(page, site_url):
    first = Learner(page, site_url + "/{}.html")
    second = Learner(page.context.new_page(), first.address)
    for learner in (first, second):
        learner.open("quiz/basics")
        learner.sees_heading("Question 1 of 4")
    first.answer("Venus")
    second.answer("Mercury")
    expect(second.option("Venus")).to_be_checked()
    second.press("Results")
    second.press("Start again")
    second.sees_heading("Question 1 of 4")
    page.reload()
    expect(first.option("Venus")).to_be_checked()


def test_two_sites_on_one_origin_keep_their_own_progress(page, origin, tmp_path):
    for name in "ab":
        build(COURSE, tmp_path / name, "--site-id", name, "--only", "site")
    one, other = (Learner(page, f"{origin}/{name}/site/{{}}.html") for name in "ab")
    one.open("quiz/basics")
    one.answer("Mercury")
    other.open("quiz/basics")
    other.sees_heading("Question 1 of 4")
    one.open("quiz/basics")
    one.sees_heading("Question 2 of 4")
    other.open("progress")
    other.press("Reset all progress")
    other.press("Erase everything")
    other.sees("Your progress was erased.")
    one.open("quiz/basics")
    one.sees_heading("Question 2 of 4")


def test_progress_stored_in_format_1_still_opens(page, site_url):
    events = json.loads((ROOT / "tests/frozen/progress-1.json").read_text("utf-8"))
    learner = Learner(page, site_url + "/{}.html")
    learner.open("topics/basics")
    page.evaluate(STORE, ["studysite:awkward", 1, events])
    learner.open("quiz/basics")
    expect(learner.status).to_have_text("1 of 1 correct.")
    learner.press("Finish your attempt (1 left)")
    learner.sees("1 of 2 right so far")
    learner.open("progress")
    expect(learner.figure("Accuracy")).to_have_text("66%")
