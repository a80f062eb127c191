"""Which parts of some code get which of the theme's colours. Pygments does the reading."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Token

_LANGUAGES = ("glsl", "yaml", "javascript")
_ROLES = [
    (Token.Comment.Preproc, "accent"), (Token.Comment, "faint"), (Token.Keyword.Type, "good"),
    (Token.Keyword, "accent"),
    (Token.Name.Tag, "accent"), (Token.Name.Builtin, "accent"), (Token.Literal.Number, "warn"), (Token.String, "good"),
]  # fmt: skip
_INLINE_SHADER = re.compile(r"(?m)^( *)(?:- )?(?:vertex|fragment|common): *\|[-+]? *\n((?:\1 +.*\n?| *\n)*)")


@cache
def _lexer(language: str) -> Lexer:
    return get_lexer_by_name(language)


def shaders_in(lesson: str) -> list[tuple[int, int]]:
    """Where each shader that is written in a lesson starts and ends."""
    return [found.span(2) for found in _INLINE_SHADER.finditer(lesson)]


def _spans(text: str, language: str, offset: int) -> Iterator[tuple[int, int, str]]:
    for start, kind, word in _lexer(language).get_tokens_unprocessed(text):
        if role := next((role for family, role in _ROLES if kind[: len(family)] == family), None):
            yield offset + start, offset + start + len(word), role


def coloured(text: str, language: str) -> list[tuple[int, int, str]]:
    """Gives the start, the end and the role of each coloured span, in order."""
    spans = list(_spans(text, language, 0)) if language in _LANGUAGES else []
    for start, end in shaders_in(text) if language == "yaml" else ():
        spans = [span for span in spans if not start <= span[0] < end] + list(_spans(text[start:end], "glsl", start))
    return sorted(spans)


def as_html(text: str, language: str) -> str:
    pieces, done = [], 0
    for start, end, role in (span for span in coloured(text, language) if span[0] >= done):
        pieces.append(f'{escape(text[done:start])}<span class="{role}">{escape(text[start:end])}</span>')
        done = end
    return "".join(pieces) + escape(text[done:])
