"""`studysite print`, and what a build's sheets hold."""

import re

import pypdfium2
import pytest
import zxingcpp

from tests.e2e.exam_course import question, write_bank
from tests.e2e.learner import build
from tests.e2e.paper_course import (
    ADDRESS,
    code_on,
    head_on,
    pdf_pages,
    printed,
    sheets_of,
    write_paper_course,
)
from tests.e2e.test_print import LONG_BANK
from tests.support import snapshot, studysite, write

OPTIONS = ("--versions", 3, "--seed", 5, "--count", 30, "--title", "Quiz", "--base-url", ADDRESS)


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("papers")
    return printed(write(folder / "long.txt", LONG_BANK), folder / "out", *OPTIONS, "--pdf")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write_paper_course(tmp_path_factory.mktemp("course"), secrets=2)


@pytest.fixture(scope="module")
def sheets(course):
    return sheets_of(course, course / "out")


def facts_in(html):
    return re.findall(r"Is (\w+) fact (\d+)x", html)


def test_each_version_has_its_own_order_and_a_key_that_matches(papers):
    orders, letters = [], []
    for version in "abc":
        *pages, bubbles = pdf_pages(papers / f"quiz-5-{version}-questions.pdf")
        key = pdf_pages(papers / f"quiz-5-{version}-key.pdf")
        sheet = " ".join(pages)
        numbers = {source: n for n, source in re.findall(r"(\d+)\. Start(\d+)", sheet)}
        right = {source: letter for letter, source in re.findall(r"([A-D]) Right(\d+)x", sheet)}
        keyed = dict(re.findall(r"(\d+)\. Answer: ([A-D])", " ".join(key)))
        assert keyed == {numbers[source]: letter for source, letter in right.items()}
        assert " ".join(f"{n} {keyed[str(n)]}" for n in range(1, 31)) in key[0]
        assert not re.search("Secret|Answer:", sheet)
        assert all(f"Version {version.upper()}" in text for text in [*pages, bubbles, *key])
        assert bubbles.count("A B C D") == 30
        assert "Name Date" in bubbles
        assert "Name Date" in pages[0]
        orders.append(tuple(numbers))
        letters.append(tuple(sorted(right.items())))
    assert len(set(orders)) == len(set(letters)) == 3
    assert len({frozenset(order) for order in orders}) == 1


def test_the_same_seed_gives_the_same_bytes(papers, tmp_path):
    again = printed(papers.parent / "long.txt", tmp_path, *OPTIONS, "--pdf")
    assert snapshot(again) == snapshot(papers)


def test_a_chosen_seed_is_shown_and_can_be_used_again(course, tmp_path):
    run = studysite("print", course, "--out", tmp_path / "one")
    seed = re.search(r"with seed (\d+)", run.stdout)[1]
    assert snapshot(printed(course, tmp_path / "two", "--seed", seed)) == snapshot(tmp_path / "one")


def test_page_sizes(papers, tmp_path):
    letter = printed(papers.parent / "long.txt", tmp_path, *OPTIONS[2:], "--paper=letter", "--pdf")
    for folder, size in ((papers, (595, 842)), (letter, (612, 792))):
        for path in folder.glob("*-a-*.pdf"):
            for page in pypdfium2.PdfDocument(path):
                assert page.get_size() == pytest.approx(size, abs=1.5)


def test_the_qr_code_leads_to_the_marking_of_that_version(papers):
    for version in "ab":
        sheet = papers / f"quiz-5-{version}-questions.pdf"
        picture = pypdfium2.PdfDocument(sheet)[0].render(scale=150 / 72).to_pil()
        code = code_on(sheet.with_suffix(".html"))
        assert [x.text for x in zxingcpp.read_barcodes(picture)] == [
            f"{ADDRESS}review.html#/mark/{code}"
        ]
        head, text = head_on(sheet.with_suffix(".html")), pdf_pages(sheet)[0].replace(" ", "")
        assert head in text
        assert code.removeprefix(head) in text
        assert len(head) <= 24


def test_shuffling_keeps_what_must_stay_and_draws_nothing_unscored(course, tmp_path):
    for path in printed(course, tmp_path, "--topic=odd", "--versions=8").glob("*-questions.html"):
        text = " ".join(re.sub(r"<[^>]*>", " ", path.read_text("utf-8")).split())
        assert "D All of the above" in text
        assert "A Ice B Snow C Both A and B D Steam" in text
        assert "Who knows" not in text


def test_an_exam_sheet_follows_the_blueprint_and_nothing_held_back_is_printed(sheets):
    topics = [topic for topic, _ in facts_in(sheets["exam-sea-questions.html"])]
    assert sorted(topics) == ["tides"] * 3 + ["waves"] * 2
    assert len(facts_in(sheets["exam-land-questions.html"])) == 8
    listed = {*facts_in(sheets["tides-questions.html"]), *facts_in(sheets["waves-questions.html"])}
    assert len(listed) == 24 + 16 - 5
    assert {x for html in sheets.values() for x in facts_in(html) if x[0] != "rocks"} == listed


def test_each_sheet_stands_alone(sheets):
    kinds = ("questions", "key", "review", "cards")
    assert {f"{x}-{kind}.html" for x in ("tides", "exam-sea") for kind in kinds} <= set(sheets)
    for html in sheets.values():
        assert not re.search(r'<script|\sstyle="(?!--width:\d+")|src="(?!data:)', html)
        assert '<meta name="generator" content="studysite">' in html[:400]


def test_a_review_sheet_has_points_and_two_sections_or_else_the_notes(sheets, tmp_path):
    assert "The sea rises twice a day" in sheets["tides-review.html"]
    notes = "## Story\n\nLong ago.\n\n## Formulas\n\n- a = b\n\n## Traps\n\n- Slippery.\n- Sharp."
    write(write_paper_course(tmp_path) / "content/topics/rocks.md", notes)
    points = [{"key_idea": "Hard.", "trap": "Slippery."}, {"trap": "Heavy."}]
    points.append({"key_idea": "Granite is old.", "trap": "It looks new."})
    write_bank(tmp_path, "rocks", [question("rocks", n) | x for n, x in enumerate(points)])
    html = sheets_of(tmp_path, tmp_path / "out")["rocks-review.html"].encode()
    counts = [html.count(x) for x in (b"a = b", b"Slippery", b"Sharp", b"Hard.", b"Heavy.")]
    assert counts == [1] * 5
    assert b"Long ago" not in html
    assert re.search(rb"Granite is old(?:(?!</li>).)*It looks new", html, re.DOTALL)


def test_private_questions_are_only_on_a_teachers_test(course, tmp_path):
    built = snapshot(build(course, tmp_path / "built"))
    assert not any(b"hidden fact" in data for data in built.values())
    options = ("--topic", "tides", "--seed", 1, "--base-url", ADDRESS)
    test = (printed(course, tmp_path, *options) / "tides-1-a-questions.html").read_text("utf-8")
    assert test.count("hidden fact") == 2
    assert not re.search('data-code=|class="qr"', test)
    run = studysite("print", course, "--out", tmp_path, *options, "--qr")
    assert "cannot mark private questions" in run.stderr
    test = (tmp_path / "tides-1-a-questions.html").read_text("utf-8")
    assert 'class="qr"' in test
    assert "cannot mark this paper" in test
    assert "data-code=" not in test


def test_a_held_back_question_can_only_be_on_a_test(course, sheets, tmp_path):
    held = next(n for n in range(24) if f"tides fact {n}x" not in sheets["tides-questions.html"])
    options = ("--questions", f"tides-{held}")
    assert "[held-back]" in studysite("print", course, "--out", tmp_path, *options).stderr
    assert snapshot(printed(course, tmp_path, *options, "--no-qr"))


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--exam", "see"], 1, "did you mean 'sea'?"),
        (["--topic", "tide"], 1, "did you mean 'tides'?"),
        (["--questions", "two,pined"], 1, "did you mean 'pinned'?"),
        (["--questions", "keyless"], 1, "unscored"),
        (["--topic", "rocks", "--count", 4], 1, "only 3 can be drawn"),
        (["--qr"], 1, "--base-url"),
        (["--exam", "sea", "--topic", "tides"], 2, "only one of"),
        (["--questions", ","], 2, "give an id"),
    ],
)
def test_a_bad_request_is_explained_and_writes_nothing(course, tmp_path, options, status, words):
    run = studysite("print", course, "--out", tmp_path, *options)
    assert (run.returncode, snapshot(tmp_path)) == (status, {})
    assert words in run.stderr


def test_papers_go_nowhere_that_is_handed_out_and_over_nobodys_file(course, tmp_path):
    build(course, tmp_path / "out", "--only", "print")
    for out in ("out/site/tests", "out/print", "out/x/../offline", "build/site"):
        assert "[published-folder]" in studysite("print", course, "--out", tmp_path / out).stderr
    mine = write(tmp_path / "own/paper-1-a-key.html", "Mine")
    run = studysite("print", course, "--out", mine.parent, "--seed", 1)
    assert "[foreign-file]" in run.stderr
    assert snapshot(mine.parent) == {mine.name: b"Mine"}
    assert "[unwritable]" in studysite("print", course, "--out", mine).stderr
