"""Give every line a role. Later steps decide which of the roles hold."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from generator._readers.freetext import context, furniture, labels, markers
from generator._readers.freetext.bare_letters import mark_bare_letters
from generator._readers.freetext.lines import Line, Role

Rule = Callable[[Line, str], Line | None]

_MARKER_RULES: tuple[Rule, ...] = (
    markers.question,
    markers.checkbox,
    markers.letter,
    markers.number,
)
_LABEL_RULES: tuple[Rule, ...] = (
    labels.answer,
    labels.rationale,
    labels.section,
    labels.setting,
    furniture.caption,
    furniture.page_edge,
    labels.division,
)
_LAST_RULES: tuple[Rule, ...] = (markers.tick, markers.bullet)
_CONTEXT_RULES = (
    context.protect_option_text,
    context.unbox_stems,
    mark_bare_letters,
    context.protect_exhibits,
)

_FENCE = re.compile(r"\s*(`{3,}(?=[^`]*$)|~{3,})")
_FENCE_AFTER_MARKER = re.compile(r"\s*(?:[-*] )?(?:\(?\w[.)]|\[[ xX]\]) +(`{3,})[\w+#-]*")
_RULE = re.compile(r"[-*_=—─](?: ?[-*_=—─]){2,}")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_EMPHASIS = re.compile(r"(\*\*|__|\*|_)(?=\S)(.{1,2000}?)(?<=\S)\1(?!\w)(.*)")
_DECORATION = re.compile(r"(?:[-*+•>]\s+|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]\s*)+")
_FOLD_TAG = re.compile(r"</?(?:details|summary)\b[^<>]*>")
_TAGS_ONLY = re.compile(r"(?:</?(?:p|br|div|hr)\b[^<>]*>\s*)+|<!--.*-->")
_FRONT_MATTER_ENTRY = re.compile(r"[a-z][\w-]*:(?:\s|$)|\s+\S|$")
_ODD_SPACES = str.maketrans("\u00a0\u202f\u2007\u3000", "    ", "\u200b")


def label_lines(text: str, is_markdown: bool) -> list[Line]:
    raws = [raw.rstrip() for raw in text.translate(_ODD_SPACES).split("\n")]
    lines = _front_matter(raws)
    code = _fenced(raws)
    for index in range(len(lines), len(raws)):
        if index in code:
            lines.append(Line(number=index + 1, raw=raws[index], role=Role.CODE))
        else:
            raw = _without_wrappers(raws[index]) if is_markdown else raws[index]
            lines.append(_label(index + 1, raw))
    for correct in _CONTEXT_RULES:
        correct(lines)
    return lines


def _label(number: int, raw: str) -> Line:
    text = raw.strip()
    if not text:
        return Line(number=number, raw="", role=Role.BLANK)
    if _RULE.fullmatch(text):
        return Line(number=number, raw=raw, role=Role.RULE)
    line = Line(number=number, raw=raw, role=Role.TEXT, text=text)
    if heading := _HEADING.fullmatch(text):
        line = replace(line, role=Role.HEADING, text=heading[2], level=len(heading[1]))
    plain = _without_emphasis(line.text)
    if marked := _first_match(_MARKER_RULES, line, plain):
        # Bold from end to end may be how the author marks the key.
        is_bold_option = marked.role in (Role.LETTER, Role.NUMBER) and line.text == f"**{plain}**"
        return replace(marked, text=f"**{marked.text}**") if is_bold_option else marked
    decoration = _DECORATION.match(plain)
    bare = _without_emphasis(plain[decoration.end() :]) if decoration else plain
    labelled = _first_match(_LABEL_RULES, line, bare)
    listed = _first_match(_LAST_RULES, line, line.text)
    if listed and not (labelled and (labelled.text != line.text and len(bare.split()) > 1)):
        return listed  # "- Next" and "✓ Correct" are items, but "- Answer: B" is a label.
    return labelled or line


def _first_match(rules: tuple[Rule, ...], line: Line, text: str) -> Line | None:
    return next((found for rule in rules if (found := rule(line, text))), None)


def _without_emphasis(text: str) -> str:
    match = _EMPHASIS.fullmatch(text)
    return match[2] + match[3] if match else text


def _without_wrappers(raw: str) -> str:
    """Drop the HTML that folds an answer away in Markdown."""
    text = raw.strip()
    if _FOLD_TAG.match(text):
        return re.sub(r"</?(?:b|strong)>", "", _FOLD_TAG.sub("", text)).strip()
    return "" if _TAGS_ONLY.fullmatch(text) else raw


def _fenced(raws: list[str]) -> set[int]:
    """Indexes of the lines in code fences. An unclosed fence must not swallow the file."""
    inside: set[int] = set()
    start, fence = None, ""
    for index, raw in enumerate(raws):
        if start is None and (match := _FENCE_AFTER_MARKER.fullmatch(raw)):
            start, fence = index + 1, match[1]  # The marker's own line stays a marker.
        elif (match := _FENCE.match(raw)) is None:
            continue
        elif start is None:
            start, fence = index, match[1]
        elif match[1].startswith(fence):
            if raw.strip() == match[1]:
                inside.update(range(start, index + 1))
                start = None
            else:
                start = index  # "```python" opens a block, so the last one was never closed.
    return inside


def _front_matter(raws: list[str]) -> list[Line]:
    """The lines of a leading YAML block, as settings."""
    if raws[0] != "---" or "---" not in raws[1:40]:
        return []
    end = raws.index("---", 1)
    if not all(_FRONT_MATTER_ENTRY.match(raw) for raw in raws[1:end]):
        return []
    lines = []
    for number, raw in enumerate(raws[: end + 1], 1):
        line = Line(number=number, raw=raw, role=Role.SETTING, style="other")
        lines.append(labels.setting(line, raw.replace("_", " ", 1).replace('"', "")) or line)
    return lines
