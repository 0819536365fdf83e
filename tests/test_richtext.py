import html
import re

import pytest

from generator._richtext import plain, render, render_notes


def shown(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup)).strip("\n")


@pytest.mark.parametrize(
    "text",
    [
        *("<div>", "List<T>", "</script><script>alert(1)</script>", "$4 or $5", "x²", "a & b"),
        *("> 5", "# note", "1. May", "- 3", "---", "*", "__init__", "2*3*4", "2**3 + 4**5"),
        *("(a+b)*(c+d)*e", "{{ 7 * 7 }}", "[x]: y", "[go](javascript:alert(1))"),
        "for fruit in basket:\n    wash(fruit)\nprint('done')",
    ],
)
def test_text_shows_as_typed(text):
    markup = render(text)
    assert shown(markup) == text
    assert not re.search(r"<(?:script|div|a)\b", markup)


def test_markdown_is_rendered():
    markup = render("**Bold**, *slanted*, `code` and [a link](https://example.org)")
    assert re.findall(r"<(\w+)", markup) == ["p", "strong", "em", "code", "a"]


def test_a_question_keeps_line_breaks_and_notes_do_not():
    assert "<br" in render("one\ntwo")
    assert "<br" not in render_notes("one\ntwo")


def test_code_is_coloured_and_escaped():
    markup = render("```python\nif a < b:\n    pass\n```")
    assert '<span class="k">if</span>' in markup
    assert shown(markup) == "if a < b:\n    pass"
    assert shown(render('```"><b>\n<i>\n```')) == "<i>"


def test_an_image_held_elsewhere_is_named_and_never_loaded():
    markup = render("![A leaf](https://example.org/leaf.png)")
    assert "<img" not in markup
    assert shown(markup) == "Image: A leaf"
    assert "<img" in render("![Dot](data:image/png;base64,AAAA)")


def test_plain_drops_markup_and_code_blocks():
    assert plain("What does **this** `f` print?\n\n```\nf()\n```") == "What does this f print?"
