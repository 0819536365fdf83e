"""The first release stored only ids, but its service worker kept the questions that they name."""

import pytest
from playwright.sync_api import expect

from tests.e2e.changing_course import sees_result
from tests.e2e.loose_site import CELLS, METALS, Site
from tests.e2e.test_following import ONLY_IDS
from tests.support import ROOT

CACHE_QUIZ = """async ([address, version, page]) => {
  const cache = await caches.open(`studysite ${address} ${version}`);
  const home = '<script type="application/json" id="site-data">{"id":"bio"}</script>';
  await cache.put(`${address}index.html`, new Response(home));
  await cache.put(`${address}quiz/bio.html`, new Response(page));
}"""
QUIZ = (ROOT / "tests/frozen/quiz-data-1.html").read_text("utf-8")
LAST_ANSWER = ONLY_IDS[-1] | {
    "id": "last",
    "time": ONLY_IDS[-1]["time"] + 1000,
    "question": "pigment-makes-leaves-plant-08bc9cc0",
    "options": ["bd9bfd"],
}
REWORDED = CELLS.replace("makes most", "normally produces most")
LONGER = REWORDED + "\n" + METALS.replace("1.", "4.").replace("2.", "5.")


@pytest.fixture
def site(page, origin, tmp_path):
    # A real worker would clear away the caches that stand in for the earlier ones.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    return Site(page, origin, tmp_path)


def upgrade(site, events, **banks):
    site.publish(**banks)
    site.store("bio", 2, events)
    site.page.evaluate(CACHE_QUIZ, [site.address.partition("{")[0], "first", QUIZ])


@pytest.mark.parametrize("name", ["bio", "biology"])
def test_a_rewording_that_comes_with_the_upgrade_is_followed(site, name):
    upgrade(site, ONLY_IDS, **{name: REWORDED})
    site.finds_what_was_studied(name)


def test_another_question_that_comes_with_the_upgrade_gets_nothing(site):
    upgrade(site, ONLY_IDS, bio=CELLS.replace("makes most", "does NOT make most"))
    site.has_accuracy("100%")


@pytest.mark.parametrize("first", ["quiz/bio", "index"])
def test_a_finished_attempt_stands_when_the_upgrade_adds_questions(site, first):
    upgrade(site, [*ONLY_IDS, LAST_ANSWER], bio=LONGER)
    address = site.address.partition("{")[0]
    later = (site.out / "site/quiz/bio.html").read_text("utf-8")
    site.page.evaluate(CACHE_QUIZ, [address, "later", later])
    site.open(first)
    site.sees("3 of 5 seen" if first == "index" else "2 of 3 correct.")
    expect(site.page.get_by_text("Continue studying")).to_have_count(0)
    site.open("quiz/bio")
    sees_result(site, "Below the pass mark", "2 of 3 correct.")
    site.sees("Answer 2 new questions")


def test_a_half_done_attempt_goes_on_with_its_own_questions(site):
    upgrade(site, ONLY_IDS, bio=LONGER)
    site.finds_what_was_studied("bio")
