import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.e2e.learner import COURSE, build
from tests.support import write


def pdf_pages(path):
    return [
        " ".join(p.get_textpage().get_text_range().split()) for p in pypdfium2.PdfDocument(path)
    ]


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    """Forty questions of mixed length, whose source always lists the key first."""
    folder = tmp_path_factory.mktemp("sheets")
    questions = (
        f"{n}. Start{n} {'of a longer stem ' * (n * 7 % 30)}?\n"
        f"A. Right{n}x\nB. Wrong{n}x\nC. Other{n}x\nD. Fourth{n}x\nAnswer: A\nExplanation: Secret."
        for n in range(1, 41)
    )
    bank = write(folder / "long.txt", "\n\n".join(questions))
    return build(bank, folder / "out", "--only", "print", "--pdf") / "print"


def test_the_key_has_the_letters_of_its_sheet_which_gives_nothing_away(sheets):
    sheet = " ".join(pdf_pages(sheets / "long-questions.pdf"))
    key = " ".join(pdf_pages(sheets / "long-key.pdf"))
    on_sheet = {number: letter for letter, number in re.findall(r"([A-D]) Right(\d+)x", sheet)}
    assert dict(re.findall(r"(\d+)\. Answer: ([A-D])", key)) == on_sheet
    assert len(on_sheet) == 40
    assert set(on_sheet.values()) == set("ABCD")
    assert not re.search("Secret|Answer", sheet)


def test_no_question_is_split_between_pages(sheets):
    pages = pdf_pages(sheets / "long-questions.pdf")
    assert len(pages) > 3
    for text in pages:
        started = re.findall(r"Start(\d+)", text)
        assert started
        assert sorted(re.findall(r"(\d+)x", text)) == sorted(started * 4)


def test_sheets_are_dark_on_white_with_long_code_whole(page, tmp_path):
    printed = build(COURSE, tmp_path, "--pdf") / "print"
    text = " ".join(pdf_pages(printed / "odd-text-questions.pdf"))
    assert all(part in text for part in ("the_last_argument)", "List<T>", "</script>", "Unscored"))
    page.emulate_media(color_scheme="dark", media="print")
    page.goto((printed / "odd-text-key.html").as_uri())
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
