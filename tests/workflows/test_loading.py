import shutil
from pathlib import Path

import pytest

from generator._model.diagnostics import InputError
from generator._workflows.inputs import find_inputs
from generator._workflows.loading import load
from tests.support import EXAMPLES, SMALL_BANK, write

QUESTION = "  - {stem: %s, options: [{text: a, correct: true}, b]%s}\n"


def loaded(*paths):
    return load(find_inputs(paths))


def test_hidden_files_lock_files_images_and_readmes_are_not_banks(bank):
    for name in (".hidden", "~$plants.docx", "leaf.PNG", "README.md", ".git/config"):
        write(bank.parent / name, "Not a bank.")
    assert [b.name for b in loaded(bank.parent).course.banks] == ["plants"]


def test_every_unreadable_file_is_named_in_one_run(bank):
    write(bank.with_name("a.txt"), "")
    write(bank.with_name("b.yaml"), "questions: [")
    with pytest.raises(InputError) as raised:
        loaded(bank.parent)
    assert [found.code for found in raised.value.diagnostics] == ["empty", "bad-yaml"]


def test_banks_that_share_a_name_and_questions_all_keep_their_pages(tmp_path):
    for name in ("week 10/quiz.txt", "week 2/quiz.txt"):
        write(tmp_path / name, SMALL_BANK)
    result = loaded(tmp_path)
    assert [Path(b.file).parent.name for b in result.course.banks] == ["week 2", "week 10"]
    assert len({topic.id for topic in result.course.topics}) == 2
    assert len({question.id for question in result.course.questions}) == 4
    assert [found.code for found in result.diagnostics] == ["duplicate-id"] * 2


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.txt")), ids=lambda path: path.name)
def test_the_files_name_changes_no_reading(tmp_path, path):
    def reading(bank):
        return [(q.id, q.options, q.explanation) for q in loaded(bank).course.questions]

    assert reading(Path(shutil.copy(path, tmp_path / "renamed"))) == reading(path)


def test_topics_pass_marks_and_blueprint_warnings(project):
    write(project / "content/site.yaml", "pass_mark: 60")
    write(project / "content/topics/cells.md", "# Cell biology\n\nSmall things.")
    exam = "target_score: 80\ndomains: [{topic: cells, weight: 50}, {topic: typo, weight: 40}]"
    write(project / "content/exams/bio.yaml", exam)
    bank = (
        "title: Mixed\nquestions:\n" + QUESTION % ("One", "") + QUESTION % ("Two", ", topic: cells")
    )
    write(project / "content/banks/mixed.yaml", bank)
    result = loaded()
    assert [(t.id, t.title, t.pass_mark, len(t.questions)) for t in result.course.topics] == [
        ("cells", "Cell biology", 80, 1),
        ("typo", "Typo", 80, 0),
        ("mixed", "Mixed", None, 1),
    ]
    assert result.course.settings.pass_mark == 60
    assert [found.code for found in result.diagnostics] == ["empty-topic", "weights"]
