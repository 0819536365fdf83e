"""Markdown to HTML. Raw HTML is never passed through, so `List<T>` shows as typed."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup, escape

_DUNDER = re.compile(r"__[a-z]\w*__")
_STARS_IN_SUM = re.compile(
    r"(?<=[A-Za-z0-9])\*{1,2}(?=[A-Za-z0-9])|(?<=[\w)])\*(?=\()|(?<=\))\*(?=\w)"
)
_INDENTED_LINE = re.compile(r"\n(?: {2}|\t)")
_SAFE_LINK = re.compile(r"(?:https?://|mailto:|data:image/(?:png|jpeg|gif|webp);)", re.IGNORECASE)
_HAS_SCHEME = re.compile(r"[^/?#]*:")


def render(text: str) -> Markup:
    """A part of a question. Its line breaks are kept."""
    if not text:
        return Markup()
    if "\n" not in text:
        # Alone, "> 5", "# x" or "1. May" is an answer, not a quotation, heading or list.
        return Markup('<p dir="auto">{}</p>').format(render_inline(text))
    return Markup(_parser(is_notes=False).render(text))


def render_inline(text: str) -> Markup:
    return Markup(_parser(is_notes=False).renderInline(text))


def render_notes(text: str) -> Markup:
    """A document, such as a topic's notes, under a page's own top heading."""
    return Markup(_parser(is_notes=True).render(text))


def plain(text: str) -> str:
    """The words of `text` on one line, without markup or code blocks."""
    words = [
        child.content if child.type in ("text", "code_inline", "image") else " "
        for token in _parser(is_notes=False).parse(text)
        for child in token.children or [Token("space", "", 0)]
        if not child.nesting
    ]
    return " ".join("".join(words).split()) or " ".join(text.replace("```", "").split())


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(_SAFE_LINK.match(url.strip())) or not _HAS_SCHEME.match(url)


class _Renderer(RendererHTML):
    def fence(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        language = next(iter(tokens[idx].info.split()), "")
        return _code_block(tokens[idx].content.rstrip("\n"), language.lower())

    code_block = fence

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        source, alt = str(tokens[idx].attrs["src"]), tokens[idx].content
        if source.startswith("data:"):
            return f'<img src="{escape(source)}" alt="{escape(alt)}">'
        # A page may make no request of its own, so an image held elsewhere is named, not loaded.
        label = f"Image: {alt or source}"
        if is_web_address(source):
            return f'<a class="absent-image" href="{escape(source)}">{escape(label)}</a>'
        return f'<span class="absent-image">{escape(label)}</span>'

    def table_open(self, *_: object) -> str:
        return '<div class="table-scroll" tabindex="0"><table>'

    def table_close(self, *_: object) -> str:
        return "</table></div>"


@cache
def _parser(is_notes: bool) -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "breaks": not is_notes}, renderer_cls=_Renderer)
    parser.enable(["table", "strikethrough"])
    parser.inline.ruler.before("emphasis", "literal_marks", _literal_marks)
    parser.core.ruler.after("block", "page_fit", _fit_notes if is_notes else _fit_question)
    if not is_notes:
        parser.disable(["lheading", "reference"])  # Both swallow a line that may be code.
    return parser


def _literal_marks(state: StateInline, silent: bool) -> bool:
    """`__init__` and `2*3*4` are code and sums far more often than emphasis."""
    match = _DUNDER.match(state.src, state.pos) or _STARS_IN_SUM.match(state.src, state.pos)
    if match is None or match.end() > state.posMax:
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


def _fit_notes(state: StateCore) -> None:
    for token in state.tokens:
        _set_direction_and_alignment(token)
        if token.tag == "h1":
            token.tag = "h2"


def _fit_question(state: StateCore) -> None:
    tokens = state.tokens
    for index, token in enumerate(tokens):
        _set_direction_and_alignment(token)
        if token.type == "heading_open":
            token.tag = tokens[index + 2].tag = "p"
            if token.markup == "#":
                tokens[index + 1].content = f"\\# {tokens[index + 1].content}"  # A code comment.
            else:
                token.attrSet("class", "run-in")
        elif token.type == "paragraph_open" and token.level == 0:
            inline = tokens[index + 1]
            if _INDENTED_LINE.search(inline.content):  # Code with no fence around it.
                inline.type = "code_block"
                token.hidden = tokens[index + 2].hidden = True


def _set_direction_and_alignment(token: Token) -> None:
    if token.nesting == 1 and token.level == 0:
        token.attrSet("dir", "auto")
    if style := token.attrs.pop("style", None):
        token.attrSet("class", str(style).replace("text-align:", "align-"))


@lru_cache(maxsize=1024)
def _code_block(code: str, language: str) -> str:
    wraps = ' class="wraps"' if "\n" not in code else ""
    # A box that scrolls must be reachable by keyboard.
    return f'<pre dir="ltr" tabindex="0"{wraps}><code>{_coloured(code, language)}</code></pre>\n'


def _coloured(code: str, language: str) -> str:
    if language in ("", "text"):
        return str(escape(code))
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return str(escape(code))
    return highlight(code, lexer, HtmlFormatter(nowrap=True)).removesuffix("\n")
