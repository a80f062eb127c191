"""A lesson's Markdown for a page. Pictures and the outlines of letters are kept apart, to be loaded later."""

import base64
import mimetypes
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import Path

from runner.assets.texts.formulas import EM, Box, Formula, Mark
from runner.assets.texts.markdown import Link
from runner.assets.texts.myst import Role
from runner.compile.variants import Variants
from runner.jobs.export import directives
from runner.jobs.export.packing import name_of
from runner.source.files import is_yaml
from runner.spec.articles import Directive, Question, Try

_SHOWN = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")  # In <img>, an SVG runs nothing.
_TO_LESSON = re.compile(r'<a data-lesson="([^"]*)" data-anchor="([^"]*)">')
_AFTER_FORMULA = re.compile(r'(<span class="formula">(?:(?!</span>).)*)</span>([,.;:!?)，。、；：！？）]+)', re.DOTALL)


def as_address(data: bytes, type: str) -> str:
    return f"data:{type};base64,{base64.b64encode(data).decode()}"


@dataclass
class Artwork:
    """What a page's texts show, each thing once and under a name that follows from its content."""

    pieces: dict[str, str] = field(default_factory=dict)  # pictures and downloads as addresses, and packed variants
    glyphs: dict[str, str] = field(default_factory=dict)  # as SVG paths


def with_links(html: str, address_of: Callable[[Path], str | None]) -> str:
    """Only a site knows where another lesson's page is. A link to a lesson that has none is left as plain words."""

    def opening(found: re.Match[str]) -> str:
        address = address_of(Path(unescape(found[1])))
        return f'<a href="{address}{found[2] and "#"}{found[2]}">' if address else "<a>"

    return _TO_LESSON.sub(opening, html)


def with_punctuation_kept(html: str) -> str:
    """A browser may break a line after any picture, so the comma that follows a formula moves into its span."""
    return _AFTER_FORMULA.sub(r"\1\2</span>", html)


class ForPage:
    def __init__(self, artwork: Artwork, variants: Variants, on_left_out: Callable[[str], None]) -> None:
        self._artwork, self._variants, self._on_left_out = artwork, variants, on_left_out

    def picture(self, path: Path | None, address: str, description: str) -> str:
        type = path and ("image/webp" if path.suffix.lower() == ".webp" else mimetypes.guess_type(path.name)[0])
        if path and type and type in _SHOWN:
            picture = as_address(path.read_bytes(), type)
            self._artwork.pieces[name := name_of(picture)] = picture
            return f'<img data-piece="{name}" alt="{description}">'
        self._on_left_out(address)
        return description

    def formula(self, formula: Formula, tex: str, is_block: bool) -> str:
        box = formula.box
        body = "".join(_cut_to(clip, svg) if clip else svg for clip, svg in formula.layers(self._mark))
        style = f"width:{box.width / EM:.3f}em;height:{box.height / EM:.3f}em"
        style += f";vertical-align:{-(box.top + box.height) / EM:.3f}em"
        svg = f'<svg role="math" aria-label="{escape(tex)}" style="{style}" {_view(box)}>{body}</svg>'
        return f'<span class="{"displayed" if is_block else "formula"}">{svg}</span>'

    def _mark(self, mark: Mark) -> str:
        if len(mark.path) < 60:
            return mark.as_svg()
        self._artwork.glyphs[name := f"g{name_of(mark.path)[:9]}"] = mark.path
        return f'<use href="#{name}" {mark.attributes}/>'

    def answer(self, number: int, html: str) -> str:
        return f"<details><summary data-t>Show the answer</summary>{html}</details>"

    def directive(self, number: int, spec: Directive, texts: list[str]) -> str:
        if isinstance(spec, Question):
            return directives.question(spec, texts)
        if isinstance(spec, Try):
            return directives.attempt(number, spec, self._variants.of(spec), *texts)
        return directives.figure(number, self._variants.of(spec), *texts)

    def role(self, number: int, role: Role) -> str:
        words = escape(role.words.text) if role.kind == "set" else "…"
        return f'<span class="role {role.kind}" data-role="{number}">{words}</span>'

    def link(self, link: Link) -> str:
        if link.file and link.is_download:
            file = as_address(link.file.read_bytes(), "application/octet-stream")  # A browser never runs this type.
            self._artwork.pieces[name := name_of(file)] = file
            return f'<a data-piece="{name}" download="{escape(link.file.name)}">'
        if link.file and is_yaml(link.file):
            return f'<a data-lesson="{escape(str(link.file.absolute()))}" data-anchor="{link.anchor}">'
        return f'<a href="{escape(link.address) if link.file else f"#{link.anchor}"}">'


def _view(box: Box) -> str:
    return 'viewBox="{:g} {:g} {:g} {:g}"'.format(*box)


def _cut_to(box: Box, svg: str) -> str:
    x, y, width, height = box
    return f'<svg x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" {_view(box)}>{svg}</svg>'
