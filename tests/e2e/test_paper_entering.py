"""Entering a paper's letters, and the mark that it gets."""

import pytest
from playwright.sync_api import expect

from tests.e2e.conftest import addresses
from tests.e2e.exam_course import question, write_bank
from tests.e2e.learner import Learner, build
from tests.e2e.paper_course import choice, code_on, enter, head_on, key_on, type_code
from tests.support import write

TEN = [question("ten", n) for n in range(10)]
PICKS = [
    choice("all", "Which are metals?", "*Iron", "Wood", "*Tin", "*Zinc", shuffle=False),
    choice("two", "Which float? Choose two.", "*Cork", "Lead", "*Oil", shuffle=False),
    choice("any", "Name a prime.", "*Two", "*Three", "Four", shuffle=False, any=True),
    choice("lone", "Which are gases?", "Salt", "*Neon", "Sand", shuffle=False, several=True),
]


def published(folder, ten=TEN, pass_mark=70):
    write(folder / "content/site.yaml", f"id: desk\ntitle: Desk\npass_mark: {pass_mark}")
    write_bank(folder, "ten", ten)
    write_bank(folder, "picks", PICKS)
    write_bank(folder, "twice", [TEN[0] | {"id": "again"}])
    return build(folder, folder / "out")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return published(tmp_path_factory.mktemp("entering"))


@pytest.fixture(params=["file", "offline"])
def reader(request, page, out):
    return Learner(page, addresses(out, "")[request.param])


def paper(out, name="ten"):
    return code_on(out / f"print/{name}-questions.html"), key_on(out / f"print/{name}-key.html")


def first(count, key):
    return key[:count] + [[]] * (len(key) - count)


def in_new_tab(learner):
    return Learner(learner.page.context.new_page(), learner.address)


def test_letters_are_kept_for_each_paper_until_it_is_marked(reader, out):
    code, key = paper(out)
    type_code(reader, code)
    enter(reader, first(8, key))
    reader.page.reload()
    reader.sees("8 of 10 entered")
    reader.page.go_back()
    type_code(reader, paper(out, "picks")[0])
    enter(reader, [["A", "C"], [], [], []])
    later = in_new_tab(reader)
    reader.page.close()
    later.open("review")
    later.sees("1 of 4 entered")
    type_code(later, head_on(out / "print/ten-questions.html"))
    later.press("Mark my answers")
    later.sees("8 of 10 correct")
    type_code(later, code)
    later.press("Mark a new attempt")
    later.sees("0 of 10 entered")
    enter(later, first(1, key))
    later.page.reload()
    later.sees("1 of 10 entered")
    later.open("review")
    later.follow(f"Carry on marking {paper(out, 'picks')[0][:4]}")
    expect(later.page.locator("[type=checkbox]:checked")).to_have_count(2)


def test_a_reset_erases_the_letters_too(reader, out):
    code, key = paper(out)
    type_code(reader, code)
    enter(reader, key)
    reader.open("progress")
    reader.press("Reset all progress")
    reader.press("Erase everything")
    reader.sees("Your progress was erased.")
    type_code(reader, code)
    reader.sees("0 of 10 entered")


def test_half_a_code_is_kept(reader):
    reader.open("review")
    reader.page.get_by_label("The code on your paper").fill("5A00 1R")
    later = in_new_tab(reader)
    reader.page.close()
    later.open("review")
    expect(later.page.get_by_label("The code on your paper")).to_have_value("5A00 1R")


def test_two_tabs_do_not_write_over_each_others_letters(reader, out):
    (code, key), other = paper(out), in_new_tab(reader)
    for learner in (reader, other):
        type_code(learner, code)
        learner.sees("0 of 10 entered")
    enter(reader, first(3, key))
    enter(other, [[]] * 9 + key[9:])
    reader.page.reload()
    reader.sees("4 of 10 entered")


def test_a_paper_is_marked_though_storage_is_blocked(reader, out):
    reader.page.add_init_script("""for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("Blocked"); } });
    }""")
    code, key = paper(out)
    type_code(reader, code)
    enter(reader, key)
    reader.press("Mark my answers")
    reader.sees("10 of 10 correct")


def test_every_kind_of_row_can_be_typed_and_gives_only_a_stated_count(reader, out):
    type_code(reader, paper(out, "picks")[0])
    expect(reader.page.locator("legend")).to_have_text(
        [
            "1. Choose all that apply. Which are metals?",
            "2. Choose 2. Which float? Choose two.",
            "3. Name a prime.",
            "4. Choose all that apply. Which are gases?",
        ]
    )
    reader.page.locator(".answer-row input").first.focus()
    reader.page.keyboard.type("acd\nacbb\n\n")
    reader.sees("4 of 4 correct")


def test_letters_go_by_their_keys_on_a_russian_keyboard(reader, out):
    type_code(reader, paper(out)[0])
    row = reader.page.locator(".answer-row").first
    row.dispatch_event("keydown", {"key": "и", "code": "KeyB"})
    expect(row.locator('[data-letter="B"]')).to_be_checked()


@pytest.mark.parametrize(("right", "heading"), [(7, "Passed"), (6, "Below the pass mark")])
def test_a_paper_with_blanks_has_a_final_mark(reader, out, right, heading):
    code, key = paper(out)
    type_code(reader, code)
    enter(reader, first(right, key))
    reader.press("Mark my answers")
    reader.sees_heading(heading)
    reader.page.locator(".recap button").last.click()
    expect(reader.page.get_by_role("button", name="Check")).to_have_count(0)
    reader.press("Results")
    reader.sees(f"{right} of 10 correct")
    expect(reader.page.get_by_role("button", name="Answer the rest")).to_have_count(0)


@pytest.mark.parametrize(
    "ten",
    [[*TEN[2:], question("ten", 1, key=""), question("ten", 10)], [question("ten", 10)]],
    ids=["some gone", "all gone"],
)
def test_a_mark_stands_when_the_course_changes(page, tmp_path, ten):
    out = published(tmp_path)
    (code, key), learner = paper(out), Learner(page, addresses(out, "")["file"])
    type_code(learner, code)
    enter(learner, first(7, key))
    learner.press("Mark my answers")
    learner.sees_heading("Passed")
    published(tmp_path, ten, pass_mark=90)
    page.reload()
    learner.sees("They count as they did then")
    learner.sees("7 of 10 correct")
    learner.sees_heading("Passed")
    type_code(learner, code)
    learner.follow("results")
    learner.sees("7 of 10 correct")


def test_the_learners_own_sheet_has_each_question_once_and_says_or(reader):
    reader.open("quiz/picks")
    for name in ("Skip", "Skip", "Flag", "Skip"):
        reader.press(name)
    for route in ("quiz/twice", "quiz/ten"):
        reader.open(route)
        reader.answer("No")
    reader.open("review")
    reader.follow("Print missed or flagged")
    reader.sees("The answer is A or B.")
    reader.sees("2 questions")
