"""A small site that its author changes while a learner is using it."""

import json

from playwright.sync_api import expect

from tests.e2e.exam_course import question, write_bank
from tests.e2e.learner import Learner, build
from tests.e2e.loose_site import STORE
from tests.support import write


def rocks(count):
    return [question("rocks", number) for number in range(count)]


def without(item, option):
    return item | {"options": [x for x in item["options"] if x["id"] != option]}


def keyed(item, *key, **fields):
    return item | {"options": [x | {"correct": x["id"] in key} for x in item["options"]]} | fields


def event(number, session, kind, **fields):
    base = {"format": 1, "id": f"e{number}", "time": 1_798_200_000_000 + number * 1000}
    return base | {"session": session, "type": kind} | fields


class Site:
    """One topic, 'rocks', and an exam on it, 'land'."""

    def __init__(self, folder, origin):
        self.folder = folder
        self.origin = origin

    def publish(self, bank, **exam):
        settings = {"id": "coast", "title": "The coast", "pass_mark": 60}
        land = {"title": "The land", "minutes": 10, "domains": [{"topic": "rocks", "weight": 1}]}
        write(self.folder / "content/site.yaml", json.dumps(settings))
        write(self.folder / "content/exams/land.yaml", json.dumps(land | exam))
        write_bank(self.folder, "rocks", bank)
        build(self.folder, self.folder / "out", "--only", "site")

    def learner(self, page, stored=None):
        """`stored` is what an earlier release left in the browser."""
        # With no service worker, a page shows each new build at once.
        page.context.add_init_script("delete Navigator.prototype.serviceWorker")
        if stored:
            page.goto(self.origin)
            page.evaluate(STORE, ["studysite:coast", 1, stored])
        return Learner(page, self.origin + "/out/site/{}.html")


def sees_result(learner, heading, words):
    learner.sees_heading(heading)
    expect(learner.page.locator("#summary")).to_contain_text(words)
