"""The app's pure modules, imported by the browser, so that the tests need no Node."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from fsrs import Card, Rating, Scheduler


def question(name, **fields):
    options = [{"id": key, "correct": key == "a", "pinned": False} for key in "abcd"]
    return {"id": name, "options": options, "unscored": "", "keepsOrder": False} | fields


def test_all_orders_are_about_equally_likely(core):
    shuffles = "Array.from({length: 12000}, (_, n) => m.optionOrder(data, `s${n}`).map(o => o.id))"
    counts = Counter(map(tuple, core(shuffles, question("q"))))
    assert len(counts) == 24
    assert all(420 < count < 580 for count in counts.values())


@pytest.mark.parametrize(
    ("right", "total", "mark", "passes"),
    [(24, 30, 80, True), (23, 30, 80, False), (2, 3, 66.66, True), (0, 0, 0, False)],
)
def test_pass_mark(core, right, total, mark, passes):
    score = {"right": right, "total": total}
    assert core("m.passes(...data)", [score, mark]) is passes


def test_fsrs_agrees_with_the_reference_package_on_random_histories(core):
    chance = random.Random(6)
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    histories, expected = [], []
    for _ in range(300):
        card, now = Card(card_id=1), datetime(2027, 1, 1, 12, tzinfo=UTC)
        gaps = chance.choices([0, 0, 1, 2, 5, 17, 90], k=chance.randint(1, 15))
        histories.append([(chance.randint(1, 3), gap) for gap in gaps])
        for rating, gap in histories[-1]:
            now += timedelta(days=gap)
            card, _ = scheduler.review_card(card, Rating(rating), now)
        recall = scheduler.get_card_retrievability(card, now + timedelta(days=3))
        expected += [card.stability, card.difficulty, (card.due - now).days, recall]
    replay = """data.flatMap((history) => {
      const last = history.reduce((memory, step) => m.reviewed(memory, ...step), undefined);
      return [last.stability, last.difficulty, m.interval(last), m.retrievability(last, 3)];
    })"""
    assert core(replay, histories) == pytest.approx(expected, rel=1e-9)


def test_a_summary_kept_up_step_by_step_equals_one_made_at_once(core):
    compare = """(() => {
      const learner = m.learner(data), chance = m.random(1);
      for (let day = 0; day < 9; day++, learner.today++) {
        const entries = learner.study().open().slice(0, 40);
        for (const entry of entries) learner.answer(entry, chance() < 0.7);
      }
      const whole = m.extend(m.emptySummary(learner.catalog), learner.catalog, learner.events);
      return [learner.study().summary, whole].map((x) => [[...x.cards], x.answers]);
    })()"""
    stepwise, whole = core(compare, {})
    assert stepwise == whole
    assert whole[1] == 360


def test_a_snippet_marks_words_whatever_their_case_accents_or_signs(core):
    pieces = core(
        "m.snippet(data, m.parseQuery('cafe c++ (noir').terms, 80)", "Un Café en C++ (noir)"
    )
    assert pieces[1::2] == ["Café", "C++", "noir"]
