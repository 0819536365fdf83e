"""A site finds its progress under another id or address, and never takes another site's."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.e2e.loose_site import CELLS, METALS, MISSPELT, Site
from tests.e2e.test_following import ONLY_IDS
from tests.support import loaded

SHARING = METALS + "\n" + CELLS.split("\n\n")[0].replace("1.", "3.")
CACHE_HOME_PAGE = """async ([address, id]) => {
  const cache = await caches.open(`studysite ${address} 1`);
  const page = `<script type="application/json" id="site-data">{"id":"${id}"}</script>`;
  await cache.put(`${address}index.html`, new Response(page));
}"""


@pytest.fixture
def at(page, origin, tmp_path):
    return partial(Site, page, origin, tmp_path)


def test_a_renamed_site_keeps_its_progress_and_a_reset_stands(at):
    site = at("a")
    site.publish(bio=MISSPELT)
    site.study("bio")
    site.publish(biology=CELLS)
    site.finds_what_was_studied("biology")
    site.has_accuracy("50%")
    site.reset()
    for name in ("bio", "cells"):
        site.publish(**{name: CELLS})
        site.has_no_progress()


def test_a_second_file_loses_nothing_though_its_quiz_is_opened_first(at):
    site = at("a")
    site.publish(bio=CELLS)
    site.study("bio")
    site.publish(bio=CELLS, metals=METALS)
    site.open("quiz/metals")
    site.answer("Mercury")
    site.finds_what_was_studied("bio")
    site.has_accuracy("66%")


def test_a_moved_site_keeps_its_progress(at):
    old, new = at("a"), at("b")
    old.publish(bio=MISSPELT)
    old.study("bio")
    new.publish(bio=CELLS)
    new.finds_what_was_studied("bio")


@pytest.mark.parametrize(
    ("path", "banks"),
    [("b", {"bio": SHARING}), ("b", {"copy": CELLS}), ("a", {"metals": SHARING})],
    ids=["same id", "same questions", "same address"],
)
def test_another_site_stays_apart(at, path, banks):
    one, other = at("a"), at(path)
    one.publish(bio=CELLS)
    one.study("bio")
    other.publish(**banks)
    other.open(f"quiz/{next(iter(banks))}")
    other.sees_heading("Question 1 of 3")
    other.has_no_progress()
    other.reset()
    one.publish(bio=CELLS)
    one.finds_what_was_studied("bio")


def test_two_sites_that_number_their_questions_alike_stay_apart(at):
    bank = "questions:\n  - {id: q1, stem: %s, options: [{text: 'True', correct: true}, 'False']}"
    one, other = at("a"), at("b")
    one.publish(bank=bank % "Zinc is a metal.")
    other.publish(bank=bank % "Paris is a city.")
    one.open("quiz/bank")
    one.answer("True")
    other.has_no_progress()


def test_a_database_with_no_address_is_found_once(at):
    site = at("a")
    site.publish(biology=CELLS)
    site.store("bio", 2, ONLY_IDS)
    site.finds_what_was_studied("biology")
    site.reset()
    site.has_no_progress()
    for name in ("cells", "bio"):
        site.publish(**{name: CELLS})
        site.has_no_progress()


def test_a_database_with_no_address_is_left_to_its_own_site(at):
    one, namesake, twin = at("a"), at("b"), at("c")
    one.publish(bio=CELLS)
    namesake.publish(bio=METALS)
    twin.publish(copy=CELLS)
    one.store("bio", 2, ONLY_IDS)
    namesake.reset()
    one.page.evaluate(CACHE_HOME_PAGE, [one.address.partition("{")[0], "bio"])
    twin.has_no_progress()
    one.finds_what_was_studied("bio")


def test_two_sites_that_shared_a_database_each_keep_their_own(at):
    one, other = at("a"), at("b")
    one.publish(bio=CELLS)
    other.publish(bio=METALS)
    metal = loaded(other.sources).course.questions[0]
    answer = {"id": "m", "session": "m", "question": metal.id, "options": [metal.options[0].id]}
    one.store("bio", 2, [*ONLY_IDS, ONLY_IDS[-1] | answer])
    one.has_accuracy("50%")
    other.has_accuracy("100%")
    other.reset()
    one.has_accuracy("50%")


@pytest.mark.parametrize("name", ["bio", "metals"])
def test_a_backup_opens_under_a_later_id_but_not_in_another_site(at, browser, name):
    site, other = at("a"), at("b")
    site.publish(bio=MISSPELT)
    site.study("bio")
    backup = site.backup()
    site.publish(biology=CELLS)
    other.publish(**{name: SHARING})
    with browser.new_context() as context:
        site.page = other.page = context.new_page()
        other.restore(backup)
        expect(other.page.get_by_role("status")).to_contain_text("from another site")
        site.restore(backup)
        site.sees("2 answers were added.")
        site.finds_what_was_studied("biology")


def test_a_backup_in_format_1_opens_under_a_later_id(at, core):
    check = core("m.hash(JSON.stringify(data)).toString(16)", ONLY_IDS)
    backup = {"kind": "studysite-progress", "format": 1, "site": "bio", "check": check}
    site = at("a")
    site.publish(biology=CELLS)
    site.restore(json.dumps(backup | {"events": ONLY_IDS}))
    site.sees("2 answers were added.")
