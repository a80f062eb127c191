"""A lesson's Markdown as HTML that brings in nothing: no markup, no script and no image from elsewhere."""

import base64
import mimetypes
import os
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from runner.source.files import is_inside

_SHOWN = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")  # In <img>, an SVG runs nothing.


def _is_safe_link(address: str) -> bool:
    return ":" not in address.partition("/")[0] or address.lower().startswith(("http:", "https:", "mailto:"))


def _embedded(address: str, folder: Path) -> str | None:
    parts = urlsplit(address.replace("[", "%5B"))
    path = folder / unquote(parts.path).replace("\0", "")
    type = "image/webp" if path.suffix.lower() == ".webp" else mimetypes.guess_type(path.name)[0]
    if parts.scheme or parts.netloc or type not in _SHOWN or not (os.path.isfile(path) and is_inside(path, folder)):
        return None
    return f"data:{type};base64,{base64.b64encode(path.read_bytes()).decode()}"


def as_html(text: str, folder: Path, on_left_out: Callable[[str], None]) -> str:
    """Images come only from the folder and below. Of any other, the description is shown."""

    def image(_renderer: Any, tokens: Sequence[Token], at: int, *_: Any) -> str:
        address, description = str(tokens[at].attrs["src"]), escape(tokens[at].content)
        if data := _embedded(address, folder):
            return f'<img src="{data}" alt="{description}">'
        on_left_out(unquote(address))
        return description

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.validateLink = _is_safe_link  # type: ignore[method-assign, assignment]
    parser.add_render_rule("image", image)
    return str(parser.render(text))
