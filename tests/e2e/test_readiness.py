"""The simulation that docs/studying.md reports. `pytest -s` prints its figures."""

from statistics import mean

import pytest
from playwright.sync_api import expect

BLUEPRINTS = {"five domains": [18, 15, 13, 8, 6], "ten domains": [12, 10, 9, 9, 6, 6, 5, 5, 4, 4]}
AFTER = """(() => {
  const learner = m.learner({});
  const entries = m.shuffled(learner.study().open(data.topics), "seed").slice(0, data.count);
  entries.forEach((entry, at) => learner.answer(entry, at % 2 === 0));
  for (let n = 0; n < data.repeats; n++) for (const entry of entries) learner.answer(entry, true);
  return m.readiness(learner.study(), learner.exam);
})()"""
AFTER_MOCKS = """(() => {
  const learner = m.learner({ mocks: 10 });
  let count = 0;
  const knows = () => count++ % 20 > 0;
  for (const entry of m.shuffled(learner.study().open(), "s").slice(0, 90)) {
    learner.answer(entry, knows());
  }
  for (const [share, minutes] of data) learner.today++, learner.sitMock(knows, share, minutes);
  return m.readiness(learner.study(), learner.exam).prediction;
})()"""
WHOLE, TIMED_OUT = (1, 50), (0.55, 60)


@pytest.mark.parametrize("pace", ["in time", "slow"])
@pytest.mark.parametrize("name", BLUEPRINTS)
def test_the_interval_covers_the_next_mock_about_four_times_in_five(core, name, pace):
    scenario = {"counts": BLUEPRINTS[name], "learners": 2000, "areSlow": pace == "slow"}
    results = core("m.predictMocks(data)", scenario)
    predicted = [result for result in results if result["prediction"]]
    groups = {"all": predicted} | {
        group: [result for result in predicted if result["improves"] == improves]
        for group, improves in (("steady", False), ("improving", True))
    }
    assert len(predicted) > 1900
    for group, members in groups.items():
        covered = mean(
            x["prediction"]["low"] <= x["percent"] <= x["prediction"]["high"] for x in members
        )
        print(f"{name}, {pace}, {group}: {covered:.1%} of {len(members)}")  # noqa: T201
        assert 0.75 <= covered <= 0.85


def test_repeats_do_not_raise_it(core):
    once, drilled = (core(AFTER, {"count": 80, "repeats": n}) for n in (0, 5))
    assert once == drilled
    assert 45 <= once["prediction"]["score"] <= 55


def test_too_few_answers_or_too_few_domains_give_no_prediction(core):
    assert core(AFTER, {"count": 29, "repeats": 9}) == {"evidence": 29, "lacking": 1}
    one_domain = core(AFTER, {"count": 80, "repeats": 0, "topics": ["t0"]})
    assert one_domain == {"evidence": 80, "lacking": 0}


@pytest.mark.parametrize(
    ("mocks", "lowest", "highest", "verdict"),
    [
        pytest.param([WHOLE], 90, 96, "on track", id="finished"),
        pytest.param([(1, 60)], 90, 96, "on track", id="finished as time ran out"),
        pytest.param([(0.97, 40)], 87, 93, "on track", id="two blanks"),
        pytest.param([TIMED_OUT], 48, 55, "not yet", id="timed out"),
        pytest.param([(0.2, 60)], 15, 22, "not yet", id="timed out early in the paper"),
        pytest.param([(0.55, 20)], 48, 55, "not yet", id="handed in with blanks"),
        pytest.param([(0.3, 58)], 25, 32, "not yet", id="handed in just before the end"),
        pytest.param([WHOLE] * 3 + [TIMED_OUT], 55, 68, "unproven", id="timed out at last"),
        pytest.param([TIMED_OUT, WHOLE], 80, 88, "close", id="then one in time"),
        pytest.param([TIMED_OUT, WHOLE, WHOLE], 88, 96, "on track", id="then two in time"),
        pytest.param([(0.05, 2)], 90, 96, "unproven", id="given up at once"),
        pytest.param([(0, 60)], 90, 96, "unproven", id="opened and left"),
        pytest.param([(0.05, 2), WHOLE], 90, 96, "on track", id="given up, then finished"),
    ],
)
def test_what_mocks_left_blank_counts(core, mocks, lowest, highest, verdict):
    prediction = core(AFTER_MOCKS, mocks)
    assert lowest <= prediction["score"] <= highest
    assert prediction["verdict"] == verdict


def test_progress_is_not_on_track_beside_a_mock_that_timed_out(candidate):
    page, card = candidate.page, candidate.page.locator(".readiness")
    page.clock.install()
    candidate.practise(30, "SEA")
    candidate.work_through(30)
    candidate.open("progress")
    page.get_by_label("SEA").check()
    expect(card).to_contain_text("On track")
    candidate.start_mock()
    candidate.mark_in_mock("Yes", "Yes")
    page.clock.fast_forward("11:00")
    candidate.sees("Time ran out.")
    candidate.open("progress")
    page.get_by_label("SEA").check()
    expect(card).to_contain_text("leave about 57% of the questions blank")
    expect(card.locator(".big")).to_have_text("42% Not there yet")
