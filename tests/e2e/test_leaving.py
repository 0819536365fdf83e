"""What the page has shown as done is stored, however soon the learner leaves."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.learner import Learner

LEAVE = """([clicks, shown]) => new Promise((done) => {
  for (const selector of clicks) document.querySelector(selector).click();
  const observer = new MutationObserver(leave);
  function leave() {
    if (!document.querySelector(shown)) return;
    observer.disconnect();
    done(location.assign("../404.html"));
  }
  observer.observe(document.body, { childList: true, subtree: true });
  leave();
})"""
# Keeps the database busy until the page is left, as a slow disk would.
BUSY = """async () => {
  const request = indexedDB.open("studysite:coast");
  await new Promise((done) => { request.onsuccess = done; });
  const store = request.result.transaction("events", "readwrite").objectStore("events");
  const again = () => { store.count().onsuccess = again; };
  again();
}"""
NEVER_OPENS = "IDBFactory.prototype.open = () => ({})"
CHECK = ["[value=yes]", ".action-bar .primary"]


@pytest.fixture
def hosted(page, exam_site):
    return Learner(page, exam_site["http"])


def leave_after(page, clicks, shown):
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 20})
    with page.expect_navigation():
        page.evaluate(LEAVE, [clicks, shown])
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def test_every_checked_answer_is_stored_once_on_a_slow_device(hosted):
    for number in range(1, 11):
        hosted.open("quiz/waves")
        hosted.sees_heading(f"Question {number} of 14")
        if number % 2:
            hosted.page.evaluate(BUSY)
        leave_after(hosted.page, CHECK, ".is-chosen")
    events = json.loads(hosted.backup())["events"]
    assert sum(event["type"] == "answer" for event in events) == 10


def test_every_choice_in_a_mock_and_its_hand_in_are_stored_on_a_slow_device(hosted):
    hosted.start_mock()
    address = hosted.page.url
    for number in range(1, 6):
        hosted.sees_heading(f"Question {number} of 5")
        if number % 2:
            hosted.page.evaluate(BUSY)
        leave_after(hosted.page, ["[value=yes]"], ":checked")
        hosted.page.goto(address)
    hosted.sees_heading("Your answers")
    hosted.page.evaluate(BUSY)
    leave_after(hosted.page, [".action-bar .primary"], "body")
    hosted.open("mock/sea")
    hosted.sees("5 of 5 correct. Target met.")


@pytest.mark.parametrize("fault", ["never opens", "never answers"])
def test_a_quiz_works_while_storage_hangs(hosted, fault):
    page = hosted.page
    if fault == "never opens":
        page.add_init_script(NEVER_OPENS)
    else:
        other = Learner(page.context.new_page(), hosted.address)
        other.open("quiz/waves")
        other.sees_heading("Question 1 of 14")
        other.page.evaluate(BUSY)
    hosted.open("quiz/rocks")
    expect(page.get_by_role("alert")).to_contain_text("not saving your progress", timeout=20_000)
    hosted.answer_all("Yes", "No", "Yes")
    expect(hosted.status).to_contain_text("2 of 3 correct.")
