from pathlib import Path

import pytest

from generator._model.diagnostics import InputError
from generator._workflows.importing import import_banks
from generator._workflows.inputs import find_inputs
from generator._workflows.loading import load
from tests.support import EXAMPLES, SMALL_BANK, snapshot, write

pytestmark = pytest.mark.usefixtures("project")
STORED = Path("content/banks/plants.yaml")


def ids(*paths):
    questions = load(find_inputs(paths)).course.questions
    return [(q.id, q.topic, [option.id for option in q.options]) for q in questions]


def outcomes(*paths):
    return [outcome for _, _, outcome in import_banks(paths).banks]


def test_a_bank_has_the_same_ids_loose_and_imported():
    import_banks([EXAMPLES])
    assert ids() == ids(EXAMPLES)
    assert load(find_inputs([])).course.settings == load(find_inputs([EXAMPLES])).course.settings


def test_importing_again_changes_nothing(project, bank):
    assert outcomes(bank) == ["written"]
    before = snapshot(project)
    assert outcomes(bank) == outcomes() == ["unchanged"]
    assert snapshot(project) == before


def test_ids_survive_typos_being_fixed_and_a_question_being_inserted(bank):
    write(bank, SMALL_BANK.replace("plants", "plnats").replace("dioxide", "dioxid"))
    import_banks([bank])
    before = ids()
    write(bank, "0. Which is a tree?\nA. Oak\nB. Moss\nAnswer: A\n\n" + SMALL_BANK)
    assert outcomes() == ["written"]
    assert ids()[1:] == before
    assert "Carbon dioxide" in STORED.read_text()


def test_changes_by_hand_are_never_overwritten(project, bank):
    import_banks([bank])
    write(STORED, STORED.read_text().replace("Petal", "Stamen"))
    before = snapshot(project)
    assert outcomes() == ["kept"]
    write(bank, SMALL_BANK.replace("Oxygen", "Argon"))
    assert [found.code for found in import_banks([]).diagnostics] == ["changed-by-hand"]
    assert snapshot(project) == before


def test_a_bank_of_the_same_name_is_not_overwritten(bank):
    mine = write(STORED, "questions:\n  - stem: Mine?\n").read_text()
    import_banks([bank])
    assert STORED.read_text() == mine
    assert Path("content/banks/plants-2.yaml").exists()


def test_a_source_that_moved_is_not_imported_twice(project, bank):
    import_banks([bank])
    import_banks([bank.rename(project / "renamed.txt")])
    assert len(ids()) == 2


def test_one_bad_file_imports_nothing(project, bank):
    write(bank.with_name("empty.txt"), "")
    with pytest.raises(InputError, match="empty"):
        import_banks([bank.parent])
    assert list(project.iterdir()) == []


def test_another_source_of_the_same_name_replaces_nothing(tmp_path, bank):
    import_banks([bank])
    before = STORED.read_text()
    bank.unlink()
    import_banks([write(tmp_path / "other/plants.txt", "Which is a metal?\nA. Tin\nB. Oak")])
    assert STORED.read_text() == before
    assert [found.code for found in import_banks([]).diagnostics] == ["source-gone", "no-key"]


def test_importing_from_inside_the_content_folder_uses_that_project(project, bank, monkeypatch):
    import_banks([bank])
    before = snapshot(project)
    monkeypatch.chdir("content/banks")
    assert outcomes(bank) == outcomes() == ["unchanged"]
    assert snapshot(project) == before


def test_an_option_with_another_number_is_another_option(bank):
    text = "At which layer of the model does a switch work?\nA. Layer 1\nB. Layer %d\nAnswer: B"
    import_banks([write(bank, text % 2)])
    ((question, _, options),) = ids()
    import_banks([write(bank, text % 4)])
    ((same, _, changed),) = ids()
    assert (same, changed[0]) == (question, options[0])
    assert changed[1] != options[1]
