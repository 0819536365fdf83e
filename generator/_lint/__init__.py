"""What an author should know about a course that could be read."""

from generator._lint.exams import lint_exam
from generator._lint.questions import lint_bank
from generator._model.content import Course
from generator._model.diagnostics import Diagnostic


def lint(course: Course) -> list[Diagnostic]:
    return [
        *(found for bank in course.banks for found in lint_bank(bank)),
        *(found for exam in course.exams for found in lint_exam(exam, course)),
    ]
