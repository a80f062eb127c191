"""Markdown as HTML that brings in nothing: no markup, no script and no image from elsewhere."""

import os
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from runner.source.files import is_inside
from runner.texts import colouring


def _is_safe_link(address: str) -> bool:
    return ":" not in address.partition("/")[0] or address.lower().startswith(("http:", "https:", "mailto:"))


class Shows(Protocol):
    """The window and the page each say how they show a picture, a formula and a hidden answer."""

    def picture(self, path: Path | None, address: str, description: str) -> str:
        """There is no path if it is missing, or outside the lesson's folder."""

    def formula(self, tex: str, is_block: bool) -> str: ...

    def answer(self, number: int, html: str) -> str: ...


def render(shows: Shows, text: str, home: Path, article: Path | None = None) -> str:
    """Only an article has formulas and answers, so that a `$5` in a description stays text."""

    def image(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
        address = str(tokens[at].attrs["src"])
        parts = urlsplit(address.replace("[", "%5B"))
        path = (article.parent if article else home) / unquote(parts.path).replace("\0", "")
        is_ours = not (parts.scheme or parts.netloc) and os.path.isfile(path) and is_inside(path, home)
        return shows.picture(path if is_ours else None, unquote(address), escape(tokens[at].content))

    options = {"html": False, "highlight": lambda code, language, _: colouring.as_html(code.rstrip("\n"), language)}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.validateLink = _is_safe_link  # type: ignore[method-assign, assignment]
    parser.add_render_rule("image", image)
    if article is None:
        return str(parser.render(text))
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False)
    parser.add_render_rule("math_inline", lambda _, tokens, at, *__: shows.formula(tokens[at].content, False))
    parser.add_render_rule("math_block", lambda _, tokens, at, *__: shows.formula(tokens[at].content, True))
    return "".join(_blocks(shows, parser, parser.parse(text)))


def _blocks(shows: Shows, parser: MarkdownIt, tokens: list[Token]) -> list[str]:
    """A quotation that starts with `>!` is an answer."""
    blocks, start = list[str](), 0
    for end in (at + 1 for at, token in enumerate(tokens) if token.level == 0 and token.nesting < 1):
        own, start = tokens[start:end], end
        opening = own[2].children if own[0].type == "blockquote_open" and len(own) > 2 else None
        if opening and opening[0].type == "text" and opening[0].content.startswith("!"):
            opening[0].content = opening[0].content[1:].lstrip()
            blocks.append(shows.answer(len(blocks), parser.renderer.render(own[1:-1], parser.options, {})))
        else:
            blocks.append(parser.renderer.render(own, parser.options, {}))
    return blocks
