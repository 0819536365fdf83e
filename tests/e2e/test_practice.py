import re
from urllib.parse import parse_qs, urlparse

from playwright.sync_api import expect


def test_a_session_from_an_exam_then_from_what_was_missed(candidate):
    page = candidate.page
    candidate.open("review")
    expect(page.get_by_label("Unseen 38")).to_be_visible()  # Five of the 43 are kept for the mock.
    page.get_by_label("Missed").check()
    expect(page.get_by_role("button", name="Start")).to_be_disabled()
    candidate.practise(4, "SEA", "Unseen")
    stems = candidate.work_through(2, wrong=2)
    assert len(set(stems)) == 4
    assert not any("rocks" in stem for stem in stems)
    expect(candidate.status).to_have_text("2 of 4 correct.")
    candidate.practise(9, "Missed")
    assert set(candidate.work_through(2)) == set(stems[2:])
    candidate.follow("Practise more")
    expect(page.get_by_label("Missed 0")).to_be_visible()
    expect(page.get_by_label("Unseen 34")).to_be_visible()


def test_a_topic_page_leads_to_practice_in_that_topic(candidate):
    candidate.open("topics/rocks")
    candidate.follow("Practise a few")
    expect(candidate.status).to_have_text("3 questions")
    candidate.press("Start")
    assert all("rocks" in stem for stem in candidate.work_through(3))


def test_flags_and_notes_last_and_a_note_waits_for_the_answer(candidate):
    page = candidate.page
    candidate.open("quiz/rocks")
    candidate.press("Flag")
    page.get_by_text("Add a note").click()
    page.keyboard.type("Think of <b>granite</b>")
    candidate.practise(5, "Flagged")
    candidate.sees_heading("Question 1 of 1")
    page.reload()
    expect(page.get_by_role("button", name="Flag")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Your note")).to_be_hidden()
    candidate.answer("Yes")
    expect(page.get_by_label("Your note")).to_be_visible()
    expect(page.get_by_label("Your note")).to_have_value("Think of <b>granite</b>")


def test_feedback_links_to_the_notes_and_to_a_prefilled_report(candidate):
    candidate.open("quiz/rocks")
    candidate.answer("No")
    report = candidate.page.get_by_role("link", name="Report a problem").get_attribute("href")
    assert parse_qs(urlparse(report).query) == {
        "title": ["rocks-0"],
        "body": ["Is rocks fact 0x so?"],
    }
    candidate.follow("Read the notes")
    candidate.sees("Take the quiz")


def test_shortcuts_and_their_help_sheet(candidate):
    page, keys = candidate.page, candidate.page.keyboard
    candidate.open("quiz/rocks")
    position = candidate.order().index("No") + 1
    keys.press(str(position))
    expect(candidate.option("No")).to_be_checked()
    keys.press(f"Shift+Digit{position}")
    expect(page.locator("input:checked")).to_have_count(0)
    expect(page.locator(".choice .prose", has_text="No")).to_have_css(
        "text-decoration-line", "line-through"
    )
    for key in ("abc"[position - 1], "s", "ArrowRight", "ArrowLeft"):
        keys.press(key)
    expect(candidate.status).to_be_empty()
    keys.press("Enter")
    expect(candidate.status).to_contain_text("Incorrect")
    keys.press("Enter")
    expect(page.get_by_role("heading", name="Question 2 of 3")).to_be_focused()

    keys.press("?")
    page.get_by_role("dialog").get_by_label("Use single-key shortcuts").uncheck()
    keys.press("Escape")
    expect(page.get_by_role("heading", name="Question 2 of 3")).to_be_focused()
    keys.press("1")
    expect(page.locator("input:checked")).to_have_count(0)

    candidate.open("progress")
    expect(page.locator("section", has_text="Sure, but wrong")).to_contain_text("rocks fact 0x")
    candidate.follow("Try again (1)")
    candidate.sees_heading("Retry 1 of 1")


def test_progress_shows_a_percentage_from_the_first_answer_and_charts_as_text(candidate):
    page = candidate.page
    page.clock.install(time="2027-03-01T12:00:00")
    candidate.open("progress")
    candidate.sees("Answer a question, and your progress will show here.")
    candidate.open("quiz/rocks")
    candidate.answer("Yes")
    candidate.open("progress")
    expect(candidate.figure("Accuracy")).to_have_text("100%")
    candidate.sees("Too early to tell")
    candidate.open("quiz/rocks")
    candidate.answer_all("No", "No")
    candidate.open("progress")
    expect(candidate.figure("Accuracy")).to_have_text("33%")
    expect(candidate.figure("Coverage")).to_have_text("15%")  # Of the 19 in LAND.
    expect(page.locator("section", has_text="Weakest topics")).to_contain_text("Practise 2 missed")
    for title, value in (("Trend", "33%"), ("Activity", "3")):
        section = page.locator("section", has=page.get_by_role("heading", name=title))
        section.get_by_text("Show as a table").click()
        expect(section.get_by_role("cell").last).to_have_text(value)
        expect(section.get_by_role("img")).to_have_accessible_name(re.compile("studied"))


def test_progress_opens_on_an_exam_that_has_answers(candidate):
    candidate.open("index")
    candidate.page.get_by_label("SEA", exact=True).check()
    candidate.press("Make my plan")
    for topic, exam in (("rocks", "LAND"), ("tides", "SEA")):
        candidate.open(f"quiz/{topic}")
        candidate.answer("Yes")
        candidate.open("progress")
        expect(candidate.page.get_by_label(exam, exact=True)).to_be_checked()
        expect(candidate.figure("Accuracy")).to_have_text("100%")


def test_start_gives_way_on_a_phone_while_a_code_is_typed(candidate):
    page = candidate.page
    page.set_viewport_size({"width": 390, "height": 844})
    candidate.open("review")
    page.get_by_label("The code on your paper").fill("5T40")
    expect(page.get_by_role("button", name="Start")).to_be_hidden()
    page.get_by_label("Unseen").check()
    expect(page.get_by_role("button", name="Start")).to_be_visible()


def test_search_finds_notes_and_questions_but_no_answer(candidate):
    page = candidate.page
    candidate.open("search")
    box = page.get_by_role("searchbox")
    box.fill("secret")
    expect(candidate.status).to_have_text("Nothing has all of those words.")
    box.fill("FACT tides")
    expect(candidate.status).to_have_text("21 results; the first 15 are shown")  # Three are held.
    box.fill("")
    box.press_sequentially("new moo")
    candidate.follow("Spring tides")
    expect(page.get_by_role("heading", name="Spring tides")).to_be_in_viewport()
    page.go_back()
    expect(box).to_have_value("new moo")
