"""A loose bank that is published again and again, each time into an empty folder."""

import json
import shutil

from playwright.sync_api import expect

import generator
from tests.e2e.learner import Learner
from tests.support import write

CELLS = """\
1. Which organelle makes most of the energy of a cell?
A. Mitochondrion
B. Ribosome
C. Lysosome
Answer: A

2. Which organelle holds the genes of an animal cell?
A. Nucleus
B. Vacuole
C. Membrane
Answer: A

3. Which pigment makes the leaves of a plant green?
A. Chlorophyll
B. Melanin
C. Keratin
Answer: A
"""
MISSPELT = CELLS.replace("energy", "enrgy").replace("Nucleus", "Nucelus")
METALS = """\
1. Which metal is liquid in a warm room?
A. Mercury
B. Iron
C. Zinc
Answer: A

2. Which metal is the lightest?
A. Lithium
B. Lead
C. Tin
Answer: A
"""
STORE = """([name, version, events]) => new Promise((done) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("events", { keyPath: "id" });
    store.createIndex("session", "session");
    if (version > 1) {
      for (const field of ["type", "quiz"]) store.createIndex(field, field);
      request.result.createObjectStore("recent", { autoIncrement: true });
      request.result.createObjectStore("summary");
    }
    for (const event of events) store.put(event);
  };
  request.onsuccess = () => done(request.result.close());
})"""


class Site(Learner):
    """A learner at one address, and the author who publishes there."""

    def __init__(self, page, origin, root, path="a", is_offline=False):
        self.out, self.sources = root / path, root / f"{path}-sources" / "course"
        self.only = "offline" if is_offline else "site"
        offline = (self.out / "offline/study.html").as_uri() + "#/{}"
        super().__init__(page, offline if is_offline else f"{origin}/{path}/site/{{}}.html")
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.setCacheDisabled", {"cacheDisabled": True})

    def publish(self, **banks):
        """With one bank the site takes its name, and with more their folder's."""
        self.page.goto("about:blank")
        for folder in (self.out, self.sources):
            shutil.rmtree(folder, ignore_errors=True)
        suffix = {True: "yaml", False: "txt"}
        paths = [
            write(self.sources / f"{name}.{suffix[text.startswith('questions:')]}", text)
            for name, text in banks.items()
        ]
        generator.build(paths[0] if len(paths) == 1 else self.sources, out=self.out, only=self.only)

    def store(self, name, version, events):
        """As an earlier release left it."""
        self.page.goto(self.address.format("404"))
        self.page.evaluate(STORE, [f"studysite:{name}", version, events])

    def write_note(self, text):
        if not self.page.get_by_label("Your note").is_visible():
            self.page.locator(".note summary").click()
        self.page.get_by_label("Your note").fill(text)
        self.page.get_by_label("Your note").blur()

    def study(self, topic):
        """Miss, flag and note the first question of `CELLS`, and get the second right."""
        self.open(f"quiz/{topic}")
        self.press("Flag")
        self.answer("Ribosome")
        self.write_note("Think of batteries")
        self.press("Next")
        self.page.get_by_label("Nuc").check()
        self.press("Check")
        expect(self.status).to_have_text("Correct")

    def finds_what_was_studied(self, topic):
        self.open(f"quiz/{topic}")
        self.sees_heading("Question 3 of 3")
        self.sees("1 of 2 right so far")
        self.press("Back")
        expect(self.option("Nucleus")).to_be_checked()
        self.press("Back")
        expect(self.option("Ribosome")).to_be_checked()
        expect(self.page.get_by_role("button", name="Flag", pressed=True)).to_be_visible()
        expect(self.page.get_by_label("Your note")).to_have_value("Think of batteries")

    def has_accuracy(self, percent):
        self.open("progress")
        expect(self.figure("Accuracy")).to_have_text(percent)

    def has_no_progress(self):
        self.open("progress")
        self.sees("Answer a question, and your progress will show here.")

    def reset(self):
        self.open("progress")
        self.press("Reset all progress")
        self.press("Erase everything")
        self.sees("Your progress was erased.")

    def events(self):
        return json.loads(self.backup())["events"]
