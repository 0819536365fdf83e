"""Words and signs beside an option that say whether it is right."""

import re

from generator._readers.freetext.markers import CROSSES, TICKS

_WORD = r"(?P<word>correct|right|incorrect|wrong|not correct)(?: answer)?"
_OPENING = re.compile(rf"[*(]*(?:(?:this )?is )?{_WORD}[*)]*(?:[.:,!]|\s[-–—]| because\b)", re.I)
_SIGN_AFTER = re.compile(rf"\s*(?P<sign>[{TICKS}{CROSSES}])\ufe0f?(?:\s*\(?{_WORD}\)?)?$", re.I)
_WORD_AFTER = re.compile(
    r"\s*\**(?:[(\[]|(?:<-+|←)\s*)(?P<word>correct|incorrect|wrong)(?: answer)?[)\]]?\**$", re.I
)
_GLUED_AFTER = re.compile(r"(?<=\S)(?P<word>Correct|Incorrect|Wrong)(?: [Aa]nswer)?$")
_OWN_PICK = re.compile(r"(?<=\S)Your (?:answer|choice)(?=$|Correct|Incorrect)")
_LONGEST_MARK = 40


def opening_verdict(text: str) -> bool | None:
    """The verdict in 'Incorrect: ...' or 'is correct because ...'."""
    match = _OPENING.match(text)
    return _is_right(match["word"]) if match else None


def split_trailing_verdict(text: str, is_glued: bool) -> tuple[str, bool | None]:
    """Take '✓', '(correct)' or a badge glued on as in 'Paris.Correct' off an option's text."""
    text = _OWN_PICK.sub("", text) if is_glued else text
    start = max(0, len(text) - _LONGEST_MARK)
    if (match := _SIGN_AFTER.search(text, start)) and match.start():
        return text[: match.start()], match["sign"] in TICKS
    if (match := _WORD_AFTER.search(text, start)) and match.start():
        return text[: match.start()], _is_right(match["word"])
    match = _GLUED_AFTER.search(text, start)
    # "AutoCorrect" is a word, unless this page glues everything together.
    if match and (is_glued or text[match.start() - 1] in ".!?)"):
        return text[: match.start()], _is_right(match["word"])
    return text, None


def _is_right(word: str) -> bool:
    return word.lower() in ("correct", "right")
