"""History follows a reworded question, and never goes to another: in the app, and on import."""

from functools import partial

import pytest
from msgspec.structs import replace

from tests.e2e.rewordings import OTHER_QUESTIONS, REWORDINGS, TYPOS, in_the_app, mutated, on_import
from tests.support import ROOT, key_of, loaded, question

FOUR = ("*Carbon dioxide", "Oxygen", "Nitrogen", "Argon")
TRUTH = ("*True", "False")
SAME = [
    ("Which gas do plnats take in?", "Which gas do plants take in?"),
    ("Whcih gas do plants take in", "Which gas do plants take in?"),
    ("Which gas drives photosynthesys?", "Which gas drives photosynthesis?"),
    ("Which gas ocurs in teh breath?", "Which gas occurs in the breath?"),
    ("Which gas do do plants takein?", "Which gas do plants take in?"),
    ("Which gas did Preistley find?", "Which gas did Priestley find?"),
    ("Which gas does Frence emit most?", "Which gas does France emit most?"),
    ("Which gas does Egipt emit most?", "Which gas does Egypt emit most?"),
    ("Which gas doesn't burn?", "Which gas does **NOT** burn?"),
    ("What is the main gas that plants need?", "Which of these is the primary gas plants require?"),
    ("What is taken in by plants?", "Which gas is taken in by plants?"),
    ("Какой газ поглощают растеня?", "Какой газ поглощают растения?"),
    ("¿Qué gas usa la fotosintesis?", "¿Qué gas usa la fotosíntesis?"),
    ("植物进行光合作用时吸收那种气体", "植物进行光合作用时吸收哪种气体？"),
    ("植物进行光合作时吸收哪种气体？", "植物进行光合作用时吸收哪种气体？"),
]
OTHER = [
    ("Which gas do plants take in?", "Which gas do plants NOT take in?"),
    ("Which gas do plants now take in?", "Which gas do plants not take in?"),
    ("Which gas do plants take in?", "Which gas do people breathe out?"),
    ("Which gas do whales breathe out?", "Which gas do bats breathe out?"),
    ("Which gas is the largest export?", "Which gas is the second largest export?"),
    ("Which gas rose after 1850?", "Which gas rose after 1950?"),
    ("Which gas lasts for eight years?", "Which gas lasts for eighty years?"),
    ("Which gas is made at 78 degrees?", "Which gas is made at -78 degrees?"),
    ("Which gas turns water to lime?", "Which gas turns lime to water?"),
    ("Which gas is it, by (a + b) * c?", "Which gas is it, by a + (b * c)?"),
    ("Which gas is it, by $x^2$?", "Which gas is it, by $x_2$?"),
    ("Which gas does `strcpy` print?", "Which gas does `strncpy` print?"),
    ("Which gas is this? ![](image:0a1b)", "Which gas is this? ![](image:0a1c)"),
    ("Which gas does Guinea emit most?", "Which gas does Equatorial Guinea emit most?"),
    ("法国排放最多的气体是哪一种？", "德国排放最多的气体是哪一种？"),
    ("植物进行光合作用时吸收哪种气体？", "植物进行光合作用时不吸收哪种气体？"),
    ("Какой газ поглощают растения?", "Какой газ не поглощают растения?"),
    *(
        tuple(f"Which gas is linked with {word} here?" for word in pair.split())
        for pair in (
            "France Spain,Austria Australia,Iran Iraq,Gambia Zambia,Iceland Ireland,Niger Nigeria,"
            "mitosis meiosis,hypertension hypotension,alkanes alkenes,nitrate nitrite,ileum ilium,"
            "afferent efferent,abduction adduction,typical atypical,ethane methane,DNA RNA,CO Co,"
            "IPv4 IPv6,II III,A B,a A,x y,In At,intracellular intercellular,microscopic macroscopic"
        ).split(",")
    ),
]


@pytest.fixture(params=["app", "import"])
def followed(request):
    """Gives, for each answer to the first version, its question's place and option in the last."""
    return (
        on_import
        if request.param == "import"
        else partial(in_the_app, request.getfixturevalue("core"))
    )


@pytest.fixture(scope="module")
def shipped():
    return loaded(ROOT).course.questions[:400:4]


def gas(stem, options=FOUR, **fields):
    return question(stem, options, **fields)


def test_a_typo_or_a_light_rewording_is_followed_either_way(followed):
    lost = [
        pair
        for pair in [*SAME, *(pair[::-1] for pair in SAME)]
        if followed([gas(pair[0])], [gas(pair[1])]) != [(0, "Carbon dioxide")]
    ]
    assert lost == []


@pytest.mark.parametrize("options", [FOUR, TRUTH], ids=["choice", "truth"])
def test_another_question_with_the_same_options_and_key_gets_nothing(followed, options):
    pairs = [*OTHER, *(pair[::-1] for pair in OTHER)]
    assert [
        x for x in pairs if followed([gas(x[0], options)], [gas(x[1], options)]) != [None]
    ] == []


def test_a_true_or_false_question_needs_more(followed):
    old = [gas("Mercury is the smalest planet.", TRUTH)]
    assert followed(old, [gas("Mercury is the smallest planet.", TRUTH)]) == [(0, "True")]
    assert followed(old, [gas("Mercury is the smalest rocky planet.", TRUTH)]) == [None]
    assert followed(old, [gas("Mercury is the smalest plant.", TRUTH)]) == [None]


def test_an_option_and_an_exhibit_are_followed(followed):
    old = gas("Which gas is it?", ("*Carbon dioxid", *FOUR[1:]), exhibit="```\nSensor falied\n```")
    new = gas("Which gas is it?", FOUR[::-1], exhibit="```\nSensor failed\n```")
    assert followed([old], [new]) == [(0, "Carbon dioxide")]
    assert followed([new], [replace(new, exhibit="```\nSensor 2 failed\n```")]) == [None]


def test_one_letter_of_a_short_right_option_is_followed(followed):
    def after(old, new):
        return followed(*([gas("Which is it?", (f"*{x}", "Iron", "Zinc"))] for x in (old, new)))

    for pair in "Oxigen Oxygen,Marz Mars,Pars Paris,Vanus Venus,Nuclius Nucleus".split(","):
        assert after(*pair.split()) == [(0, pair.split()[1])]
    for pair in "Alkane Alkene,Gambia Zambia,Iceland Ireland,ATP ADP,Ileum Ilium".split(","):
        assert after(*pair.split()) == [None]


def test_a_stem_that_asks_nothing_alone_needs_its_options(followed):
    old = gas("Which is true?", ("*Mitosis makes two cells", "Cells never divide", "DNA is a fat"))
    new = gas("Which is true?", ("*Meiosis makes two cells", "Cells never divide", "DNA is a fat"))
    assert followed([old], [new]) == [None]


def test_the_same_stem_with_another_right_option_is_another_question(followed):
    old, new = (gas("Which gas do green plants need?", (x, *FOUR[1:])) for x in ("*Steam", "*Air"))
    assert followed([old], [new]) == [None]


def test_a_twin_that_was_there_all_along_gets_nothing(followed):
    twins = [gas("Which gas do plants take in?"), gas("Which gas do green plants take in?")]
    assert followed(twins, twins[1:]) == [None, (0, "Carbon dioxide")]
    assert followed(twins[:1], twins, twins[1:]) == [None]
    assert followed(twins[:1], twins[1:]) == [(0, "Carbon dioxide")]


def test_with_two_candidates_neither_gets_it(followed):
    both = [gas(f"Which gas do {kind} plants take in?") for kind in ("green", "desert")]
    assert followed([gas("Which gas do plants take in?")], both) == [None]


def test_rewordings_in_a_row_are_followed(followed):
    stems = ["Which gas do plnats use?", "Which gas do green plants use?"]
    stems += ["Which gas do green plants use in daylight?"]
    versions = [[gas(stem)] for stem in stems]
    assert followed(*versions) == [(0, "Carbon dioxide")]
    assert followed(versions[0], versions[-1]) == [None]


def test_copies_keep_their_own(followed):
    old, new = ([gas(f"Which gas do {word} take in?")] * 2 for word in ("plnats", "plants"))
    assert [place for place, _ in followed(old, new)] == [0, 1]


def test_ids_alone_prove_a_typo_but_no_other_change(core):
    def only_ids(old, new):
        return in_the_app(core, [old], [new], only_ids=True)

    stem = "Which gas do green plants take in from the air to make `sugar`?"
    for word, typo in {"plants": "plnats", "Which": "Wich", "the": "teh", "make": "maake"}.items():
        old = stem.replace(word, typo)
        assert only_ids(gas(old), gas(stem)) == [(0, "Carbon dioxide")], old
    both = gas(stem.replace("plants", "plnats"), ("*Carbon dioxid", *FOUR[1:]))
    assert only_ids(both, gas(stem)) == [(0, "Carbon dioxide")]
    assert only_ids(gas(SAME[11][0]), gas(SAME[11][1])) == [(0, "Carbon dioxide")]
    code = "```python\nprint(gas)\n```"
    old = gas(stem.replace("green", "grean"), exhibit=code)
    assert only_ids(old, gas(stem, exhibit=code)) == [(0, "Carbon dioxide")]
    for other in (stem.replace("to make", "NOT to make"), stem.replace("air", "soil")):
        assert only_ids(gas(stem), gas(other)) == [None]
    assert only_ids(gas(stem.replace("air", "alkane")), gas(stem.replace("air", "alkene"))) == [
        None
    ]


def test_seeded_changes_to_the_shipped_course(followed, shipped):
    def outcomes(changes, part, is_fix):
        found = []
        for seed, change in enumerate(changes.values()):
            other, positions = mutated(shipped, change, seed, part)
            old, new = (other, shipped) if is_fix else (shipped, other)
            places = followed(old, new)
            assert all(place is None or place[0] == at for at, place in enumerate(places))
            found += [places[at] and places[at][1] == key_of(new[at])[0] for at in positions]
        assert len(found) > 30
        return found

    for found in (
        outcomes(TYPOS, "stem", True),
        outcomes(TYPOS, "option", True),
        outcomes(REWORDINGS, "stem", False),
    ):
        assert sum(map(bool, found)) / len(found) > 0.8
    assert set(outcomes(OTHER_QUESTIONS, "stem", False)) == {None}
