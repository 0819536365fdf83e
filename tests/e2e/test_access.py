"""Every screen, in both schemes, on the narrowest phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.e2e.learner import Learner
from tests.e2e.test_backup import FROZEN
from tests.e2e.test_progress import BLOCKED

RULES = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]}
# A link in running text is exempt, and a row or a label is the target of what it holds.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, summary, textarea")]
  .filter((x) => x.checkVisibility() && !x.closest(".prose a, .sources, .skip, .colophon"))
  .map((x) => x.closest("label, .link-row") ?? (x.matches("h2 a, h3 a") ? x.closest("li") : x))
  .filter((x) => Math.min(x.offsetWidth, x.offsetHeight) < 44)
  .map((x) => x.outerHTML.slice(0, 120))"""


def pages(learner):
    for route in ("exams/sea", "topics/tides", "questions/rocks-0", "mocks", "mock/land"):
        learner.open(route)
        yield
    learner.open("topics/rocks")
    learner.page.get_by_text("Show answer").first.click()
    yield
    learner.open("search")
    learner.page.get_by_role("searchbox").fill("tides")
    learner.sees_heading("Notes")
    yield


def planning(learner):
    learner.open("index")
    learner.sees_heading("When is your exam?")
    yield
    learner.press("Make my plan")
    learner.sees_heading("Today’s plan")
    yield
    learner.open("progress")
    learner.sees_heading("Your data")
    yield
    learner.restore(FROZEN)
    learner.sees_heading("Trend")
    for summary in learner.page.locator("summary").all():
        summary.click()
    yield
    learner.press("Reset all progress")
    yield


def practice(learner):
    learner.open("review")
    learner.page.get_by_label("Choose topics").check()
    yield
    learner.open("quiz/rocks")
    for name in ("Flag", "Strike out A", "sure"):
        learner.press(name)
    learner.page.get_by_text("Add a note").click()
    yield
    learner.answer("No")
    yield
    learner.page.keyboard.press("?")
    yield
    learner.press("Close")
    learner.press("Results")
    yield
    learner.page.add_init_script(BLOCKED)
    learner.page.reload()
    learner.sees("not saving")
    yield


def mock(learner):
    learner.open("mock/sea")
    learner.press("Release them")
    yield
    learner.press("Cancel")
    learner.press("Start the mock")
    learner.press("Flag")
    learner.mark_in_mock("Yes", "No")
    yield
    learner.press("All questions")
    yield
    learner.press("Submit")
    yield
    learner.press("Submit anyway")
    learner.sees_heading("Below the target")
    yield
    learner.press("Review answers")
    yield


def faults_on(page):
    found = Axe().run(page, options=RULES).response["violations"]
    faults = [(rule["id"], rule["nodes"][0]["html"]) for rule in found]
    faults += [("small", html) for html in page.evaluate(SMALL_TARGETS)]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append(("wide", ""))
    return [(page.url.rpartition("/site/")[2], *fault) for fault in faults]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("screens", [pages, planning, practice, mock])
def test_no_violation_small_target_or_sideways_scroll(page, exam_site, screens, scheme):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    page.set_viewport_size({"width": 320, "height": 640})
    learner = Learner(page, exam_site["http" if scheme == "light" else "offline"])
    assert [fault for _ in screens(learner) for fault in faults_on(page)] == []


@pytest.mark.parametrize("route", ["quiz/rocks", "questions/rocks-0", "review", "mock/sea"])
def test_no_bar_leaves_a_target_too_small_wherever_it_falls(page, exam_site, route):
    learner = Learner(page, exam_site["http"])
    learner.start_mock() if route == "mock/sea" else learner.open(route)
    expect(page.locator(".action-bar, .start-bar")).to_be_visible()
    only = {"runOnly": ["target-size"]}
    faults = Axe().run(page, options=only).response["violations"]
    for step in range(0, 240, 12):
        page.set_viewport_size({"width": 320, "height": 400 + step})
        for scrolled in (0, 240 - step):
            page.evaluate("y => scrollTo(0, y)", scrolled)
            faults += page.evaluate("x => axe.run(x)", only)["violations"]
    assert [node["html"] for fault in faults for node in fault["nodes"]] == []
    page.evaluate("scrollTo(0, 9999)")
    end, bar = (page.locator(x).bounding_box() for x in (".colophon", ".action-bar, .start-bar"))
    assert end["y"] + end["height"] <= bar["y"] + 1


@pytest.mark.parametrize(
    ("key", "code", "letter"),
    [
        *(("ф", "KeyA", "A"), ("Ф", "KeyA", "A"), ("ψ", "KeyC", "C"), ("נ", "KeyB", "B")),
        *(("لا", "KeyB", "B"), ("ो", "KeyA", "A")),
        *(("a", "KeyQ", "A"), ("q", "KeyA", ""), ("&", "Digit1", "A")),  # AZERTY
        *(("b", "KeyN", "B"), ("x", "KeyB", ""), ("ç", "KeyB", "")),  # Dvorak, and Turkish F
    ],
)
def test_a_letter_goes_by_its_place_only_in_another_alphabet(page, exam_site, key, code, letter):
    Learner(page, exam_site["http"]).open("quiz/rocks")
    page.locator("#stem").dispatch_event("keydown", {"key": key, "code": code})
    assert "".join(page.locator("input:checked + .letter").all_inner_texts()) == letter


def test_the_audit_can_fail(page):
    page.set_content("<button style='width:200vw;height:9px'></button>")
    assert {"button-name", "small", "wide"} <= {fault[1] for fault in faults_on(page)}


def test_the_main_button_is_in_thumbs_reach_and_motion_follows_the_setting(candidate):
    page = candidate.page
    page.set_viewport_size({"width": 320, "height": 480})
    candidate.open("quiz/rocks")
    expect(page.get_by_role("button", name="Check")).to_be_in_viewport(ratio=1)
    assert page.get_by_role("button", name="Check").bounding_box()["y"] > 400
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_have_css("animation-name", "rise")
    page.emulate_media(reduced_motion="reduce")
    expect(page.get_by_role("dialog")).to_have_css("animation-name", "none")
