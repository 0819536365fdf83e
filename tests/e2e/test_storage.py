"""Upgrades, tabs, notes, and what the learner is told about where progress is kept."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.conftest import served
from tests.e2e.learner import Learner
from tests.e2e.loose_site import CELLS, MISSPELT, STORE, Site
from tests.e2e.test_backup import FROZEN
from tests.e2e.test_following import ONLY_IDS
from tests.support import ROOT

FURTHER_STEP = """async () => {
  const path = "/themes/default/app/storage/database.js";
  const { UPGRADES, openDatabase, readEvents } = await import(path);
  const opened = async () => {
    const database = await openDatabase("studysite:bio", () => {});
    const starts = await readEvents(database, ["type", "start"]);
    database.close();
    return [database.version, [...database.objectStoreNames], starts.length];
  };
  UPGRADES.push((database) => database.createObjectStore("later"));
  const later = await opened();
  UPGRADES.pop();
  return [later, await opened()];
}"""
HOLD_OPEN = """() => new Promise((done) => {
  indexedDB.open("studysite:bio", 1).onsuccess = ({ target }) => done(window.held = target.result);
}).then(() => {})"""
PERSIST = """window.asked = 0;
StorageManager.prototype.persist = async () => { asked += 1; return %s; }"""
UNHEARD = "BroadcastChannel.prototype.postMessage = () => {}"


@pytest.fixture
def site(page, origin, tmp_path):
    site = Site(page, origin, tmp_path)
    site.publish(bio=MISSPELT)
    return site


@pytest.fixture
def tabs(page, origin, tmp_path, site):
    def opened():
        both = site, Site(page.context.new_page(), origin, tmp_path)
        for tab in both:
            tab.open("quiz/bio")
            tab.sees_heading("Question 1 of 3")
        return both

    return opened


def note_in(learner):
    return expect(learner.page.get_by_label("Your note"))


@pytest.mark.parametrize("version", [1, 2])
def test_a_database_of_each_version_opens_whole(site, version):
    site.store("bio", version, ONLY_IDS)
    assert site.events() == ONLY_IDS
    site.open("quiz/bio")
    site.sees("1 of 2 right so far")


@pytest.mark.parametrize("version", [1, 2])
def test_a_further_step_upgrades_each_version_and_older_pages_carry_on(page, version):
    with served(ROOT) as origin:
        page.goto(f"{origin}/tests/e2e/")
        page.evaluate(STORE, ["studysite:bio", version, ONLY_IDS])
        assert page.evaluate(FURTHER_STEP) == [[3, ["events", "later", "recent", "summary"], 1]] * 2


def test_an_upgrade_that_an_old_tab_blocks_loses_nothing(site):
    site.store("bio", 1, ONLY_IDS)
    old = site.page.context.new_page()
    old.goto(site.address.format("404"))
    old.evaluate(HOLD_OPEN)
    site.open("quiz/bio")
    expect(site.page.get_by_role("alert")).to_contain_text("not saving", timeout=20_000)
    site.answer("Mitochondrion")
    old.close()
    expect(site.page.get_by_role("alert")).to_be_empty()
    assert sum(event["type"] == "answer" for event in site.events()) == 3


def test_a_note_and_a_flag_show_in_the_other_tab(tabs):
    first, second = tabs()
    first.write_note("One")
    first.press("Flag")
    note_in(second).to_have_value("One")
    expect(second.page.get_by_role("button", name="Flag", pressed=True)).to_be_visible()
    second.write_note("Two")
    second.press("Flag")
    note_in(first).to_have_value("Two")
    expect(first.page.get_by_role("button", name="Flag", pressed=False)).to_be_visible()


def test_notes_that_two_tabs_wrote_unseen_are_both_kept(page, tabs):
    page.context.add_init_script(UNHEARD)
    first, second = tabs()
    first.write_note("One")
    second.write_note("Two")
    second.page.reload()
    note_in(second).to_have_value("One\n\nTwo")
    second.write_note("Both")
    page.reload()
    note_in(first).to_have_value("Both")


def test_a_note_that_is_being_typed_survives_leaving(site):
    site.open("quiz/bio")
    site.page.locator(".note summary").click()
    site.page.evaluate("""() => {
      const box = document.querySelector("textarea");
      box.value = "Half a thou";
      box.dispatchEvent(new Event("input"));
      location.assign("../404.html");
    }""")
    site.page.wait_for_url("**/404.html")
    site.open("quiz/bio")
    note_in(site).to_have_value("Half a thou")


def test_notes_from_two_devices_are_both_kept(site, browser):
    site.open("quiz/bio")
    site.write_note("Here")
    here = site.backup()
    with browser.new_context() as context:
        site.page = context.new_page()
        site.open("quiz/bio")
        site.write_note("There")
        site.restore(here)
        site.sees("1 note was changed.")
        site.open("quiz/bio")
        note_in(site).to_have_value("Here\n\nThere")


def test_notes_that_do_not_say_what_they_replace_are_both_kept(site, core):
    other = [ONLY_IDS[3] | {"id": "other", "time": 1, "text": "Elsewhere"}]
    check = core("m.hash(JSON.stringify(data)).toString(16)", other)
    backup = {"kind": "studysite-progress", "format": 1, "site": "bio", "check": check}
    site.store("bio", 2, ONLY_IDS[3:4])
    site.restore(json.dumps(backup | {"events": other}))
    site.sees("1 note was changed.")
    site.open("quiz/bio")
    note_in(site).to_have_value("Think of batteries\n\nElsewhere")


def test_a_backup_in_format_2_still_opens_whole(site):
    backup = (ROOT / "tests/frozen/backup-2.json").read_text("utf-8")
    site.publish(biology=CELLS)
    site.restore(backup)
    site.sees("3 answers were added. 1 flag was added. 1 note was added.")
    assert site.events() == json.loads(backup)["events"]
    site.practise(1, "Flagged")
    note_in(site).to_have_value("Think of batteries, charged")


def test_an_import_names_a_change_of_exam_and_date(page, exam_site):
    page.clock.set_fixed_time("2026-12-01T12:00:00")
    learner = Learner(page, exam_site["http"])
    learner.open("index")
    page.get_by_label("LAND", exact=True).check()
    page.get_by_label("Exam date").fill("2027-02-03")
    learner.press("Make my plan")
    learner.restore(FROZEN)
    learner.sees("Your exam is now SEA. It was LAND.")
    learner.sees("Your exam date is now Jan 20. It was Feb 3.")


@pytest.mark.parametrize("is_granted", [True, False])
def test_persistence_is_asked_for_at_the_first_answer(site, is_granted):
    page = site.page
    page.add_init_script(PERSIST % json.dumps(is_granted))
    site.open("quiz/bio")
    site.sees_heading("Question 1 of 3")
    assert page.evaluate("asked") == 0
    site.answer("Ribosome")
    page.wait_for_function("() => asked === 1")
    expect(page.get_by_text("may clear your progress")).to_have_count(int(not is_granted))


def test_without_persistence_a_backup_is_offered_until_one_is_made(site):
    page = site.page
    page.add_init_script("delete Navigator.prototype.storage")
    site.open("quiz/bio")
    site.answer_all("Ribosome")
    with page.expect_download() as download:
        site.follow("Download a backup")
    assert '"type":"answer"' in download.value.path().read_text("utf-8")
    expect(page.get_by_text("may clear your progress")).to_have_count(0)
