"""The pages of a course. The hosted site and the offline file both wrap these same views."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from markupsafe import Markup
from msgspec import Struct

from generator._similarity import nearest
from generator._site.quiz_data import quiz_json
from generator._site.theme import Theme
from generator._site.views import CourseView, QuestionView, TopicView

SIMILAR_QUESTIONS = 3
_Item = TypeVar("_Item")


class Page(Struct, frozen=True):
    route: str
    """Such as `topics/cells`; `index` for the home page."""
    view: str
    title: str
    description: str
    context: dict[str, object]


class Links(Struct, frozen=True):
    """How one page spells the address of another."""

    prefix: str
    suffix: str
    has_downloads: bool = False

    def to(self, *route: str) -> str:
        return f"{self.prefix}{'/'.join(route)}{self.suffix}"

    def file(self, path: str) -> str:
        return f"{self.prefix}{path}"


def render_view(theme: Theme, course: CourseView, page: Page, links: Links) -> Markup:
    return Markup(
        theme.render(f"views/{page.view}.html", course=course, links=links, **page.context)
    )


def course_pages(theme: Theme, course: CourseView) -> Iterator[Page]:
    yield Page("index", "home", course.settings.title, course.settings.description, {})
    for view in course.exams:
        exam = view.exam
        title = f"{exam.code}: {exam.title}" if exam.code else exam.title
        yield Page(f"exams/{exam.id}", "exam", title, exam.summary, {"view": view})
    similar = _similar_questions(course)
    quizzes = [topic for topic in course.topics if topic.questions]
    next_quizzes = {topic.id: _around(quizzes, i) for i, topic in enumerate(quizzes)}
    for position, topic in enumerate(course.topics):
        exams = [v.exam for v in course.exams if any(t is topic for t, _ in v.domains)]
        shared = {"topic": topic, "exams": exams}
        around = _around(course.topics, position)
        yield Page(f"topics/{topic.id}", "topic", topic.title, topic.summary, shared | around)
        if topic.questions:
            context = shared | next_quizzes[topic.id] | {"data": quiz_json(theme, topic)}
            yield Page(f"quiz/{topic.id}", "quiz", f"Quiz: {topic.title}", topic.summary, context)
        for number, question in enumerate(topic.questions):
            own = {"question": question, "similar": similar[question.id]}
            context = shared | own | _around(topic.questions, number)
            yield Page(f"questions/{question.id}", "question", question.title, "", context)


def _around(items: Sequence[_Item], position: int) -> dict[str, object]:
    return {
        "previous": items[position - 1] if position else None,
        "next": items[position + 1] if position + 1 < len(items) else None,
    }


def _similar_questions(course: CourseView) -> dict[str, list[tuple[QuestionView, TopicView]]]:
    """The closest in wording, made up to three with neighbours from the same topic."""
    placed = [(question, topic) for topic in course.topics for question in topic.questions]
    closest = nearest([question.gist for question, _ in placed], SIMILAR_QUESTIONS)
    similar = {}
    for position, (question, topic) in enumerate(placed):
        steps = (step * sign for step in range(1, SIMILAR_QUESTIONS + 1) for sign in (1, -1))
        beside = [position + s for s in steps if 0 < question.number + s <= len(topic.questions)]
        chosen = list(dict.fromkeys(closest[position] + beside))[:SIMILAR_QUESTIONS]
        similar[question.id] = [placed[other] for other in chosen]
    return similar
