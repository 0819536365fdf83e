"""What is on a PDF's pages, from the boxes in which it is drawn."""

import re
from typing import NamedTuple

import pypdfium2


class Word(NamedTuple):
    text: str
    left: float
    bottom: float
    right: float
    top: float


def words_on(page):
    """Each with the box of its ink. What lies off the page is left out."""
    text, words, run = page.get_textpage(), [], []
    for at in range(text.count_chars() + 1):
        character = text.get_text_range(at, 1) if at < text.count_chars() else ""
        box = text.get_charbox(at) if character.strip() else None
        if run and not (box and _follows(run[-1], box)):
            letters, lefts, bottoms, rights, tops = zip(*run, strict=True)
            words.append(Word("".join(letters), min(lefts), min(bottoms), max(rights), max(tops)))
            run = []
        if box:
            run.append(Word(character, *box))
    return [word for word in words if word.left >= 0 and word.right <= page.get_width()]


def _follows(last, box):
    return last.left - 1 <= box[0] < last.right + 8 and abs(box[1] - last.bottom) < 10


def overlaps(pdf):
    """Each page's number, with two words of which one is drawn over the other."""
    found = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        above = []
        for word in sorted(words_on(page), key=lambda word: -word.top):
            if re.search("[A-Za-z0-9]", word.text):
                above = [other for other in above if other.bottom < word.top - 1]
                found += [(number, x.text, word.text) for x in above if _share_a_span(x, word)]
                above.append(word)
    return found


def _share_a_span(one, other):
    return min(one.right, other.right) - max(one.left, other.left) > 1
