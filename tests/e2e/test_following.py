"""Progress follows a reworded question, on every page, with no step by the author."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.exam_course import question, write_bank, write_course
from tests.e2e.learner import Learner, build
from tests.e2e.loose_site import CELLS, METALS, MISSPELT, Site
from tests.support import ROOT

ONLY_IDS = json.loads((ROOT / "tests/frozen/progress-2.json").read_text("utf-8"))
COUNT_WHOLE_READS = """const getAll = IDBObjectStore.prototype.getAll;
window.wholeReads = 0;
IDBObjectStore.prototype.getAll = function () {
  wholeReads += this.name === "events";
  return getAll.call(this);
}"""


@pytest.fixture
def site(page, origin, tmp_path):
    return Site(page, origin, tmp_path)


@pytest.mark.parametrize("is_offline", [False, True], ids=["hosted", "offline"])
def test_answers_flags_and_notes_follow_a_typo_fix(page, origin, tmp_path, is_offline):
    site = Site(page, origin, tmp_path, is_offline=is_offline)
    site.publish(bio=MISSPELT)
    site.study("bio")
    stored = site.events()
    site.publish(bio=CELLS)
    site.finds_what_was_studied("bio")
    site.has_accuracy("50%")
    site.practise(5, "Flagged")
    site.sees_heading("Question 1 of 1")
    assert "energy" in site.stem()
    assert site.events()[: len(stored)] == stored


def test_a_quiz_page_alone_follows_and_leaves_other_topics_alone(site):
    twin = CELLS.replace("most of the energy", "most of the usual energy")
    site.publish(bio=MISSPELT, more=twin.split("\n\n")[0])
    site.study("bio")
    site.publish(bio=CELLS, more=twin.split("\n\n")[0])
    requests = []
    site.page.on("request", lambda request: requests.append(request.url))
    site.open("quiz/more")
    site.sees_heading("Question 1 of 1")
    expect(site.page.get_by_role("button", name="Flag", pressed=False)).to_be_visible()
    site.finds_what_was_studied("bio")
    assert not [url for url in requests if "/assets/data/" in url]


def test_another_question_gets_nothing_and_the_old_one_finds_its_own_again(site):
    site.publish(bio=CELLS)
    site.study("bio")
    site.publish(bio=CELLS.replace("organelle makes most", "organelle does NOT make most"))
    site.has_accuracy("100%")
    site.publish(bio=CELLS.replace("makes most", "produces most"))
    site.has_accuracy("50%")


def test_a_running_mock_keeps_its_questions_and_choices(site):
    site.publish(bio=MISSPELT)
    site.start_mock("all")
    address = site.page.url
    for number in (1, 2, 3):
        site.sees_heading(f"Question {number} of 3")
        site.page.locator("label", has_text=re.compile("Mito|Nuc|Chloro")).click()
        site.page.locator(".action-bar .primary").click()
    site.publish(bio=CELLS)
    site.page.goto(address)
    site.press("Submit")
    site.sees("3 of 3 correct")


@pytest.mark.parametrize("has_likeness", [True, False], ids=["likeness", "only ids"])
def test_an_option_is_followed_under_a_pinned_id(site, has_likeness):
    bank = """questions:
  - id: genes
    stem: Which organelle holds the genes?
    options: [{text: %s, correct: true}, Vacuole, Membrane]
"""
    site.publish(bio=bank % "Nucelus")
    if has_likeness:
        site.open("quiz/bio")
        site.answer("Nucelus")
    else:
        site.store("bio", 2, [ONLY_IDS[0], ONLY_IDS[-1] | {"question": "genes"}])
    site.publish(bio=bank % ("The nucleus" if has_likeness else "Nucleus"))
    site.has_accuracy("100%")


@pytest.mark.parametrize("first", ["quiz", "progress"])
def test_progress_that_holds_only_ids_follows_a_typo_fix(site, first):
    site.publish(bio=CELLS)
    site.store("bio", 2, ONLY_IDS)
    if first == "progress":
        site.has_accuracy("50%")
    site.finds_what_was_studied("bio")


def test_one_visit_lets_progress_that_holds_only_ids_follow_a_rewording(site):
    site.publish(bio=MISSPELT)
    site.store("bio", 2, ONLY_IDS)
    site.has_accuracy("50%")
    site.publish(bio=CELLS.replace("makes most", "normally produces most"))
    site.finds_what_was_studied("bio")


def test_a_backup_follows_on_a_device_that_never_saw_the_old_wording(site, browser):
    site.publish(bio=MISSPELT)
    site.study("bio")
    backup = site.backup()
    site.publish(bio=CELLS.replace("makes most", "normally produces most"))
    with browser.new_context() as context:
        site.page = context.new_page()
        site.restore(backup)
        site.sees("2 answers were added. 1 flag was added. 1 note was added.")
        site.finds_what_was_studied("bio")


def test_an_unchanged_site_does_not_read_the_whole_log(site):
    site.publish(bio=CELLS, metals=METALS)
    site.study("bio")
    site.page.add_init_script(COUNT_WHOLE_READS)
    site.has_accuracy("50%")
    assert site.page.evaluate("wholeReads") > 0
    for route, text in (("quiz/metals", "Question 1 of 2"), ("progress", "Accuracy")):
        site.open(route)
        site.sees(text)
        assert site.page.evaluate("wholeReads") == 0


def test_what_was_met_stays_open_when_a_rebuild_holds_it_back(page, origin, tmp_path):
    def publish(count):
        write_bank(tmp_path, "tides", [question("tides", number) for number in range(count)])
        build(tmp_path, tmp_path / "out", "--only", "site")

    learner = Learner(page, origin + "/out/site/{}.html")
    write_course(tmp_path)
    exam = tmp_path / "content/exams/sea.yaml"
    holding = exam.read_text()
    exam.write_text(holding.replace("true", "false"))
    publish(6)
    learner.open("quiz/tides")
    for _ in range(5):
        learner.answer_all("No")
    learner.start_mock()
    exam.write_text(holding)
    publish(6)
    learner.practise(9, "Everything", "Missed")
    learner.sees_heading("Question 1 of 5")
    learner.open("quiz/waves")
    learner.sees_heading("Question 1 of 14")
