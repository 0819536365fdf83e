"""Reading papers as a person does, and a course with every kind of question."""

import re

import pypdfium2
from playwright.sync_api import expect

from tests.e2e.exam_course import question, write_bank, write_course
from tests.e2e.learner import build
from tests.support import picture, snapshot, studysite

ADDRESS = "https://example.org/coast/"


def pdf_pages(path):
    return [
        " ".join(p.get_textpage().get_text_range().split()) for p in pypdfium2.PdfDocument(path)
    ]


def printed(source, out, *options):
    run = studysite("print", source, "--out", out, *options)
    assert run.returncode == 0, run.stderr
    return out


def sheets_of(source, out):
    files = snapshot(build(source, out, "--only", "print") / "print")
    return {name: data.decode() for name, data in files.items()}


def code_on(path):
    return re.search(r'data-code="(\w+)"', path.read_text("utf-8"))[1]


def code_lines_on(path):
    lines = re.findall(r"<b><span>.*</span></b>", path.read_text("utf-8"))
    return [re.sub(r"<[^>]*>| ", "", line) for line in lines]


def head_on(path):
    return code_lines_on(path)[0]


def key_on(path):
    """Each question's letters."""
    cells = re.findall(r"</span> <strong>([^<]*)</strong></li>", path.read_text("utf-8"))
    return [cell.strip("–").split() for cell in cells]


def type_code(learner, code):
    learner.open("review")
    learner.page.get_by_label("The code on your paper").fill(code)
    learner.press("Find the paper")


def enter(learner, key):
    rows = learner.page.locator(".answer-row")
    expect(rows).to_have_count(len(key))
    for row, letters in zip(rows.all(), key, strict=True):
        for letter in letters:
            row.locator(f'[data-letter="{letter}"]').dispatch_event("click")


def choice(name, stem, *texts, **fields):
    options = [{"text": text.lstrip("*"), "correct": text[0] == "*"} for text in texts]
    return {"id": name, "stem": stem, "options": options, **fields}


ODD = [
    choice("pinned", "Which are wet?", "Rain", "Fog", "Dew", "*All of the above"),
    choice("fixed", "Which are cold?", "Ice", "Snow", "*Both A and B", "Steam"),
    choice("two", "Which float? Choose two.", "*Cork", "Lead", "*Oil", "Gold"),
    choice("marks", "Is `List<T>` </script> 😀 $x^2$ שלום?", "*é", "ß", "<!--"),
    choice("image", "What is this?", "*Teal", "Red", exhibit="![A patch](patch.png)"),
    choice("keyless", "Who knows?", "One", "Another"),
]


def write_paper_course(folder, secrets=0):
    write_course(folder)
    write_bank(folder, "odd", ODD)
    (folder / "content/banks/patch.png").write_bytes(picture())
    hidden = [{**question("hidden", n), "topic": "tides", "private": True} for n in range(secrets)]
    if hidden:
        write_bank(folder, "hidden", hidden)
    return folder
