"""Progress moves between browsers whole, once, or not at all."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.exam_course import question, write_bank, write_course
from tests.e2e.learner import Learner, build
from tests.e2e.test_progress import BLOCKED, FULL
from tests.support import ROOT

FROZEN = (ROOT / "tests/frozen/backup-1.json").read_text("utf-8")
INSTALLED = "Object.defineProperty(navigator, 'standalone', {value: true})"


def answers_in(backup):
    return [
        event["question"] for event in json.loads(backup)["events"] if event["type"] == "answer"
    ]


@pytest.fixture
def hosted(page, exam_site):
    return Learner(page, exam_site["http"])


def test_the_site_and_the_offline_file_merge_without_doubling(hosted, exam_site):
    offline = Learner(hosted.page.context.new_page(), exam_site["offline"])
    hosted.open("quiz/rocks")
    hosted.answer_all("Yes", "No")
    offline.practise(1, "SEA")
    offline.work_through(1)
    first = hosted.backup()
    offline.restore(first)
    offline.sees("2 answers were added.")
    offline.restore(first)
    offline.sees("Everything in that backup is here already.")
    hosted.restore(offline.backup())
    hosted.sees("1 answer was added.")
    assert len(answers_in(hosted.backup())) == 3
    assert answers_in(hosted.backup()) == answers_in(offline.backup())
    offline.open("quiz/rocks")
    offline.sees("1 of 2 right so far")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (FROZEN[:-90], "damaged"),
        (FROZEN.replace("rocks-1", "rocks-2"), "damaged"),
        (FROZEN.replace('"coast"', '"other"'), "from another site"),
        (FROZEN.replace('"format":1', '"format":3', 1), "newer version"),
        ('{"events": []}', "not a backup"),
        ("null", "not a backup"),
        ("\0PK", "not a backup"),
    ],
    ids=["cut", "altered", "other site", "newer", "other JSON", "null", "binary"],
)
def test_a_bad_file_is_refused_and_changes_nothing(hosted, text, reason):
    hosted.restore(text)
    expect(hosted.status).to_contain_text(reason)
    assert json.loads(hosted.backup())["events"] == []


def test_a_backup_in_format_1_still_opens_whole(hosted):
    hosted.restore(FROZEN)
    expect(hosted.status).to_contain_text("answers were added.")
    assert json.loads(hosted.backup())["events"] == json.loads(FROZEN)["events"]
    hosted.open("mock/sea")
    hosted.sees("4 of 5 correct. Target met.")
    hosted.practise(5, "Everything", "Flagged")
    hosted.answer("Yes")
    expect(hosted.page.get_by_label("Your note")).to_have_value("Granite")


def test_reset_asks_first_and_its_backup_restores_everything(candidate):
    page = candidate.page
    candidate.restore(FROZEN)
    candidate.press("Reset all progress")
    candidate.press("Cancel")
    expect(candidate.figure("Accuracy")).to_have_text("80%")
    candidate.press("Reset all progress")
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Download a backup").click()
    candidate.press("Erase everything")
    candidate.sees("Answer a question, and your progress will show here.")
    candidate.restore(download.value.path().read_text("utf-8"))
    expect(candidate.figure("Accuracy")).to_have_text("80%")


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_with_no_storage_a_mock_works_and_can_be_saved_as_a_file(candidate, fault):
    candidate.page.add_init_script(fault)
    candidate.start_mock()
    candidate.mark_in_mock(*["Yes"] * 5)
    candidate.press("Submit")
    candidate.sees_heading("Target met")
    with candidate.page.expect_download() as download:
        candidate.page.get_by_role("alert").get_by_role("button").click()
    assert len(answers_in(download.value.path().read_text("utf-8"))) == 5
    candidate.restore(FROZEN)
    expect(candidate.status).to_contain_text("nothing was changed")


def test_a_crash_loses_no_answer(hosted):
    hosted.practise(5)
    hosted.answer_all("Yes", "No")
    again = Learner(hosted.page.context.new_page(), hosted.address)
    with hosted.page.expect_event("crash"), pytest.raises(Exception, match=r"crash|ABORTED"):
        hosted.page.goto("chrome://crash")
    again.open("index")
    again.follow("3 questions left")
    again.sees("1 of 2 right so far")


def test_a_rebuild_that_adds_removes_reorders_and_rekeys(page, origin, tmp_path):
    learner = Learner(page, origin + "/out/site/{}.html")
    build(write_course(tmp_path), tmp_path / "out", "--only", "site")
    learner.open("quiz/rocks")
    learner.answer_all("Yes", "No", "Maybe")
    learner.open("progress")
    expect(learner.figure("Accuracy")).to_have_text("33%")
    changed = [question("rocks", 9), question("rocks", 1, key="no"), question("rocks", 0)]
    write_bank(tmp_path, "rocks", changed)
    build(tmp_path, tmp_path / "out", "--only", "site")
    page.reload()
    expect(learner.figure("Accuracy")).to_have_text("100%")
    learner.sees("2 of 3 seen")
    assert answers_in(learner.backup()) == ["rocks-0", "rocks-1", "rocks-2"]


def test_the_home_page_reminds_of_a_backup_and_guides_an_installed_app(hosted):
    hosted.page.add_init_script(INSTALLED)
    hosted.open("index")
    hosted.sees("An installed app may start empty.")
    hosted.practise(38)
    answer_all = """async () => {
      while (document.querySelector("fieldset")) {
        document.querySelector("[value=yes]").click();
        for (const _ of "ab") document.querySelector(".action-bar .primary").click();
      }
    }"""
    hosted.sees_heading("Question 1 of 38")
    hosted.page.evaluate(answer_all)
    hosted.follow("Practise more")
    hosted.press("Start")
    hosted.answer_all("Yes", "Yes")
    hosted.open("index")
    with hosted.page.expect_download():
        hosted.press("Download a backup")
    hosted.sees("The backup is in your downloads.")
    expect(hosted.page.get_by_text("A backup keeps it safe")).to_have_count(0)


def test_nothing_is_sent_anywhere(hosted):
    requests = []
    hosted.page.context.on("request", lambda request: requests.append(request))
    hosted.restore(FROZEN)
    hosted.practise(1)
    hosted.work_through(1)
    for route in ("index", "mock/sea", "search", "topics/tides"):
        hosted.open(route)
    site = hosted.address.partition("{")[0]
    assert requests
    assert all(x.method == "GET" and x.url.startswith(site) and "?" not in x.url for x in requests)
