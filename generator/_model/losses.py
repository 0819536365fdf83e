"""What a question needs that did not come along: a recording, a file, or some of its characters."""

import re

from generator._model.content import Question
from generator._model.wording import lazy_pattern, without_code

PLAYERS = ("audio", "video", "iframe", "embed", "source", "object")
"""Elements of HTML that are not shown. Each leaves its name in brackets, on a line of its own."""
RECORDING_FILE = r"\.(?:mp3|wav|og[agv]|m4[av]|aac|flac|wma|mp4|webm|mov|avi|wmv|flv|swf)"
_TRACE = lazy_pattern(
    # 'MP3 (audio)' is prose; a player stands apart, or after a whole sentence.
    rf"(?:^|\[|[.?!:] ?)\((?:{'|'.join(PLAYERS)}|file)\)"
    r"|\[sound:[^\]\n]+\]|<(?:audio|video|iframe|source|embed)\b[^<>]*\bsrc=[^<>]*>(?=.*\?|\s*</)"
    rf"|(?<!!)\[[^\[\]]*\]\([^()\s]*{RECORDING_FILE}\)",
    re.MULTILINE,
)
_RECORDING = r"(?:audio|recording|clip|track|video|sound|dialogue|conversation|excerpt|animation)"
_POINTS_AT_RECORDING = lazy_pattern(
    rf"(?:^|[.?!:] |\bplease |\bafter )(?:listen(?:ing)? to|watch(?:ing)?|play) (?:the|this) "
    rf"(?:following |attached |short )?{_RECORDING}(?: (?:clip|file|recording))?(?: below| above)?"
    r"(?=[.,:]| and\b|$)"
    r"|\bin (?:the|this) (?:recording|(?:audio|video) clip|video|audio)(?: below| above)?(?=[,?.])"
    r"|^listen(?: carefully)?(?:[.:]| and (?:choose|answer|select))"
    r"|\bescuch[ae] (?:el audio|la grabación)|\bécoutez (?:l['’](?:audio|enregistrement|extrait))"
    r"|\bhören sie (?:den|die|das) (?:text|aufnahme|dialog|audio)|\bпрослушайте\b|听录音",
    re.IGNORECASE,
)
_MAY_NEED = re.compile(
    r"\([a-z]+\)|\]\(|\[sound:|src=|audio|video|record|isten|atch|lay th|coutez|hören"
    r"|слуш|录音|scuch",
    re.IGNORECASE,
)
_ABOUT_MARKUP = lazy_pattern(r"\b(?:html5?|tags?|elements?|attributes?|markup)\b", re.IGNORECASE)
_LOST_CHARACTER = "\ufffd"
_WORD = lazy_pattern(rf"(?:[^\W\d_]|{_LOST_CHARACTER})+")
_LEAST_LETTERS_LEFT = 3


def lacks_media(question: Question) -> bool:
    whole = "\n".join(question.asking_texts)
    if not _MAY_NEED.search(whole):
        return False
    if not _ABOUT_MARKUP.search(question.stem) and _TRACE.search(without_code(whole)):
        return True
    # A transcript, or an address at which it plays, stands in for the recording.
    is_alone = not question.exhibit and "://" not in whole and len(question.stem) < 200
    return is_alone and _POINTS_AT_RECORDING.search(question.stem.replace("*", "")) is not None


def garbled_word(question: Question) -> str:
    """One that lost a character to a wrong encoding. In a stem, a long word can be guessed."""
    if garbled := [option.text for option in question.options if _LOST_CHARACTER in option.text]:
        return garbled[0]
    texts = (text for text in (question.stem, question.exhibit) if _LOST_CHARACTER in text)
    for word in (word[0] for text in texts for word in _WORD.finditer(text)):
        lost = word.count(_LOST_CHARACTER)
        if lost and len(word) - lost < max(_LEAST_LETTERS_LEFT, lost):
            return word
    return ""
