"""Pages that are left open, or come back to."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
DAY = timedelta(days=1)
RETURNS = {
    "visible": "document.dispatchEvent(new Event('visibilitychange'))",
    "focus": "dispatchEvent(new Event('focus'))",
}


def plan_for(learner, exam, date):
    learner.open("index")
    learner.page.get_by_label(exam).check()
    learner.page.get_by_label("Exam date").fill(date)
    learner.press("Make my plan")
    learner.sees_heading("Today’s plan")


@pytest.mark.parametrize("how", [*RETURNS, "left open"])
def test_home_follows_the_date(candidate, how):
    page = candidate.page
    page.clock.install(time=NOON)
    plan_for(candidate, "LAND", "2027-03-31")
    candidate.follow("Start today’s plan")
    candidate.work_through(10)
    candidate.open("index")
    candidate.sees_heading("Done for today")
    if how in RETURNS:
        page.clock.pause_at(NOON + timedelta(minutes=5))
        page.clock.set_system_time(NOON + DAY)
        page.evaluate(RETURNS[how])
    else:
        page.clock.fast_forward("24:00:00")
    candidate.sees_heading("Today’s plan")
    candidate.sees("29 days to Mar 31")


def test_a_half_filled_goal_outlasts_midnight_and_leaving(candidate):
    page, date = candidate.page, candidate.page.get_by_label("Exam date")
    page.clock.install(time=NOON)
    plan_for(candidate, "LAND", "2027-03-31")
    candidate.press("Change")
    page.get_by_label("SEA").check()
    date.fill("2027-04-09")
    page.clock.fast_forward("24:00:00")
    expect(date).to_have_attribute("min", "2027-03-02")
    expect(date).to_be_focused()
    candidate.follow("Progress")
    candidate.sees_heading("Your data")
    page.go_back()
    expect(date).to_have_value("2027-04-09")
    expect(page.get_by_label("SEA")).to_be_checked()
    candidate.press("Make my plan")
    page.reload()
    candidate.sees("SEA · 38 days")


def test_practice_and_progress_follow_the_date(candidate):
    page = candidate.page
    page.clock.install(time=NOON)
    candidate.open("quiz/rocks")
    candidate.answer("No")
    candidate.open("review")
    page.get_by_label("Due 0").check()
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_label("Due 1")).to_be_checked()
    candidate.open("progress")
    expect(candidate.figure("Day streak")).to_have_text("1")
    page.clock.fast_forward("24:00:00")
    expect(candidate.figure("Day streak")).to_have_text("0")


@pytest.mark.parametrize("name", ["Flagged", "Missed"])
def test_practice_tells_of_what_lies_outside_the_chosen_exam(candidate, name):
    candidate.open("quiz/rocks")
    candidate.press("Flag")
    candidate.answer("No")
    plan_for(candidate, "SEA", "")
    candidate.open("review")
    candidate.page.get_by_label(f"{name} 0 here, 1 elsewhere").check()
    candidate.press("Include every topic")
    expect(candidate.status).to_have_text("1 question")
    candidate.press("Start")
    candidate.sees("Is rocks fact 0x so?")


def test_practice_keeps_its_choices_on_back_and_reload(candidate):
    page = candidate.page
    chosen = ("Choose topics", "Waves", "Rocks", "Unseen")
    candidate.practise(7, *chosen)
    candidate.sees_heading("Question 1 of 7")
    for come_back in (page.go_back, page.reload):
        come_back()
        for name in chosen:
            expect(page.get_by_label(name)).to_be_checked()
        expect(page.locator("input:checked")).to_have_count(len(chosen))
        expect(candidate.status).to_have_text("7 questions")


@pytest.mark.parametrize("route", ["index", "progress", "mocks"])
def test_a_running_mock_shows_and_is_seen_to_expire(candidate, route):
    page = candidate.page
    page.clock.install(time=NOON)
    candidate.start_mock()
    candidate.mark_in_mock("Yes")
    candidate.open(route)
    candidate.sees("Mock in progress")
    page.clock.fast_forward("11:00")
    candidate.sees("time is up")
