"""A mock is handed in, runs out of time or is discarded, on one device or on two."""

import json
import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.e2e.changing_course import Site, event, keyed, rocks, sees_result, without
from tests.e2e.learner import Learner
from tests.e2e.test_mock import NOON

LATER = NOON + timedelta(hours=3)
DONE = re.compile(r"^(?!Importing…)\w")


@pytest.fixture
def other_page(browser):
    with browser.new_context() as context:
        context.set_default_timeout(10_000)
        yield context.new_page()


def take_backup(learner, source):
    learner.restore(source.backup())
    expect(learner.page.locator("#backup").get_by_role("status")).to_have_text(DONE)


def mock_events(learner):
    return [x for x in json.loads(learner.backup())["events"] if x["session"]]


def sees_everywhere(learner, exam, words):
    for route in ("progress", f"mock/{exam}"):
        learner.open(route)
        expect(learner.page.locator(".scored-row", has_text="correct.")).to_contain_text([words])
    learner.page.locator(".scored-row a").click()
    expect(learner.page.locator("#summary")).to_contain_text(words)


def discard(learner):
    learner.press("Discard this mock")
    learner.press("Discard", exact=True)
    expect(learner.page.get_by_role("button", name="Discard this mock")).to_have_count(0)


def test_a_mock_has_one_score_after_its_chosen_options_are_removed(page, tmp_path, origin):
    site = Site(tmp_path, origin)
    questions = [keyed(item, "yes", several=True) for item in rocks(3)]
    site.publish(questions)
    learner = site.learner(page)
    learner.start_mock("land")
    learner.option("Maybe").check()
    learner.mark_in_mock("Yes", "Maybe", "Yes")
    learner.press("Submit")
    sees_result(learner, "Below the target", "1 of 3 correct.")
    site.publish([without(item, "maybe") for item in questions])
    sees_everywhere(learner, "land", "1 of 3 correct.")
    learner.open("progress")
    expect(learner.figure("Accuracy")).to_have_text("33%")


def test_what_was_missed_is_that_mocks_wrong_and_blank_questions(candidate):
    candidate.open("quiz/rocks")
    candidate.answer("No")
    candidate.start_mock()
    stems = candidate.mark_in_mock("Yes", "No", "Yes", "Yes")
    blank = candidate.stem()
    for name in ("All questions", "Submit", "Submit anyway"):
        candidate.press(name)
    candidate.follow("Practise what you missed")
    candidate.sees_heading("Retry 1 of 2")
    assert candidate.work_through(2) == [stems[1], blank]


@pytest.mark.parametrize("route", ["index", "mocks", "mock/sea", "mock/land", "progress"])
def test_a_running_mock_is_shown_and_can_be_discarded(candidate, route):
    candidate.start_mock()
    candidate.mark_in_mock("Yes")
    address = candidate.page.url
    candidate.open(route)
    candidate.sees("SEA · Mock in progress")
    discard(candidate)
    candidate.open("review")
    expect(candidate.page.get_by_label("Unseen 38")).to_be_visible()
    candidate.page.goto(address)
    candidate.sees("This mock was discarded")


@pytest.mark.parametrize("is_opened", [False, True])
def test_an_expired_mock_has_its_result_until_it_is_discarded(candidate, is_opened):
    page = candidate.page
    page.clock.set_fixed_time(NOON)
    candidate.start_mock()
    candidate.mark_in_mock("Yes", "Yes", "No")
    candidate.open("progress")
    candidate.sees("Mock in progress")
    page.clock.set_fixed_time(LATER)
    page.reload()
    expect(candidate.figure("Accuracy")).to_have_text("66%")
    expect(page.locator(".open-mock")).to_contain_text("2 of 5 correct.")
    if is_opened:
        candidate.follow("See the results")
        sees_result(candidate, "Below the target", "Time ran out. 2 of 5 correct.")
        candidate.open("review")
        expect(page.get_by_label("Unseen 40")).to_be_visible()
        page.go_back()
    discard(candidate)
    candidate.open("progress")
    candidate.sees("Answer a question, and your progress will show here.")
    candidate.open("review")
    expect(page.get_by_label("All 38")).to_be_visible()


@pytest.mark.parametrize("ending", ["expires", "is opened late", "is discarded"])
def test_a_stale_device_does_not_beat_the_real_finish(page, other_page, exam_site, ending):
    stale, real = (Learner(each, exam_site["http"]) for each in (page, other_page))
    page.clock.set_fixed_time(NOON)
    other_page.clock.set_fixed_time(NOON + timedelta(minutes=2))
    stale.start_mock()
    stale.mark_in_mock("Yes", "No")
    address = page.url
    take_backup(real, stale)
    other_page.goto(address)
    real.press("Back")
    real.mark_in_mock(*["Yes"] * 4)
    real.press("Submit")
    real.sees_heading("Target met")

    page.clock.set_fixed_time(LATER)
    if ending == "is opened late":
        page.goto(address)
        sees_result(stale, "Below the target", "Time ran out. 1 of 5 correct.")
    elif ending == "is discarded":
        stale.open("mock/sea")
        discard(stale)
    take_backup(real, stale)
    take_backup(stale, real)
    for learner in (stale, real):
        sees_everywhere(learner, "sea", "5 of 5 correct.")
        expect(learner.figure("Time used")).to_contain_text("2:0")
        learner.open("progress")
        expect(learner.figure("Accuracy")).to_have_text("100%")
    assert mock_events(stale) == mock_events(real)


def test_devices_that_stored_one_mock_under_the_same_ids_agree(page, other_page, tmp_path, origin):
    site = Site(tmp_path, origin)
    site.publish(rocks(2))
    deadline = event(600, "", "")["time"]
    start = event(0, "m", "mock", exam="land", questions=["rocks-0", "rocks-1"], deadline=deadline)
    first = event(1, "m", "pick", question="rocks-0", options=["no"], ms=1)
    mended = [
        event(2 + n, "m", "pick", question=f"rocks-{n}", options=["yes"], ms=1) for n in (0, 1)
    ]

    def ended(number, picks):
        answers = [
            event(number, "m", "answer", id=f"m {x['question']}")
            | {name: x[name] for name in ("question", "options")}
            for x in picks
        ]
        return [*answers, event(number, "m", "submit", id="m~submit")]

    stale = site.learner(page, [start, first, *ended(600, [first])])
    real = site.learner(other_page, [start, first, *mended, *ended(60, mended)])
    sees_everywhere(stale, "land", "0 of 2 correct.")
    take_backup(real, stale)
    take_backup(stale, real)
    for learner in (stale, real):
        sees_everywhere(learner, "land", "2 of 2 correct.")
        expect(learner.figure("Time used")).to_have_text("1:00")
    assert mock_events(stale) == mock_events(real)


def test_devices_that_stored_one_paper_under_the_same_ids_agree(page, other_page, tmp_path, origin):
    site = Site(tmp_path, origin)
    site.publish(rocks(2))

    def marked(number, *options):
        start = event(number, "p", "start", id="p", quiz=":paper", questions=["rocks-0", "rocks-1"])
        return [start] + [
            event(number, "p", "answer", id=f"p rocks-{n}", question=f"rocks-{n}", options=[option])
            for n, option in enumerate(options)
        ]

    first = site.learner(page, marked(1, "yes"))
    second = site.learner(other_page, marked(2, "no", "no"))
    take_backup(first, second)
    take_backup(second, first)
    for learner in (first, second):
        learner.page.goto(learner.address.format("review") + "#/session/p")
        expect(learner.page.locator("#summary")).to_contain_text("1 of 2 correct.")
    assert mock_events(first) == mock_events(second)
