"""The day's plan and the mock's draw, over simulated weeks; then the home page that shows them."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.e2e.exam_course import question, write_bank, write_course
from tests.e2e.learner import Learner, build

MORNING = datetime(2027, 3, 1, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("days_left", "missed"), [(21, []), (21, [3, 4, 5, 6]), (45, [10, 30]), (10, []), (8, [0])]
)
def test_following_the_plan_finishes_early_with_no_review_past_the_exam(core, days_left, missed):
    days = core("m.followPlan(data)", {"daysLeft": days_left, "missed": missed})
    assert days[days_left - 4]["unseen"] == 0
    assert all(day["latestDue"] <= days_left for day in days[:-1])
    assert all(day["left"] == 0 for number, day in enumerate(days) if number not in missed)
    assert {topic for day in days for topic in day["topics"]} == {"t0", "t1", "t2", "t3", "t4"}
    assert any(day["hasMock"] for day in days)
    assert (days[-1]["due"], days[-1]["fresh"]) == (0, 0)


def test_missed_days_are_spread_over_the_rest(core):
    steady, lapsed = (
        core("m.followPlan(data)", {"daysLeft": 21, "missed": missed}) for missed in ([], [1, 2, 3])
    )
    assert steady[4]["fresh"] < lapsed[4]["fresh"] < 1.5 * steady[4]["fresh"]


@pytest.mark.parametrize(("days_left", "missed"), [(1, []), (3, []), (12, []), (30, range(8, 22))])
def test_a_day_is_two_hours_at_most_and_the_plan_says_what_is_left_out(core, days_left, missed):
    days = core("m.followPlan(data)", {"daysLeft": days_left, "missed": [*missed], "mocks": 30})
    assert 118 <= max(day["minutes"] for day in days) <= 120
    assert all(day["left"] == 0 for number, day in enumerate(days) if number not in missed)
    foreseen = days[max(missed, default=-1) + 1]["unreached"]
    assert foreseen == pytest.approx(days[-1]["unseen"], rel=0.1)


def test_a_plan_that_fits_leaves_nothing_out(core):
    days = core("m.followPlan(data)", {"daysLeft": 21, "missed": []})
    assert {day["unreached"] for day in days} == {0}


@pytest.mark.parametrize(("days_left", "most"), [(None, 60), (41, 120)])
def test_a_long_backlog_of_reviews_is_worked_off_a_day_at_a_time(core, days_left, most):
    away = """(() => {
      const learner = m.learner({ mocks: 20, daysLeft: data });
      for (const entry of learner.study().open()) learner.answer(entry, true);
      learner.today += 40;
      return m.planFor(learner.study());
    })()"""
    plan = core(away, days_left)
    assert most - 2 <= plan["minutes"] <= most
    assert plan["due"] + plan["putOff"] == 1200


def test_what_fits_goes_by_weight_and_weakness(core):
    drawn = """(() => {
      const learner = m.learner({ counts: [24, 24, 6, 6], mocks: 30, daysLeft: 2 });
      for (const [topic, isRight] of data) {
        const entries = learner.study().open([topic]).slice(0, 8);
        for (const entry of entries) learner.answer(entry, isRight);
      }
      learner.today += 1;
      const asked = m.plannedQuestions(learner.study(), "seed");
      return learner.study().matching(asked, "unseen").map((entry) => entry.topic.id);
    })()"""
    even = Counter(core(drawn, []))
    assert even["t0"] == pytest.approx(4 * even["t2"], abs=3)
    uneven = Counter(core(drawn, [["t0", True], ["t1", False], ["t2", False]]))
    assert uneven["t1"] > 5 * uneven["t0"] > 0
    assert uneven["t2"] > max(uneven["t0"], uneven["t3"])


def test_a_mock_that_is_not_sat_stays_on_offer_and_does_not_stall_the_plan(core):
    days = core("m.followPlan(data)", {"daysLeft": 15, "missed": [], "shunsMocks": True})
    assert [day["hasMock"] for day in days] == [False, *[True] * 14, False]
    assert days[11]["unseen"] == 0


def test_home_offers_a_missed_mock_until_it_is_sat(candidate):
    page, offer = candidate.page, candidate.page.get_by_role("link", name="Sit a mock exam")
    page.clock.set_system_time(MORNING)
    candidate.open("index")
    page.get_by_label("SEA").check()
    page.get_by_label("Exam date").fill("2027-03-15")
    candidate.press("Make my plan")
    expect(offer).to_be_visible()
    page.clock.set_system_time(MORNING + timedelta(days=2))
    page.reload()
    candidate.sees("Carried over")
    offer.click()
    candidate.press("Start the mock")
    candidate.mark_in_mock(*["Yes"] * 5)
    candidate.press("Submit")
    candidate.sees_heading("Target met")
    candidate.open("index")
    candidate.sees("12 days to")
    expect(offer).to_have_count(0)


def test_an_exam_tomorrow_gets_a_plan_that_can_be_done(page, tmp_path):
    write_bank(write_course(tmp_path), "rocks", [question("rocks", n) for n in range(250)])
    site = build(tmp_path, tmp_path / "out", "--only", "site") / "site"
    learner = Learner(page, site.as_uri() + "/{}.html")
    page.clock.set_system_time(MORNING)
    learner.open("index")
    page.get_by_label("LAND").check()
    page.get_by_label("Exam date").fill("2027-03-02")
    learner.press("Make my plan")
    for words in ("About 120 minutes", "96 new questions", "About 168 questions will stay unseen"):
        learner.sees(words)
    learner.follow("Start today’s plan")
    learner.sees_heading("Question 1 of 96")


def test_copies_are_counted_and_asked_once(page, tmp_path):
    copies = [question("rocks", n) | {"id": f"copy-{n}"} for n in range(3)]
    write_bank(write_course(tmp_path), "waves", copies)
    site = build(tmp_path, tmp_path / "out", "--only", "site") / "site"
    learner = Learner(page, site.as_uri() + "/{}.html")
    learner.open("questions/copy-0")
    learner.answer("No")
    learner.open("index")
    page.get_by_label("LAND").check()
    learner.press("Make my plan")
    learner.sees("2 new questions")
    learner.sees("1 of 3 seen")
    learner.open("review")
    for name in ("All 3", "Unseen 2", "Missed 1"):
        expect(page.get_by_label(name)).to_be_visible()


def test_mocks_follow_the_weights_and_repeat_nothing_until_they_must(core):
    sit = "[m.learner({})].flatMap((x) => [1, 2, 3, 4, 5, 6].map(() => x.sitMock(() => true)))"
    mocks = [mock["questions"] for mock in core(sit, None)]
    for questions in mocks:
        counts = Counter(question[:2] for question in set(questions))
        assert counts == {"t0": 18, "t1": 15, "t2": 13, "t3": 8, "t4": 6}
    assert len({question for questions in mocks[:5] for question in questions}) == 300


def test_a_learner_sets_a_date_and_follows_the_plan(candidate):
    page = candidate.page
    page.clock.set_system_time(MORNING)
    candidate.open("index")
    expect(page.get_by_role("link", name="Start studying")).to_be_visible()  # Nothing is blocked.
    page.get_by_label("SEA").check()
    page.get_by_label("Exam date").fill("2027-03-31")
    candidate.press("Make my plan")
    expect(page.get_by_role("heading", name="Today’s plan")).to_be_focused()
    for words in ("SEA · 30 days to Mar 31", "10 new questions", "About 14 minutes", "Read: Tides"):
        candidate.sees(words)

    candidate.follow("Start today’s plan")
    first = candidate.stem()
    candidate.answer_all("No")
    candidate.open("index")
    candidate.follow("Continue today’s plan")
    candidate.sees_heading("Question 2 of 10")
    assert not any("rocks" in stem for stem in [first, *candidate.work_through(9)])
    candidate.follow("Back to home")
    candidate.follow("Read: Tides")
    candidate.sees("The sea rises twice a day.")
    candidate.open("index")
    candidate.sees_heading("Done for today")

    page.clock.set_system_time(MORNING + timedelta(days=1))
    page.reload()
    candidate.sees("1 question due for review")
    candidate.follow("Start today’s plan")
    assert candidate.stem() == first

    page.clock.set_system_time(MORNING + timedelta(days=31))
    candidate.open("index")
    candidate.sees("The date that you gave has passed.")
