"""What is drawn, measured as it is drawn: on a phone, and on paper."""

import re
from collections import Counter

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.e2e.conftest import addresses, served
from tests.e2e.drawn import overlaps, words_on
from tests.e2e.exam_course import write_bank
from tests.e2e.learner import Learner, build
from tests.e2e.paper_course import choice, printed, sheets_of
from tests.e2e.test_access import faults_on
from tests.e2e.test_print import OVERFLOWING, on_paper
from tests.e2e.wide_course import NUMBER, write_wide_course
from tests.support import ROOT

PHONE = {"width": 320, "height": 640}
HIDDEN = """(pattern) => {
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const own = node.parentElement;
    if (!own.closest(".prose") || !own.checkVisibility()) continue;
    for (const match of node.data.matchAll(new RegExp(pattern, "g"))) {
      const range = new Range();
      range.setStart(node, match.index);
      range.setEnd(node, match.index + match[0].length);
      const clips = (box) =>
        getComputedStyle(box).overflowX !== "visible" && box.scrollWidth > box.clientWidth + 1;
      let scroller = own;
      while (scroller && !clips(scroller)) scroller = scroller.parentElement;
      const ink = () => range.getBoundingClientRect();
      const frame = (scroller ?? document.body).getBoundingClientRect();
      if (scroller) scroller.scrollLeft += ink().right - frame.right;
      const cell = (own.closest("mtd, td") ?? own).getBoundingClientRect();
      const isWithin = (box) => ink().left >= box.left - 1 && ink().right <= box.right + 1;
      const isReachable = !scroller || scroller.tabIndex === 0;
      const isWhole = range.getClientRects().length === 1;
      const isShown = isWithin(frame) && isWithin(cell) && ink().right <= innerWidth;
      found.push([match[0], isShown && isReachable && isWhole]);
    }
  }
  return found;
}"""
"""Each number, and whether a keyboard can bring all of it into view."""


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    folder = write_wide_course(tmp_path_factory.mktemp("wide"))
    return build(folder, folder / "out", "--pdf")


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    return build(ROOT, tmp_path_factory.mktemp("shipped"), "--only", "print", "--pdf") / "print"


def test_no_word_is_drawn_over_another_in_any_shipped_pdf(shipped):
    pdfs = sorted(shipped.glob("*.pdf"))
    assert len(pdfs) > 60
    assert {pdf.name: found for pdf in pdfs if (found := overlaps(pdf))} == {}


def test_no_word_is_drawn_over_another_in_a_key_on_letter_paper(page, shipped):
    keys = [x for x in sorted(shipped.glob("*-key.html")) if not x.name.startswith("exam-")]
    assert len(keys) > 10
    assert {x.name: found for x in keys if (found := overlaps(on_paper(page, x, "Letter")))} == {}


def test_no_word_is_drawn_over_another_in_the_keys_of_a_drawn_paper(tmp_path):
    options = ("--topic", "production-monitoring", "--versions", "4", "--seed", "1")
    pdfs = list(printed(ROOT, tmp_path, *options, "--paper", "letter", "--pdf").glob("*.pdf"))
    assert len(pdfs) == 8
    assert [found for pdf in pdfs for found in overlaps(pdf)] == []


def test_words_that_do_overlap_are_found(page):
    page.set_content('<p>Lower words</p><p style="margin-top:-1.7em">Upper</p><p>Clear</p>')
    assert overlaps(page.pdf()) == [(1, "Lower", "Upper")]


def assert_all_numbers_can_be_seen(page):
    found = page.evaluate(HIDDEN, NUMBER)
    assert found
    assert [number for number, is_seen in found if not is_seen] == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize(
    "name", ["site/topics/wide", "print/wide-questions", "print/wide-key", "print/wide-cards"]
)
def test_no_digit_is_hidden_on_a_phone(page, wide, name):
    page.set_viewport_size(PHONE)
    page.goto((wide / f"{name}.html").as_uri())
    page.evaluate("document.querySelectorAll('details').forEach((x) => (x.open = true))")
    assert_all_numbers_can_be_seen(page)


@pytest.mark.parametrize("output", ["file", "offline"])
def test_no_digit_is_hidden_in_a_quiz_on_a_phone(page, wide, output):
    page.set_viewport_size(PHONE)
    learner = Learner(page, addresses(wide, "")[output])
    learner.open("quiz/wide")
    for number in range(1, 12):
        learner.sees(f"Question {number} of 11")
        page.get_by_role("radio", name="None").check()
        learner.press("Check", exact=True)
        expect(page.locator(".explanation")).to_be_visible()
        assert_all_numbers_can_be_seen(page)
        page.keyboard.press("Enter")


def test_a_wide_formula_scrolls_by_keyboard_and_passes_the_audit(page, wide):
    page.set_viewport_size(PHONE)
    page.goto((wide / "site/questions/q1.html").as_uri())
    assert faults_on(page) == []
    formula = page.locator(".stem .formula").first
    formula.focus()
    page.keyboard.press("ArrowRight")
    expect(formula).not_to_have_js_property("scrollLeft", 0)


def assert_on_paper(pdf, shown):
    """All the numbers of `shown` are drawn whole, within the margins and clear of each other."""
    pages = list(pypdfium2.PdfDocument(pdf))
    margin = 10
    within = [w.text for p in pages for w in words_on(p) if w.right < p.get_width() - margin]
    wanted = Counter(re.findall(NUMBER, shown))
    assert wanted
    assert wanted - Counter(re.findall(NUMBER, " ".join(within))) == {}
    assert overlaps(pdf) == []


def text_on_paper(page):
    page.emulate_media(media="print")
    return " ".join(number for number, _ in page.evaluate(HIDDEN, NUMBER))


@pytest.mark.parametrize("kind", ["questions", "key", "review", "cards"])
def test_no_digit_is_hidden_on_a_sheet(page, wide, kind):
    letter = on_paper(page, wide / f"print/wide-{kind}.html", "Letter")
    shown = text_on_paper(page)
    assert_on_paper(wide / f"print/wide-{kind}.pdf", shown)
    assert_on_paper(letter, shown)
    assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize("name", ["topics/wide", "questions/q1", "questions/q7"])
def test_no_digit_is_hidden_when_a_page_is_printed(page, wide, name):
    page.goto((wide / f"site/{name}.html").as_uri())
    expect(page.locator(".stem").first).to_be_visible()
    assert_on_paper(page.pdf(format="A5"), text_on_paper(page))


def test_no_digit_is_hidden_on_the_sheet_that_the_app_prints(page, wide):
    with served(wide) as origin:
        learner = Learner(page, addresses(wide, f"{origin}/site")["http"])
        learner.open("quiz/wide")
        for number in range(1, 12):
            learner.sees(f"Question {number} of 11")
            page.get_by_role("radio", name="None").check()
            learner.press("Check", exact=True)
            expect(page.locator(".explanation")).to_be_visible()
            page.keyboard.press("Enter")
        expect(page.locator(".results")).to_be_visible()
        page.goto(f"{origin}/site/review.html#/print")
        expect(page.locator(".own-sheet article")).to_have_count(22)
        assert_on_paper(page.pdf(format="A4"), text_on_paper(page))


def test_no_formula_or_table_leaves_its_card(page, tmp_path):
    formulas = [
        "$$" + "+".join(f"a_{{{n}}}" for n in range(14)) + "$$",
        r"$$\sum_{i=1}^{n} \frac{\sqrt{x_i^2}}{\int_0^1 f}$$",
        r"$\frac{\frac{a}{b}}{\frac{c}{d}}$ and",
        r"$\begin{pmatrix}1&2\\3&4\\\frac{5}{6}&7\end{pmatrix}$ or",
        r"so $$\Large x^2$$ then",
        r"$\ce{2H2 + O2 ->[heat][slowly] 2H2O}$",
        r"$\underbrace{a+b}_{n} = \lim_{x \to 0} \boxed{x^{y^z}}$,",
    ]
    row = "| a few words here | 1234567.25 | $\\frac{1}{2}$ | many more words than fit there |\n"
    stems = [" ".join([x] * n) for x in formulas for n in (1, 3, 4, 5, 6, 8, 11)]
    stems += ["\n\n".join([x] * n) for x in formulas for n in (2, 3, 4, 6)]
    stems += [f"|A|B|C|D|\n|-|-|-|-|\n{row * n}" for n in range(1, 16)]
    cards = [choice(f"q{n}", x, "*Up", f"Down {n}", explanation=x) for n, x in enumerate(stems)]
    write_bank(tmp_path, "tall", cards)
    page.emulate_media(media="print")
    files = sheets_of(tmp_path / "content/banks/tall.yaml", tmp_path / "out")
    page.set_content(files["tall-cards.html"], timeout=60_000)
    assert page.locator(".fronts .flashcard").count() > 0.9 * len(stems)
    assert page.evaluate(OVERFLOWING) == []


def test_a_number_longer_than_a_line_is_printed_whole(page, tmp_path):
    digits = ["7" + str(n) * 110 + "9" for n in range(3)]
    texts = [f"${digits[0]}$", f"```\nx = {digits[1]}\n```", f"|A|B|\n|-|-|\n|{digits[2]}|1|"]
    write_bank(tmp_path, "long", [choice(f"q{n}", x, "*So", "No") for n, x in enumerate(texts)])
    folder = build(tmp_path / "content/banks/long.yaml", tmp_path / "out", "--only", "print")
    for kind in ("questions", "cards"):
        pdf = pypdfium2.PdfDocument(on_paper(page, folder / f"print/long-{kind}.html", "A4"))
        assert set(digits) <= {word.text for sheet in pdf for word in words_on(sheet)}


def test_an_answer_taller_than_a_page_is_printed_over_nothing(page, tmp_path):
    lines = "\n\n".join(f"Line {n} of a long text." for n in range(70))
    long = [
        choice(f"q{n}", lines, f"*{lines}", "No", explanation=lines[: 99 * n]) for n in range(4)
    ]
    write_bank(tmp_path, "long", long)
    folder = build(tmp_path / "content/banks/long.yaml", tmp_path / "out", "--only", "print")
    for kind in ("questions", "key"):
        assert overlaps(on_paper(page, folder / f"print/long-{kind}.html", "A4")) == []
