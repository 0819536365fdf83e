"""A question on its own page, and on its topic's."""

import pytest
from playwright.sync_api import expect

from tests.e2e.exam_course import question, write_bank, write_course
from tests.e2e.learner import Learner, build
from tests.support import picture, rendered


def test_a_question_from_search_is_answered_there_and_counts(learner):
    page = learner.page
    learner.open("search")
    page.get_by_role("searchbox").fill("planet")
    learner.follow("Which planet is nearest")
    expect(learner.option("Venus")).to_be_enabled()
    expect(page.get_by_text("88 days")).to_have_count(0)
    learner.answer("Venus")
    expect(learner.status).to_contain_text("Incorrect")
    learner.sees("88 days")
    page.reload()
    expect(learner.option("Venus")).to_be_checked()
    learner.press("Next")
    learner.sees_heading("Question 2 of 4")
    page.locator("section", has_text="Similar").get_by_role("link", name="Which planet").click()
    learner.answer("Mercury")
    learner.open("progress")
    expect(learner.figure("Accuracy")).to_have_text("50%")


def test_looking_at_the_answer_is_not_answering(candidate):
    candidate.open("questions/rocks-0")
    candidate.press("Show answer")
    candidate.sees("A secret about rocks")
    expect(candidate.option("Yes")).to_be_disabled()
    candidate.open("progress")
    candidate.sees("Answer a question, and your progress will show here.")


def test_answering_one_leaves_a_half_done_quiz_to_continue(candidate):
    candidate.open("quiz/waves")
    candidate.answer("Yes")
    candidate.open("questions/rocks-0")
    candidate.answer("Yes")
    candidate.open("index")
    candidate.follow("Continue studying")
    candidate.sees_heading("Question 2 of 14")


def test_without_script_the_answer_is_folded(browser, exam_site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(exam_site["http"].format("questions/rocks-0"))
        expect(page.get_by_text("Is rocks fact 0x so?")).to_be_visible()
        expect(page.get_by_text("A secret")).to_be_hidden()
        page.get_by_text("Show answer").click()
        expect(page.get_by_text("A secret")).to_be_visible()


def test_a_key_of_which_any_option_will_do_says_or(project):
    options = [{"text": text, "correct": text != "4"} for text in "234"]
    either = {"id": "prime", "stem": "Name a prime.", "options": options, "shuffle": False}
    write_bank(project, "sums", [either | {"any": True}, either | {"id": "all", "stem": "Primes?"}])
    files = rendered(only="site")
    assert b"Answer: A or B" in files["site/questions/prime.html"]
    assert b"Answer: A, B" in files["site/questions/all.html"]


def test_a_topic_lists_and_counts_a_copy_once(project):
    first = question("rocks", 0)
    write_bank(project, "rocks", [first, first | {"id": "again"}, question("rocks", 1)])
    files = rendered(only="site")
    page = files["site/topics/rocks.html"].decode()
    assert (page.count("Is rocks fact 0x so?"), "<span>2 questions" in page) == (1, True)
    assert b"Question 1 of 2" in files["site/questions/again.html"]
    assert b"3 questions" not in files["site/index.html"]


def test_a_topic_shows_held_questions_once_they_are_released(candidate):
    page, cards = candidate.page, candidate.page.locator("article.card")
    candidate.open("topics/tides")
    candidate.sees("3 more are kept")
    expect(cards).to_have_count(21)
    assert page.locator("main").inner_html().count("Is tides fact") == 21
    candidate.open("mock/sea")
    candidate.press("Release them")
    candidate.press("Release", exact=True)
    page.go_back()
    expect(cards).to_have_count(24)
    expect(page.get_by_text("more are kept")).to_have_count(0)
    expect(cards.last.get_by_text("A secret")).to_be_hidden()
    cards.last.get_by_role("link", name="Open Question 24").click()
    candidate.answer("Yes")


@pytest.mark.parametrize("address", ["site/{}.html", "offline/study.html#/{}"])
def test_a_held_question_that_was_met_is_shown_alone_with_its_picture(page, tmp_path, address):
    write_course(tmp_path)
    (tmp_path / "content/banks/moon.png").write_bytes(picture())
    shown = {"exhibit": "![The moon](moon.png)"}
    write_bank(tmp_path, "tides", [question("tides", n) | shown for n in range(24)])
    out = build(tmp_path, tmp_path / "out")
    listed = (out / "site/topics/tides.html").read_text("utf-8")
    held = next(n for n in range(24) if f"fact {n}x" not in listed)
    learner = Learner(page, f"{out.as_uri()}/{address}")
    learner.open(f"questions/tides-{held}")
    expect(page.get_by_alt_text("The moon")).to_have_js_property("naturalWidth", 40)
    learner.answer("Yes")
    learner.open("topics/tides")
    learner.sees("2 more are kept")
    card = page.locator("article.card").last
    expect(card).to_contain_text(f"fact {held}x")
    expect(card.get_by_alt_text("The moon")).to_have_js_property("naturalWidth", 40)
