import shutil

from playwright.sync_api import expect

from tests.e2e.learner import Learner

ALL_RIGHT = ("Mercury", "Two+Seven", "Red", "Both A and B")


def test_quiz_by_mouse_with_feedback_for_each_option(learner):
    page = learner.page
    learner.open("index")
    page.get_by_role("link", name="Quiz: Basics").click()
    question = page.get_by_role("group", name="Which planet is nearest the Sun?")
    expect(question.get_by_role("radio")).to_have_count(4)
    expect(page.get_by_text("It is second.")).to_have_count(0)

    learner.answer("Venus")
    letter = "ABCD"[learner.order().index("Mercury")]
    expect(learner.status).to_have_text(f"Incorrect. The answer is {letter}.")
    expect(page.locator(".option", has_text="Venus")).to_contain_text("Your answer: wrong")
    expect(page.locator(".option", has_text="Mercury")).to_contain_text("Right answer")
    for text in ("It is second.", "It is fourth.", "88 days", "hottest planet", "shorter years"):
        expect(page.get_by_text(text)).to_be_visible()

    learner.press("Next")
    expect(page.get_by_role("checkbox")).to_have_count(4)
    expect(page.get_by_text("Choose 2.")).to_be_visible()
    learner.answer_all(*ALL_RIGHT[1:])
    learner.sees_heading("Passed")
    expect(learner.status).to_have_text("2 of 3 correct. The pass mark is 60%.")
    expect(page.get_by_text("1 unscored question is not counted.")).to_be_visible()


def test_quiz_by_keyboard_alone(learner):
    page, keys = learner.page, learner.page.keyboard

    def reach(target, key):
        for _ in range(20):
            if target.evaluate("node => node === document.activeElement"):
                assert target.evaluate("node => getComputedStyle(node).outlineStyle") != "none"
                return
            keys.press(key)
        raise AssertionError(f"{target} cannot be reached with {key}")

    learner.open("quiz/basics")
    for number, answer in enumerate(ALL_RIGHT, 1):
        learner.sees_heading(f"Question {number} of 4")
        reach(page.locator("input").first, "Tab")
        for text in sorted(answer.split("+"), key=learner.order().index):
            reach(learner.option(text), "Tab" if "+" in answer else "ArrowDown")
            keys.press("Space")
        expect(learner.status).to_be_empty()  # An arrow key never submits.
        reach(page.get_by_role("button", name="Check"), "Tab")
        keys.press("Enter")
        expect(page.get_by_role("button", name="Next")).to_be_focused()
        keys.press("Enter")
    expect(page.get_by_role("heading", name="Passed")).to_be_focused()
    expect(learner.status).to_contain_text("3 of 3 correct.")


def test_reload_keeps_the_answers_the_order_and_the_score(learner):
    learner.open("quiz/basics")
    order = learner.order()
    learner.answer("Venus")
    assert learner.order() == order
    learner.page.reload()
    expect(learner.option("Venus")).to_be_checked()
    expect(learner.status).to_contain_text("Incorrect")
    assert learner.order() == order

    learner.press("Next")
    learner.answer_all("Two+Nine", "Red", "Both A and B")
    learner.page.reload()
    learner.sees_heading("Below the pass mark")
    expect(learner.status).to_contain_text("1 of 3 correct.")


def test_home_page_continues_where_the_learner_stopped(learner):
    learner.open("quiz/odd-text")
    learner.answer("<div>")
    learner.open("index")
    learner.page.get_by_role("link", name="Continue studying").click()
    learner.sees_heading("Question 2 of 3")


def test_retry_missed_asks_only_those_and_keeps_the_full_score(learner):
    learner.open("quiz/basics")
    learner.answer_all("Mercury", "Seven+Nine", "Green", "Bus")
    learner.press("Retry missed (2)")
    learner.sees_heading("Retry 1 of 2")
    learner.answer_all("Two+Seven", "Both A and B")
    learner.sees_heading("All cleared")
    expect(learner.status).to_have_text("2 of 2 correct. Your full attempt scored 1 of 3 (33%).")


def test_each_attempt_is_clean_and_shuffled_without_moving_the_key(page, site_url):
    learner = Learner(page, site_url + "/{}.html")
    learner.open("quiz/basics")
    learner.answer_all("Mars", "Four+Nine", "Red", "Bus")
    orders = set()
    for _ in range(12):  # Twelve equal orders of six would be a 1 in 360 million chance.
        learner.press("Start again")
        expect(page.locator("input:checked, .tag")).to_have_count(0)
        orders.add(tuple(learner.order()))
        learner.answer("Mercury")
        expect(learner.status).to_have_text("Correct")
        learner.press("Results")
    assert len(orders) > 1
    assert {order[-1] for order in orders} == {"None of the above"}
    learner.press("Which has wheels?")
    assert learner.order() == ["Bicycle", "Bus", "Both A and B"]


def test_an_unscored_question_says_why_and_calls_nothing_wrong(learner):
    learner.open("quiz/odd-text")
    learner.press("Skip")
    learner.press("Skip")
    expect(learner.page.get_by_text("Unscored. It asks for a different number")).to_be_visible()
    learner.answer("Iron", "Copper")
    expect(learner.status).to_have_text("Not scored.")
    expect(learner.page.locator(".is-wrong, .is-right")).to_have_count(0)
    learner.press("Next")
    learner.sees_heading("Not finished yet")
    expect(learner.status).to_contain_text("0 of 2 correct.")


def test_check_needs_a_choice_and_a_double_click_skips_no_feedback(learner):
    learner.open("quiz/basics")
    learner.press("Check")
    expect(learner.status).to_have_text("Choose an answer first.")
    learner.answer("Mercury")
    learner.page.get_by_role("button", name="Next").dispatch_event("click", {"detail": 2})
    learner.sees_heading("Question 1 of 4")


def test_previous_and_next_topic(learner):
    learner.open("quiz/basics")
    learner.page.get_by_role("link", name="Next topic").click()
    learner.sees_heading("Odd </title> text")
    learner.page.get_by_role("link", name="Previous topic").click()
    learner.sees_heading("Basics")
    learner.page.go_back()
    learner.sees_heading("Odd </title> text")


def test_a_quiz_and_the_offline_file_work_copied_alone_with_no_request(page, built, tmp_path):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.context.set_offline(True)
    for name, route in (("site/quiz/basics.html", ""), ("offline/study.html", "#/quiz/odd-text")):
        copy = tmp_path / name.rsplit("/")[-1]
        shutil.copy(built / name, copy)
        page.goto(copy.as_uri() + route)
        Learner(page, "").answer("<div>" if route else "Mercury")
        expect(page.get_by_role("status")).to_have_text("Correct")
    assert len([url for url in requests if not url.startswith("data:")]) == 2
