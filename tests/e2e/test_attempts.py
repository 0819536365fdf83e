"""An attempt at a quiz keeps its questions, and can be taken up again."""

import pytest
from playwright.sync_api import expect

from tests.e2e.changing_course import Site, event, keyed, rocks, sees_result, without
from tests.e2e.exam_course import question
from tests.e2e.learner import Learner


@pytest.fixture
def site(tmp_path, origin):
    return Site(tmp_path, origin)


def early_attempt(*options):
    """As format 1 first stored one: with no record of its questions."""
    return [event(0, "s", "start", quiz="rocks")] + [
        event(at + 1, "s", "answer", question=f"rocks-{at}", options=[option])
        for at, option in enumerate(options)
    ]


def test_a_finished_attempt_stands_and_new_questions_are_offered(site, page):
    site.publish(rocks(3))
    learner = site.learner(page)
    learner.open("quiz/rocks")
    learner.answer_all("Yes", "Yes", "No")
    site.publish([question("rocks", 8), *rocks(4)])
    learner.open("index")
    learner.sees("3 of 5 seen")
    expect(page.get_by_text("Continue studying")).to_have_count(0)
    learner.open("quiz/rocks")
    page.reload()  # The host lets a browser keep the page.
    sees_result(learner, "Passed", "2 of 3 correct.")
    learner.press("Answer 2 new questions")
    assert learner.work_through(1, wrong=1) == ["Is rocks fact 8x so?", "Is rocks fact 3x so?"]
    sees_result(learner, "Session complete", "1 of 2 correct. Your full attempt scored 2 of 3")
    expect(page.get_by_role("button", name="new question")).to_have_count(0)
    learner.press("Start again")
    learner.sees_heading("Question 1 of 5")


def test_an_attempt_stands_when_held_questions_are_released_or_others_are_held(site, page):
    site.publish(rocks(4), questions=2, hold_back=True)
    learner = site.learner(page)
    learner.open("quiz/rocks")
    learner.answer_all("Yes", "Yes")
    site.publish(rocks(6), questions=3, hold_back=True)
    page.reload()
    sees_result(learner, "Passed", "2 of 2 correct.")
    learner.open("mock/land")
    learner.press("Release them for practice")
    learner.press("Release", exact=True)
    learner.open("quiz/rocks")
    sees_result(learner, "Passed", "2 of 2 correct.")
    learner.sees("Answer 4 new questions")


def test_a_skipped_question_that_gets_its_key_is_offered_as_new(site, page):
    site.publish([keyed(question("rocks", 5)), *rocks(1)])
    learner = site.learner(page)
    learner.open("quiz/rocks")
    learner.press("Skip")
    learner.answer_all("Yes")
    site.publish([question("rocks", 5), *rocks(1)])
    page.reload()
    sees_result(learner, "Passed", "1 of 1 correct.")
    learner.sees("Answer 1 new question")


def test_an_attempt_is_regraded_by_a_new_key_but_not_by_a_removed_option(site, page):
    site.publish(rocks(4))
    learner = site.learner(page)
    learner.open("quiz/rocks")
    learner.answer_all("Yes", "No", "No", "Yes")
    first, second, third, _ = rocks(4)
    site.publish([first, without(second, "no"), keyed(third, "no")])
    page.reload()
    sees_result(learner, "Passed", "2 of 3 correct.")
    learner.sees("1 question has since been removed")
    learner.press("2 · Incorrect")
    learner.sees("An option that you chose has since been removed.")
    learner.open("progress")
    expect(learner.figure("Accuracy")).to_have_text("66%")


def test_a_right_answer_stays_right_when_one_of_its_options_is_removed(site, page):
    both = [keyed(item, "yes", "maybe") for item in rocks(3)]
    site.publish(both)
    learner = site.learner(page)
    learner.open("quiz/rocks")
    learner.answer_all("Yes+Maybe", "No+Maybe", "Yes+Maybe")
    site.publish([*both[:2], keyed(both[2], "yes")])
    page.reload()
    sees_result(learner, "Below the pass mark", "1 of 3 correct.")
    site.publish([without(item, "maybe") for item in both])
    page.reload()
    sees_result(learner, "Below the pass mark", "1 of 3 correct.")
    learner.sees("1 · Correct")
    learner.open("progress")
    expect(learner.figure("Accuracy")).to_have_text("33%")


def test_an_attempt_with_no_record_gets_one_when_it_is_next_opened(site, page):
    site.publish(rocks(3))
    learner = site.learner(page, early_attempt("yes", "yes", "no"))
    learner.open("quiz/rocks")
    sees_result(learner, "Passed", "2 of 3 correct.")
    site.publish(rocks(5))
    page.reload()
    sees_result(learner, "Passed", "2 of 3 correct.")
    learner.sees("Answer 2 new questions")


def test_an_attempt_with_no_record_that_was_half_done_goes_on(site, page):
    site.publish(rocks(5))
    learner = site.learner(page, early_attempt("yes", "yes", "yes"))
    learner.open("index")
    learner.follow("Continue studying")
    learner.sees_heading("Question 4 of 5")


def test_a_quiz_that_was_only_opened_elsewhere_hides_no_attempt(site, page):
    site.publish(rocks(3))
    learner = site.learner(page, [*early_attempt("yes"), event(9, "other", "start", quiz="rocks")])
    learner.open("quiz/rocks")
    learner.sees_heading("Question 2 of 3")


def test_a_retry_tells_what_an_attempt_with_no_record_held(site, page):
    site.publish(rocks(5))
    retry = event(8, "r", "start", quiz="rocks", questions=["rocks-2"])
    answer = event(9, "r", "answer", question="rocks-2", options=["yes"])
    learner = site.learner(page, [*early_attempt("yes", "yes", "no"), retry, answer])
    learner.open("quiz/rocks")
    sees_result(learner, "All cleared", "Your full attempt scored 2 of 3")
    learner.sees("Answer 2 new questions")


def test_an_attempt_with_no_record_stands_after_a_later_release(site, page):
    site.publish(rocks(4), questions=2, hold_back=True)
    topic = (site.folder / "out/site/quiz/rocks.html").read_text("utf-8")
    asked = [int(part[0]) for part in topic.split('"id":"rocks-')[1:] if '"held"' not in part]
    stored = [
        event(0, "s", "start", quiz="rocks"),
        *(event(n + 1, "s", "answer", question=f"rocks-{n}", options=["yes"]) for n in asked),
        event(9, "", "setting", name="released land", value="yes"),
    ]
    learner = site.learner(page, stored)
    learner.open("quiz/rocks")
    sees_result(learner, "Passed", "2 of 2 correct.")
    learner.sees("Answer 2 new questions")


@pytest.mark.parametrize("is_drawn", [False, True], ids=["topic", "drawn"])
def test_a_retry_holds_only_wrong_answers_and_the_attempt_goes_on_after_it(candidate, is_drawn):
    if is_drawn:
        candidate.practise(14)
    else:
        candidate.open("quiz/waves")
    candidate.answer_all("No", "Yes", "No")
    candidate.press("Results")
    candidate.press("Retry missed (2)")
    candidate.work_through(2)
    expect(candidate.page.locator("#summary")).to_have_text("2 of 2 correct.")
    again = Learner(candidate.page.context.new_page(), candidate.address)
    again.page.goto(candidate.page.url)
    again.press("Finish your attempt (11 left)")
    again.sees_heading("Question 4 of 14")
    again.answer("Yes")
    again.open("index")
    again.follow("Continue studying")
    again.sees_heading("Question 5 of 14")


def test_home_leads_back_to_a_half_done_attempt_once_its_retry_is_over(candidate):
    candidate.practise(5)
    candidate.answer_all("No")
    candidate.press("Results")
    candidate.press("Retry missed (1)")
    candidate.work_through(1)
    candidate.open("index")
    candidate.follow("4 questions left")
    candidate.sees_heading("Question 2 of 5")


def test_a_question_that_is_given_twice_is_asked_once(site, page):
    copies = [question("rocks", 0) | {"id": f"copy-{n}"} for n in range(3)]
    site.publish([*copies, *rocks(3)])
    learner = site.learner(page)
    learner.open("mock/land")
    expect(learner.figure("Questions")).to_have_text("3")
    expect(page.get_by_text("short of questions")).to_have_count(0)
    learner.press("Start the mock")
    assert len(set(learner.mark_in_mock("No", "No", "No"))) == 3
    learner.press("Submit")
    learner.sees_heading("Below the target")
    learner.practise(9, "Missed")
    assert len(set(learner.work_through(3))) == 3
    learner.open("review")
    expect(page.get_by_label("Missed 0")).to_be_visible()
    learner.open("quiz/rocks")
    assert len(set(learner.work_through(3))) == 3
    sees_result(learner, "Passed", "3 of 3 correct.")
