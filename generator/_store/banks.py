"""A bank's YAML to the model."""

from generator._model.content import Bank, Option, Problem, Question, Source
from generator._model.diagnostics import Diagnostic
from generator._store.fields import Fields
from generator._yamlio import Node, parse

BANK_KEYS = (
    *("format", "title", "topic", "questions"),
    *("description", "exam", "domain", "pass_mark", "imported"),
)
_QUESTION_KEYS = (
    *("id", "stem", "options", "explanation"),
    *("exhibit", "trap", "key_idea", "sources", "topic", "kind", "problems", "ignore"),
)
_OPTION_KEYS = ("text", "id", "correct", "rationale")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False, "": False}


def parse_bank(text: str, file: str, warnings: list[Diagnostic]) -> Bank:
    fields = Fields(parse(text, file), file, "a studysite bank", BANK_KEYS, warnings)
    if not fields.items("questions"):
        fix = "add a 'questions:' list, each item with a 'stem' and 'options'"
        raise fields.error("questions", "the bank has no questions", fix)
    return Bank(
        file=file,
        title=fields.text("title"),
        description=fields.text("description"),
        topic=fields.id("topic"),
        exam=fields.text("exam"),
        domain=fields.text("domain"),
        pass_mark=fields.percent("pass_mark"),
        questions=tuple(_question(fields, node) for node in fields.items("questions")),
    )


def _question(bank: Fields, node: Node) -> Question:
    fields = bank.child(node, "a question", _QUESTION_KEYS)
    if fields.text("kind") not in ("", "choice"):
        raise fields.error("kind", "the only kind of question is 'choice'", "remove the question")
    problems = [_problem(fields, item) for item in fields.items("problems")]
    options = tuple(_option(fields, item, problems) for item in fields.items("options"))
    ids = [option.id for option in options if option.id]
    if len(ids) != len(set(ids)):
        raise fields.error("options", "two options have the same id", "remove or change one id")
    return Question(
        id=fields.id("id"),
        topic=fields.id("topic"),
        stem=fields.text("stem"),
        exhibit=fields.text("exhibit"),
        options=options,
        explanation=fields.text("explanation"),
        trap=fields.text("trap"),
        key_idea=fields.text("key_idea"),
        sources=tuple(_source(fields, item) for item in fields.items("sources")),
        problems=tuple(problems),
        ignore=tuple(fields.text_of(item, "ignore") for item in fields.items("ignore")),
        line=node.line,
    )


def _option(question: Fields, node: Node, problems: list[Problem]) -> Option:
    if isinstance(node.value, str):
        return Option(text=question.text_of(node, "text"))
    fields = question.child(node, "an option", _OPTION_KEYS)
    correct = _TRUTH.get(fields.text("correct").lower())
    # Read as false, a mistyped mark would teach that a right answer is wrong.
    if correct is None or "correct" in fields.misspelt:
        detail = f"the option on line {node.line} needs 'correct: true' or 'correct: false'"
        problems.append(Problem("bad-key", detail))
    return Option(
        text=fields.text("text"),
        id=fields.id("id"),
        correct=bool(correct),
        rationale=fields.text("rationale"),
    )


def _source(question: Fields, node: Node) -> Source:
    if isinstance(node.value, str):
        text = node.value.strip()
        return Source(url=text) if text.startswith(("http://", "https://")) else Source(title=text)
    fields = question.child(node, "a source", ("title", "url"))
    return Source(title=fields.text("title"), url=fields.text("url"))


def _problem(question: Fields, node: Node) -> Problem:
    if isinstance(node.value, str):
        return Problem("needs-review", node.value)
    fields = question.child(node, "a problem", ("code", "detail"))
    code = fields.id("code")
    return Problem("needs-review" if code in ("", "ready") else code, fields.text("detail"))
