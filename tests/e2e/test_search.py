"""Search finds what was meant, however it was typed."""

import pytest
from playwright.sync_api import expect

from tests.e2e.exam_course import question, write_bank
from tests.e2e.learner import Learner, build
from tests.support import write

TEXTS = {
    "average": "What does a moving average leverage?",
    "rag": "When does RAG beat an average model?",
    "apart": "A cache of keys is not a KV store.",
    "kv": "How large is the KV cache?",
    "tuning": "Is fine-tuning cheap?",
    "dropout": "Dropout zeroes some units.",
    "gpu": "Which GPU holds the matrix?",
    "policy": "Two policies and their analyses.",
    "c": "Is C older than vitamin D?",
    "cpp": "Is C++ compiled?",
    "sharp": "Does C# collect garbage, and is x == y?",
    "half": "Is 0.5 a half?",
    "five": "Count from 0 to 5.",
    "newton": "State Newton’s second law.",
    "lodz": "Leży Łódź nad rzeką?",
    "street": "Die Straße in München ist lang.",
    "north": "Ærø, Đà Nẵng, Diyarbakır, İzmir.",
    "greek": "Η ΟΔΟΣ είναι μακριά.",
    "hebrew": "שָׁלוֹם עולם",
    "chinese": "如何用GPU防止过拟合现象？",
    "japanese": "東京のデータを見る。",
    "korean": "과적합이 문제입니다.",
    "or": "An OR gate joins two inputs.",
    "not": "A NOT gate has one input.",
    "cell": "La mitose divise une cellule.",
}
FIND = """(() => {
  const documents = Object.entries(data.texts).map(([id, text]) => ({ topic: "", id, text }));
  const { questions, others, terms } = new m.Finder(documents).find(data.query);
  const first = questions[0] ?? { text: "" };
  const marks = m.snippet(first.text, m.termsIn(first, terms), 80).filter((_, at) => at % 2);
  return [[...questions, ...others].map(({ id }) => id).join(" "), marks.join("|")];
})()"""


@pytest.mark.parametrize(
    ("query", "found", "marked"),
    [
        ("KV-cache", "kv apart", "KV|cache"),
        ('"KV cache"', "kv", "KV cache"),
        ("“kv-cache”", "kv", "KV cache"),
        ('"KV cac', "kv apart", "KV|cac"),
        ("finetuning", "tuning", "fine-tuning"),
        ("fine tuning", "tuning", "fine|tuning"),
        ("what is dropout?", "dropout", "Dropout"),
        ("(dropout).", "dropout", "Dropout"),
        ("tell me about dropout please", "dropout", "Dropout"),
        ("RAG", "rag average", "RAG"),
        ("matrices GPUs", "gpu", "GPU|matrix"),
        ("policy analysis", "policy", "policies|analyses"),
        ("OR gate", "or", "OR|gate"),
        ("what does dropout mean", "dropout", "Dropout"),
        ("vitamin d", "c", "vitamin|D"),
        ('"newton\'s second law"', "newton", "Newton’s second law"),
        ("C++", "cpp", "C++"),
        ("c#", "sharp", "C#"),
        ("==", "sharp", "=="),
        ("0.5", "half", "0.5"),
        ("newton's laws", "newton", "Newton’s|law"),
        ("lodz", "lodz", "Łódź"),
        ("strasse lang", "street", "Straße|lang"),
        ("stras", "street", "Straß"),
        ("muenchen", "street", "München"),
        ("aero nang diyarbakir izmir da", "north", "Ærø|Đà|Nẵng|Diyarbakır|İzmir"),
        ("Ło\u0301dz\u0301", "lodz", "Łódź"),
        ("οδός", "greek", "ΟΔΟΣ"),
        ("שלום", "hebrew", "שָׁלוֹם"),
        ("什么是过拟合？", "chinese", "过拟合"),
        ("过拟合的原因", "chinese", "过拟|合"),
        ("ＧＰＵ 防止", "chinese", "GPU|防止"),
        ("データ", "japanese", "データ"),
        ("과적합은", "korean", "과적"),
        ("qu'est-ce que la mitose ?", "cell", "mitose"),
        ("[*\\", "", ""),
        ("zebra", "", ""),
    ],
)
def test_a_query_finds_and_marks(core, query, found, marked):
    assert core(FIND, {"texts": TEXTS, "query": query}) == [found, marked]


def test_a_single_letter_is_a_word_of_its_own(core):
    assert core(FIND, {"texts": TEXTS, "query": "C"})[0].split()[0] == "c"


@pytest.mark.parametrize("filler", ["Maße und ﬁsh ", "漢𠮷😀", "e\u0301te\u0301 "])
def test_a_match_far_into_a_text_is_shown_and_marked(core, filler):
    text = f"{filler * 60} Größe {filler * 60}"
    pieces = core("m.snippet(data, m.parseQuery('grosse').terms, 81)", text)
    assert pieces[1::2] == ["Größe"]
    assert "\ufffd" not in "".join(pieces)
    assert len("".join(pieces)) < 90


def test_whole_words_come_first_and_every_result_can_be_reached(page, tmp_path):
    stems = [f"Is average {n} high?" for n in range(400)] + ["Is RAG useful on average?"]
    bank = [question("means", n) | {"stem": stem} for n, stem in enumerate(stems)]
    write_bank(tmp_path, "means", [*bank, bank[-1] | {"id": "copy"}])
    write(tmp_path / "content/topics/means.md", "# Means\n\n## Averages\n\nAdd, then divide.")
    site = build(tmp_path, tmp_path / "out", "--only", "site") / "site"
    learner, rows = Learner(page, site.as_uri() + "/{}.html"), page.locator(".link-row")
    learner.open("search")
    page.get_by_role("searchbox").fill("rag")
    expect(rows.first).to_contain_text("Is RAG useful")
    expect(rows.first.locator("mark")).to_have_text(["RAG"])
    expect(learner.status).to_contain_text("402 results")
    for _ in range(4):
        learner.press("more")
    expect(learner.status).to_have_text("402 results")
    expect(rows.nth(316).get_by_role("link")).to_be_focused()
    learner.follow("Is average 399 high?")
    learner.sees("Check")
    page.go_back()
    expect(rows).to_have_count(402)
