import pytest

from generator._model.content import Problem
from generator._model.status import status_of
from tests.support import question


@pytest.mark.parametrize(
    ("made", "status"),
    [
        (question(), "ready"),
        (question(""), "missing-stem"),
        (question(options=["a", "b"]), "no-key"),
        (question(options=["*a"]), "too-few-options"),
        (question(options=["*a", ""]), "empty-option"),
        (question(options=["*a", "a", "b"]), "duplicate-key"),
        (question(options=["*a", "b", "b"]), "ready"),
        (question(problems=(Problem("conflicting-key"),)), "conflicting-key"),
        (question("Name this: ![a leaf](leaf.png)"), "missing-image"),
        (question("What does `![a](b.png)` do in Markdown?"), "ready"),
        (question("Which TWO?", ignore=("key-count",)), "ready"),
        (question(options=["a", "b"], ignore=("no-key",)), "no-key"),
    ],
)
def test_status(made, status):
    assert status_of(made) == status


@pytest.mark.parametrize(
    "stem",
    [
        "Which TWO are metals?",
        "Which **two** of the following are metals?",
        "Which are metals? (Choose two.)",
        "Which are metals? (Select 2)",
        "Select the two best answers.",
        "Which two elements are metals?",
        "What are TWO uses of iron?",
    ],
)
def test_asking_for_two_needs_two_keys(stem):
    assert status_of(question(stem, ["*Iron", "Tin", "Neon"])) == "key-count"
    assert status_of(question(stem, ["*Iron", "*Tin", "Neon"])) == "ready"


@pytest.mark.parametrize(
    ("stem", "right"),
    [
        ("Which two gases make up most of the air?", "Nitrogen and oxygen"),
        ("Which two-way radio band is licensed?", "GMRS"),
        ("Two trains leave at noon. Which arrives first?", "The express"),
        ("In how many ways can you choose two cards from five?", "10"),
        ("Which are metals? Select all that apply.", "Iron"),
    ],
)
def test_a_number_in_the_stem_is_not_always_a_count(stem, right):
    assert status_of(question(stem, [f"*{right}", "Something else"])) == "ready"


@pytest.mark.parametrize(
    ("stem", "status"),
    [
        ("See the exhibit. Which is true?", "missing-exhibit"),
        ("Which port is open, as shown in the exhibit?", "missing-exhibit"),
        ("In the diagram below, which part is the valve?", "missing-exhibit"),
        ("A patient exhibits a fever. Why?", "ready"),
        ("Which metals exhibit magnetism?", "ready"),
        ("How do you refer to the table name in SQL?", "ready"),
        ("See the exhibit.\n\n```\nport 22 open\n```", "ready"),
    ],
)
def test_missing_exhibit(stem, status):
    assert status_of(question(stem)) == status
    assert status_of(question(stem, exhibit="port 22 open")) == "ready"
