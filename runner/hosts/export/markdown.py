"""A lesson's Markdown for a page, which has its pictures in itself."""

import base64
import mimetypes
from collections.abc import Callable
from html import escape
from pathlib import Path

from runner.texts.formulas import as_mathml

_SHOWN = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")  # In <img>, an SVG runs nothing.


def as_address(data: bytes, type: str) -> str:
    return f"data:{type};base64,{base64.b64encode(data).decode()}"


class ForPage:
    def __init__(self, on_left_out: Callable[[str], None]) -> None:
        self._on_left_out = on_left_out

    def picture(self, path: Path | None, address: str, description: str) -> str:
        type = path and ("image/webp" if path.suffix.lower() == ".webp" else mimetypes.guess_type(path.name)[0])
        if path and type and type in _SHOWN:
            return f'<img src="{as_address(path.read_bytes(), type)}" alt="{description}">'
        self._on_left_out(address)
        return description

    def formula(self, tex: str, is_block: bool) -> str:
        try:
            return as_mathml(tex, is_block)
        except ValueError:  # Validation has said why.
            return f"<code>{escape(tex)}</code>"

    def answer(self, number: int, html: str) -> str:
        return f"<details><summary data-t>Show the answer</summary>{html}</details>"
