"""Checks on single questions, each with its cause and its fix."""

from collections.abc import Iterator

from generator._model.content import Bank, Problem, Question
from generator._model.diagnostics import Diagnostic, excerpt
from generator._model.status import IGNORABLE, fault_of, problems_of
from generator._model.wording import linked_images
from generator._yamlio import YAML_SUFFIXES

_ERRORS = ("bad-key", "conflicting-key")
_EMBED = "describe the image in words, or embed it as a data: address"
# For each code: the fix in a text file, and the fix in YAML.
_FIXES = {
    "missing-stem": ("write the question above its options", "write the question in 'stem'"),
    "too-few-options": ("add the missing options",) * 2,
    "empty-option": ("write the option's text, or remove the option",) * 2,
    "missing-options": (
        "add the missing options, or letter them from A without gaps",
        "add the missing options",
    ),
    "no-key": (
        "add a line such as 'Answer: B' under the options",
        "add 'correct: true' to each right option",
    ),
    "bad-key": (
        "give the letter, or the exact text, of one of the options",
        "put 'correct: true' on each right option",
    ),
    "conflicting-key": (
        "decide which answer is right, and remove the other",
        "put 'correct: true' on each right option",
    ),
    "key-count": (
        "restore or mark the other right options, or reword the question",
        "restore or mark the other right options, or reword the question",
    ),
    "duplicate-key": ("reword or remove one of the two",) * 2,
    "missing-exhibit": (
        "paste it above the options, under a line that says 'Exhibit'",
        "add it as 'exhibit'",
    ),
    "missing-image": (_EMBED,) * 2,
}


def lint_bank(bank: Bank) -> Iterator[Diagnostic]:
    is_yaml = bank.file.lower().endswith(YAML_SUFFIXES)
    for question in bank.questions:
        problems = problems_of(question)
        for problem in problems:
            yield Diagnostic(
                file=bank.file,
                line=question.line,
                severity="error" if problem.code in _ERRORS else "warning",
                code=problem.code,
                message=f"{fault_of(problem).cause}; left unscored",
                detail=_detail(question, problem.detail),
                fix=_fix(question, problem, is_yaml),
            )
        texts = [option.text for option in question.options]
        if len(set(texts)) < len(texts) and Problem("duplicate-key") not in problems:
            message, fix = "two options have the same text", "reword or remove one of the two"
            yield _warning(bank, question, "duplicate-option", message, fix)
        rationales = (option.rationale for option in question.options)
        if linked_images(question.explanation, question.trap, question.key_idea, *rationales):
            message = "an image in the explanation is not part of the bank, so it is only named"
            yield _warning(bank, question, "linked-image", message, _EMBED)


def _warning(bank: Bank, question: Question, code: str, message: str, fix: str) -> Diagnostic:
    return Diagnostic(
        file=bank.file,
        line=question.line,
        severity="warning",
        code=code,
        message=message,
        detail=_detail(question, ""),
        fix=fix,
    )


def _detail(question: Question, particulars: str) -> str:
    first_option = question.options[0].text if question.options else ""
    opening = excerpt(question.stem or question.exhibit or first_option, 52)
    return f"{opening} ({particulars})" if particulars else opening


def _fix(question: Question, problem: Problem, is_yaml: bool) -> str:
    fix = _FIXES.get(problem.code, ("settle it",) * 2)[is_yaml]
    if is_yaml and problem in question.problems:
        return f"{fix}; then remove any 'problems' entry"
    if is_yaml and problem.code in IGNORABLE:
        return f"{fix}; if the question is sound, add 'ignore: [{problem.code}]'"
    return fix
