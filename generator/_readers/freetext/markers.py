"""Rules for the marks that start a question or an option."""

import re

from msgspec.structs import replace

from generator._readers.freetext.lines import Line, Role, ordinal_of

TICKS = "✓✔✅☑"
CROSSES = "✗✘❌✖✕☒"
_BULLET = r"(?:[-*+•◦▪●○]\s+)"
_SIGN = rf"[{TICKS}{CROSSES}]\ufe0f?"

_NUMBERED_QUESTION = re.compile(
    r"(?P<word>(?i:question|q))\.?\s*(?:(?i:no\.?|number):?\s*|[#:]\s*)?(?P<number>\d{1,6})"
    r"(?:\s*(?:of|/)\s*\d+)?(?:\s*[(\[]\d+ (?:point|mark|pt)s?[)\]])?"
    r"(?:\s*$|\s*[.):\-–—](?!\d)\s*|\s+(?=[A-Z(\[]))(?P<text>.*)"
)
_QUESTION = re.compile(r"(?:(?:the )?question\s*(?::|$)|q\s*:)\s*(?P<text>.*)", re.IGNORECASE)
_NUMBER = re.compile(
    r"(?P<star>\*)?(?P<open>\()?(?P<number>\d{1,6})(?P<close>\\?\.|[)、])"
    r"(?:\s+|$|(?=[^\W\d]))(?P<text>.*)"
)
_LETTER = re.compile(
    rf"{_BULLET}?(?P<sign>\*|{_SIGN})?\s*(?P<word>(?i:option|choice)\s+)?(?P<bold>\*\*)?"
    r"(?P<open>[(\[])?(?P<letter>[A-Za-z])"
    r"(?P<close>[)\]、．）]|[.:](?=\s|$|\*\*|[A-Z][a-z])|\s[-–—](?=\s))(?P<text>.*)"
)
_CHECKBOX = re.compile(
    rf"(?:{_BULLET}|\d{{1,2}}[.)]\s+)?(?P<open>[\[(])(?P<mark> |[xX*✓✔]|)[\])](?:\s+|$)(?P<text>.*)"
)
_TICK = re.compile(rf"(?P<bullet>{_BULLET})?(?P<sign>{_SIGN})\s*(?P<text>.*)")
_PLAIN_BULLET = re.compile(rf"{_BULLET}(?P<text>.+)")


def question(line: Line, text: str) -> Line | None:
    """'Question 12', 'Q12.', 'The Question' or 'Q: ...'."""
    if match := _NUMBERED_QUESTION.fullmatch(text):
        style, number = match["word"].lower(), int(match["number"])
        return replace(line, role=Role.QUESTION, text=match["text"], ordinal=number, style=style)
    if match := _QUESTION.fullmatch(text):
        return replace(line, role=Role.QUESTION, text=match["text"], style="unnumbered")
    return None


def checkbox(line: Line, text: str) -> Line | None:
    """'- [x] ...' or '( ) ...'."""
    match = _CHECKBOX.fullmatch(text)
    if match is None or text.startswith(("[]", "()")):
        return None
    verdict = True if match["mark"].strip() else None
    return replace(line, role=Role.CHECKBOX, text=match["text"], style="box", verdict=verdict)


def letter(line: Line, text: str) -> Line | None:
    """'A. ...', '*b) ...', '- (C) ...' or 'Option D: ...'."""
    if (match := _LETTER.fullmatch(text)) is None:
        return None
    rest = match["text"].strip()
    if match["bold"]:
        rest = rest[2:].strip() if rest.startswith("**") else f"**{rest}"
    case = "A" if match["letter"].isupper() else "a"
    style = f"{'option ' if match['word'] else ''}{case}{match['close']}"
    verdict = match["sign"][0] not in CROSSES if match["sign"] else None
    ordinal = ordinal_of(match["letter"])
    return replace(line, role=Role.LETTER, text=rest, ordinal=ordinal, style=style, verdict=verdict)


def number(line: Line, text: str) -> Line | None:
    """'3. ...', which may number a question, an option or a step in a list."""
    if (match := _NUMBER.fullmatch(text)) is None:
        return None
    return replace(
        line,
        role=Role.NUMBER,
        text=match["text"],
        ordinal=int(match["number"]),
        style=f"{match['open'] or ''}1{match['close'][-1]}",
        verdict=True if match["star"] else None,
    )


def tick(line: Line, text: str) -> Line | None:
    """'✓ ...' or '- ✗', with the text on the same line or the next."""
    if (match := _TICK.fullmatch(text)) is None:
        return None
    style = "- tick" if match["bullet"] else "tick"
    verdict = match["sign"][0] in TICKS
    return replace(line, role=Role.TICK, text=match["text"], style=style, verdict=verdict)


def bullet(line: Line, text: str) -> Line | None:
    if (match := _PLAIN_BULLET.fullmatch(text)) is None:
        return None
    return replace(line, role=Role.BULLET, text=match["text"], style="bullet")
