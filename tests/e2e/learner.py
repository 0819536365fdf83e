"""What a learner does, in the words of the page."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support import studysite

COURSE = Path(__file__).parent / "course"


def build(source, out, *options):
    run = studysite("build", source, "--out", out, *options)
    assert run.returncode == 0, run.stderr
    return out


class Learner:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.status = page.get_by_role("status")

    def open(self, route):
        self.page.goto(self.address.format(route))

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def option(self, text):
        return self.page.get_by_label(text, exact=True)

    def answer(self, *texts):
        for text in texts:
            self.option(text).check()
        self.press("Check")
        expect(self.page.get_by_role("button", name="Next")).to_be_visible()

    def answer_all(self, *answers):
        for texts in answers:
            self.answer(*texts.split("+"))
            self.press("Next")

    def order(self):
        expect(self.page.locator("fieldset")).to_be_visible()
        return [text.strip() for text in self.page.locator(".choice .prose").all_inner_texts()]

    def sees_heading(self, name):
        expect(self.page.get_by_role("heading", name=name, exact=True)).to_be_visible()
