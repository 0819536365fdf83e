"""File every question under a topic, with an id that is unique in the course."""

from collections import defaultdict

from msgspec.structs import replace

from generator._model.content import Bank, Course, Exam, Question, Settings, Topic
from generator._model.diagnostics import Diagnostic
from generator._model.ids import MAX_ID_LENGTH, unique
from generator._workflows.titles import title_from_name

_LONGEST_SUMMARY = 200


def arrange(
    settings: Settings,
    exams: list[Exam],
    topics: list[Topic],
    banks: list[Bank],
    report: list[Diagnostic],
) -> Course:
    """Topics come in the exams' order, then the topic files', then the banks'."""
    banks = _with_unique_ids(banks, report)
    questions: defaultdict[str, list[Question]] = defaultdict(list)
    own_banks: defaultdict[str, list[Bank]] = defaultdict(list)
    for bank in banks:
        own_banks[bank.topic or bank.name].append(bank)
        for question in bank.questions:
            questions[question.topic].append(question)
    written = {topic.id: topic for topic in topics}
    targets = {d.topic: exam.target_score for exam in reversed(exams) for d in exam.domains}
    order = [*(domain.topic for exam in exams for domain in exam.domains), *written, *questions]
    arranged = tuple(
        _completed(
            written.get(topic_id, Topic(id=topic_id, title="")),
            own_banks[topic_id],
            questions[topic_id],
            targets.get(topic_id),
        )
        for topic_id in dict.fromkeys(order)
    )
    return Course(settings=settings, exams=tuple(exams), topics=arranged, banks=tuple(banks))


def _completed(
    topic: Topic, banks: list[Bank], questions: list[Question], target: float | None
) -> Topic:
    """Fill what the topic's own file leaves out from its banks, then from its exam."""
    marks = (topic.pass_mark, *(bank.pass_mark for bank in banks), target)
    described = "\n\n".join(bank.description for bank in banks if bank.description)
    is_summary = not topic.summary and len(described) <= _LONGEST_SUMMARY and "\n" not in described
    return replace(
        topic,
        title=topic.title or (banks[0].title if len(banks) == 1 else title_from_name(topic.id)),
        summary=described if is_summary else topic.summary,
        notes=topic.notes if is_summary else f"{topic.notes}\n\n{described}".strip(),
        exam=next((bank.exam for bank in banks if bank.exam), ""),
        domain=next((bank.domain for bank in banks if bank.domain), ""),
        pass_mark=next((mark for mark in marks if mark is not None), None),
        questions=tuple(questions),
    )


def _with_unique_ids(banks: list[Bank], report: list[Diagnostic]) -> list[Bank]:
    places: dict[str, str] = {}
    taken = {question.id for bank in banks for question in bank.questions}
    result = []
    for bank in banks:
        questions = []
        for question in bank.questions:
            question_id = question.id
            if question_id in places:
                report.append(_duplicate(bank, question, places[question_id]))
                question_id = unique(f"{question_id}-{bank.name}"[:MAX_ID_LENGTH], taken)
                taken.add(question_id)
            places[question_id] = f"{bank.file}:{question.line}"
            topic = question.topic or bank.topic or bank.name
            questions.append(replace(question, id=question_id, topic=topic))
        result.append(replace(bank, questions=tuple(questions)))
    return result


def _duplicate(bank: Bank, question: Question, first: str) -> Diagnostic:
    return Diagnostic(
        file=bank.file,
        line=question.line,
        severity="warning",
        code="duplicate-id",
        message="another question has this id, or these very words; both are kept",
        detail=f"{question.id} (first at {first})",
        fix="remove one of the two, or give one another id",
    )
