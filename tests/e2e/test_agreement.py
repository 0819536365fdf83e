"""Every view of an attempt, on every device, gives the same result."""

import pytest


@pytest.fixture
def histories(core):
    def run(name):
        module = 'import("/tests/e2e/sittings.js")'
        return core(f"{module}.then((x) => data.map(x.{name}))", list(range(1, 301)))

    return run


def test_lists_pages_and_progress_agree_whatever_a_rebuild_changed(histories):
    results = histories("viewsAfterRebuild")
    for seed, result in enumerate(results, 1):
        assert result["scores"] == [result["scores"][0]] * 10, seed
        assert result["raised"] == 0, seed
    assert len({tuple(result["scores"][0]) for result in results}) > 20


def test_devices_agree_in_any_order_and_the_first_hand_in_stands(histories):
    endings = set()
    for seed, result in enumerate(histories("devicesAfterSwapping"), 1):
        first, *others = result["views"]
        assert others == [first] * 3, seed
        assert result["logs"] == [result["logs"][0]] * 4, seed
        if result["firstHandIn"]:
            assert first["mocks"] == result["firstHandIn"], seed
        endings.add(first["mocks"][0]["ranOut"] if first["mocks"] else "discarded")
    assert endings == {True, False, "discarded"}
