"""TeX as outlines, which the window and the page both draw, so that neither needs a font for mathematics.

MathJax does the typesetting, in an embedded QuickJS: see web/src/formulas.ts. The TeX is only ever data to it.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring

import numpy as np

from runner.program.graph import Array
from runner.source import limits
from runner.source.messages import Message

BUNDLE = Path(__file__).parent / "built" / "formulas.js"  # `make web` builds it from web/.
EM = 1000  # All lengths are in these units, with y downward from the baseline.
_RULE = 70  # A table's lines are this wide. MathJax leaves that to a style sheet.


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Mark(NamedTuple):
    """A filled outline or a line, as an SVG path. Or else text that the font lacks, such as Chinese."""

    path: str
    text: str
    matrix: tuple[float, ...]
    colour: str  # It is #rrggbb, or empty for the colour of the words around.
    line_width: float
    clip: Box | None  # The middle of a tall bracket is a stretched piece, cut to length.

    @property
    def attributes(self) -> str:
        matrix = " ".join(f"{round(each, 3 if at < 4 else 0) + 0:g}" for at, each in enumerate(self.matrix))
        paint = f' fill="{self.colour}"' if self.colour else ""
        if self.line_width:
            paint = f' fill="none" stroke="{self.colour or "currentColor"}" stroke-width="{self.line_width:g}"'
        return f'transform="matrix({matrix})"{paint}'

    def as_svg(self) -> str:
        if self.text:
            return f'<text font-size="{0.95 * EM:g}" {self.attributes}>{escape(self.text)}</text>'
        return f'<path d="{self.path}" {self.attributes}/>'


class Formula(NamedTuple):
    box: Box
    marks: tuple[Mark, ...]

    def layers(self, write: Callable[[Mark], str] = Mark.as_svg) -> Iterator[tuple[Box | None, str]]:
        """Stretches of SVG, each with the box that it is cut to."""
        return ((clip, "".join(map(write, marks))) for clip, marks in groupby(self.marks, lambda mark: mark.clip))


class Unreadable(Exception):
    """Why a formula cannot be shown, and what to do."""

    def __init__(self, message: Message, hint: Message | None = None) -> None:
        hint = hint or Message("mend the TeX; for a dollar sign, write \\$")
        super().__init__(message, hint)
        self.message, self.hint = message, hint


@cache
def _mathjax() -> Any:
    import quickjs  # It is native code, which loading a lesson must not need.

    return quickjs.Function("typeset", BUNDLE.read_text(encoding="utf-8"))


@lru_cache(maxsize=8)
def typeset(formulas: tuple[tuple[str, bool], ...]) -> list[Formula | Unreadable]:
    """Sets all of an article's formulas, each with whether it is displayed. They share their macros and labels."""
    short = [(tex if len(tex) <= limits.FORMULA_CHARACTERS else "", is_block) for tex, is_block in formulas]
    results: list[Formula | Unreadable] = []
    for (tex, _), result in zip(formulas, _mathjax()(short, limits.FORMULA_PARTS) if short else (), strict=True):
        try:
            results.append(_formula(tex, result))
        except Unreadable as cause:
            results.append(cause)
    return results


def _formula(tex: str, result: dict[str, str]) -> Formula:
    if len(tex) > limits.FORMULA_CHARACTERS:
        raise Unreadable(
            Message("this formula is longer than {limit:,} characters", limit=limits.FORMULA_CHARACTERS),
            Message("split it"),
        )
    if result.get("error"):
        raise Unreadable(Message("cannot read this formula: {result}", result=result["error"]))
    too_large = Unreadable(Message("this formula is too large or too deeply nested to show"), Message("split it"))
    if "svg" not in result:
        raise too_large
    root = fromstring(re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", "", result["svg"]))
    if "ref{" in tex and "???" in "".join(chr(int(it.get("data-c", "20"), 16)) for it in root.iterfind(".//*[@d]")):
        raise Unreadable(
            Message("this refers to a label that no formula has"), Message("give that formula a \\tag and a \\label")
        )
    if "viewBox" not in root.attrib:
        raise Unreadable(
            Message("this formula is spread over the width of a page, which is not known"),
            Message("use aligned or gather"),
        )
    box = Box(*map(float, root.attrib["viewBox"].split()))
    if not max(map(abs, box)) <= limits.FORMULA_EMS * EM:
        raise too_large
    return Formula(box, tuple(mark for child in root for mark in _marks(child, np.eye(3), "", None)))


def _marks(element: Element, matrix: Array, colour: str, clip: Box | None) -> Iterator[Mark]:
    """Only shapes, text and colours are taken, so no link, style or script gets through, whatever the TeX asks for."""
    tag, given = element.tag.rpartition("}")[2], element.attrib
    matrix = matrix @ _transform(given.get("transform", ""))
    if (paint := given.get("fill", "none")) not in ("none", "currentColor"):
        colour = _colour(paint)
    if tag == "svg":
        x, y, width, height = _numbers(element, "x y width height")
        left, top, *_ = map(float, given["viewBox"].split())
        corners = (matrix @ [[x, x + width], [y, y + height], [1, 1]])[:2]
        clip = Box(*corners.min(axis=1).round().tolist(), *np.ptp(corners, axis=1).round().tolist())
        matrix = matrix @ _transform(f"translate({x - left},{y - top})")
    path, text = _path(tag, element), (element.text or "") if tag == "text" else ""
    if (path or text) and "data-hitbox" not in given:  # That is where a reference would be clicked.
        is_line = tag == "line" or (paint == "none" and ("fill" in given or "data-frame" in given))
        width = float(given.get("stroke-width", _RULE)) if is_line else 0
        yield Mark(path, text, tuple(matrix[:2].T.ravel().tolist()), colour, width, clip)
    for child in element:
        yield from _marks(child, matrix, colour, clip)


def _numbers(element: Element, names: str) -> list[float]:
    return [float(element.get(name, 0)) for name in names.split()]


def _path(tag: str, element: Element) -> str:
    if tag == "rect":
        x, y, width, height = _numbers(element, "x y width height")
        return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z"
    if tag == "line":
        x, y, *end = _numbers(element, "x1 y1 x2 y2")
        if "dashed" not in element.get("class", ""):
            return "M{:g} {:g}L{:g} {:g}".format(x, y, *end)
        dashes = np.linspace((x, y), end, 2 * round(float(np.hypot(end[0] - x, end[1] - y)) / 280) + 2).reshape(-1, 4)
        return "".join("M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*dash) for dash in dashes)
    return escape(f"M{element.get('points')}Z" if tag == "polygon" else element.get("d", ""))


def _transform(text: str) -> Array:
    matrix = np.eye(3)
    for name, listed in re.findall(r"(\w+)\(([^)]*)\)", text):
        numbers, step = [float(each) for each in listed.replace(",", " ").split()], np.eye(3)
        if name == "translate":
            step[: len(numbers), 2] = numbers
        elif name == "scale":
            step[0, 0], step[1, 1] = numbers[0], numbers[-1]
        elif name == "rotate":
            cos, sin = np.cos(np.radians(numbers[0])), np.sin(np.radians(numbers[0]))
            step[:2, :2] = [[cos, -sin], [sin, cos]]
        else:
            step[:2] = np.reshape(numbers, (3, 2)).T
        matrix = matrix @ step
    return matrix


def _colour(name: str) -> str:
    from PIL import ImageColor

    try:
        return f"#{bytes(ImageColor.getrgb(name)[:3]).hex()}"
    except ValueError:
        raise Unreadable(
            Message('there is no colour "{name}"', name=name),
            Message("use a name such as red, or a code such as #e04040"),
        ) from None
