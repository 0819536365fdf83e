"""The app's pure modules, imported by the browser, so that the tests need no Node."""

import shutil
from collections import Counter

import pytest

from tests.support import ROOT


def question(name, **fields):
    options = [{"id": key, "correct": key == "a", "pinned": False} for key in "abcd"]
    return {"id": name, "options": options, "unscored": "", "keepsOrder": False} | fields


@pytest.fixture
def core(page, origin, tmp_path):
    shutil.copytree(ROOT / "themes/default/app/core", tmp_path / "core")
    page.goto(origin)

    def call(module, expression, data):
        script = (
            f"async data => {{ const m = await import('/core/{module}.js'); return {expression} }}"
        )
        return page.evaluate(script, data)

    return call


def test_all_orders_are_about_equally_likely(core):
    shuffles = "Array.from({length: 12000}, (_, n) => m.optionOrder(data, `s${n}`).map(o => o.id))"
    counts = Counter(map(tuple, core("shuffle", shuffles, question("q"))))
    assert len(counts) == 24
    assert all(420 < count < 580 for count in counts.values())


@pytest.mark.parametrize(
    ("right", "total", "mark", "passes"),
    [(24, 30, 80, True), (23, 30, 80, False), (2, 3, 66.66, True), (0, 0, 0, False)],
)
def test_pass_mark(core, right, total, mark, passes):
    score = {"right": right, "total": total}
    assert core("grading", "m.passes(...data)", [score, mark]) is passes


def test_replay_skips_answers_that_can_no_longer_be_graded(core):
    quiz = {"id": "quiz", "questions": [question("one"), question("two")]}
    answers = [("one", "gone"), ("one", "b"), ("one", "a"), ("removed", "a")]
    events = [{"type": "start", "session": "s", "quiz": "quiz"}] + [
        {"type": "answer", "session": "s", "question": name, "options": [option]}
        for name, option in answers
    ]
    events.append({"type": "start", "session": "t", "quiz": "quiz", "questions": ["removed"]})
    replayed = core("session", "[...m.latestSession(...data).answers]", [quiz, events])
    assert replayed == [["one", ["b"]]]
