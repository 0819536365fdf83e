"""A course in which formulas, tables and code are too wide for a phone or a page."""

from itertools import count

from tests.e2e.exam_course import write_bank
from tests.e2e.paper_course import choice
from tests.support import write

NUMBER = r"7\d{3}\.25"
"""Each is used once, so that a broken or missing one shows."""


def shapes(numbers):
    def some(n):
        return [f"{next(numbers)}.25" for _ in range(n)]

    def table(columns, cell="{}"):
        row = "|".join(cell.format(x) for x in some(columns))
        return "|" + "Heading|" * columns + "\n|" + "-|" * columns + f"\n|{row}|"

    def matrix(n):
        return r"\begin{pmatrix}" + "&".join(some(n)) + r"\end{pmatrix}"

    return [
        f"$${matrix(4)}$$",
        f"$${matrix(16)}$$",
        f"It is ${matrix(7)}$ or so.",
        rf"So $\frac{{{'+'.join(some(9))}}}{{\sqrt{{{'-'.join(some(2))}}}}}$.",
        rf"$$x = \left({'+'.join(some(12))}\right) + {matrix(5)}$$",
        rf"$$\begin{{align}}a &= {'+'.join(some(8))}\\b &= 1\end{{align}}$$",
        f"Both:\n\n- one\n  - then ${matrix(9)}$",
        table(12),
        table(5, r"$\frac{{{}}}{{3}} + x^2$"),
        f"|Name|Value|\n|-|-|\n|{'some words ' * 12}|${matrix(8)}$|",
        f"```\n{','.join(some(24))}\n```",
    ]


def write_wide_course(folder):
    """Gives the folder. The topic `wide` has each shape in each place."""
    numbers = count(7000)
    places = zip(*(shapes(numbers) for _ in range(3)), strict=True)
    questions = [
        choice(f"q{n}", f"Which is {n}?\n\n{stem}", f"*{option}", "None", explanation=explanation)
        for n, (stem, option, explanation) in enumerate(places)
    ]
    for question, rationale in zip(questions, shapes(numbers), strict=True):
        question["options"][1]["rationale"] = rationale
    write_bank(folder, "wide", questions)
    write(folder / "content/topics/wide.md", "# Wide\n\n" + "\n\n".join(shapes(numbers)))
    write(folder / "content/site.yaml", "format: 1\nid: wide\ntitle: Wide things\n")
    return folder
