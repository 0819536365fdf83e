"""The JSON that the app reads. `themes/default/app/core/types.js` describes its shape."""

import json

from markupsafe import Markup

from generator._site.theme import Theme
from generator._site.views import QuestionView, TopicView


def quiz_json(theme: Theme, topic: TopicView) -> Markup:
    quiz = {
        "id": topic.id,
        "passMark": topic.pass_mark,
        "questions": [_question(theme, question) for question in topic.questions],
    }
    text = json.dumps(quiz, ensure_ascii=False, separators=(",", ":"))
    # With no "<" left, no text can end the script element that holds this.
    return Markup(text.replace("<", "\\u003c"))


def _question(theme: Theme, question: QuestionView) -> dict[str, object]:
    options = [
        {
            "id": option.id,
            "html": option.html,
            "correct": option.correct,
            "rationale": option.rationale,
            "pinned": option.is_pinned,
        }
        for option in question.options
    ]
    return {
        "id": question.id,
        "title": question.title,
        "stem": theme.macro("stem", question),
        "exhibit": theme.macro("exhibit", question),
        "options": options,
        "pick": question.pick,
        "keepsOrder": question.keeps_order,
        "unscored": question.unscored,
        "lesson": theme.macro("lesson", question),
    }
