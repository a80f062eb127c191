"""A program's shaders in a form that tells every value that they store, and what a tracer learns from them.

Each value goes out as cells of three numbers, and a draw keeps one cell, with its site's number in front. The uniform
`ASK` chooses it:

    x  the cell, counted from 1. Zero or less asks for (1 - x, the instance, the count of cells, whether it discarded).
    y  in place of that, the first cell of the last value at this site, counted from 1
    z  the only instance that is drawn, counted from 1; 0 draws all
    w  KEEPING ignores `discard`, DISCARDING obeys it, and AT_VERTEX asks the vertex shader, which then draws a dot
"""

from typing import Any, Literal, NamedTuple

from runner.program.graph import Expr
from runner.program.picture import Pass
from runner.program.shading import Pipeline
from runner.source.messages import Message
from runner.source.place import Source

ASK, INSTANCE = "lesson_ask", "lesson_instance"
KEEPING, DISCARDING, AT_VERTEX = range(3)
SPLIT = 65_536  # A float rounds a large integer, so its remainder by this is sent too.
Role = Literal["input", "step", "discard", "output"]


class Site(NamedTuple):
    """A place in a shader that tells a value.

    `shape` is JSON that is built like the value, with "float", "int" or "bool" for each number, and null for what
    cannot be told. Its cells hold the numbers in that order, and end with the integers' remainders in reverse order.
    """

    role: Role
    name: str
    type: str
    shape: str
    views: tuple[str, ...]  # A view asks for it by one of these names. The shortest is first.
    text: int  # It is a position in its shaders' texts.
    rows: tuple[int, int]  # They are its first and last line in that text, from 1.
    line: int  # This is its first line in the file that has the text.


class ShaderText(NamedTuple):
    stage: str
    name: str
    source: Source
    first_line: int
    text: str
    off_rows: tuple[int, ...]  # The preprocessor has left out these lines of code.


class TracedPipeline(Pipeline):
    """A page keeps these apart from the pipelines that it draws with, and that an edit replaces."""


class TracedShaders(NamedTuple):
    pipeline: TracedPipeline
    sites: tuple[Site, ...]
    texts: tuple[ShaderText, ...]
    has_steps: bool  # Shaders that cannot be followed still tell their inputs and outputs.

    def first_nan(self, *executions: "Execution") -> int | None:
        """Gives the site that made the first NaN. If the fragment got it in a varying, its corners are searched."""
        for execution in executions:
            site = next((site for site, value in execution.values if _has_nan(value)), None)
            if site is None and execution is executions[0]:
                return None
            if site is not None and self.sites[site].role == "step":
                return site
        return None


class TracedObject(NamedTuple):
    name: str  # It is empty if the object has none.
    path: str  # It says where the object is in the tree, such as 2.1.
    parts: int  # A draw counts each part of a model as a copy.
    repeat: int
    shaders: int


class TracedPass(NamedTuple):
    number: int  # It counts the passes as they are written, so a cube's six faces share one.
    drawn: Pass  # It has the traced shaders, one draw for each copy, and a background of zeros.
    objects: tuple[TracedObject, ...]  # There is one for each draw.
    is_overtaken: bool  # What it read cannot be had again, since a later pass has drawn over it.


class Tracing(NamedTuple):
    passes: tuple[TracedPass, ...]  # There is one for each of the program's passes.
    shaders: tuple[TracedShaders, ...]
    redraws: bool  # Passes overwrite what others have read, so the targets are filled again as the trace goes.
    most_steps: int
    off: Expr  # These two constants set a draw's switches.
    on: Expr

    def shaders_of(self, within: int, draw: int) -> TracedShaders:
        return self.shaders[self.passes[within].objects[draw].shaders]

    def problem_of(self, fragment: "Fragment") -> str | None:
        """Gives the key in `PROBLEMS` of what limits this fragment's trace, if anything does."""
        if not self.shaders_of(fragment.within, fragment.draw).has_steps:
            return "no-steps"
        return "overtaken" if self.passes[fragment.within].is_overtaken else None


Outcome = Literal["shown", "covered", "depth", "stencil", "discarded", "masked"]
OUTCOMES = {
    "shown": Message("it has a part in the final colour"),
    "covered": Message("something later was drawn over it"),
    "depth": Message("it failed the depth test"),
    "stencil": Message("it failed the stencil test"),
    "discarded": Message("its shader discarded it"),
    "masked": Message("it writes no colour"),
}
PROBLEMS = {
    "no-steps": Message(
        "The statements of these shaders cannot be traced, so only their inputs and outputs are shown."
    ),
    "overtaken": Message(
        "A later pass has drawn over a target that this one reads, so these are the next frame's values."
    ),
}


class Execution(NamedTuple):
    """One run of one shader. A value is JSON, with "nan", "inf" or "-inf" for a number that is not finite."""

    values: list[tuple[int, Any]]  # Each comes with its position in the sites.
    is_truncated: bool


class Corner(NamedTuple):
    vertex: int
    weight: float
    execution: Execution


class Fragment(NamedTuple):
    within: int  # It is a position in the passes.
    draw: int
    copy: int
    instance: int
    outcome: Outcome
    execution: Execution
    corners: list[Corner]


class Trace(NamedTuple):
    colour: list[float | str] | None  # A texture of depths has none.
    fragments: list[Fragment]


def _has_nan(value: Any) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value == "nan" or any(map(_has_nan, parts))


def spelt(value: Any) -> str:
    """Writes a value for people, to five digits. A float keeps its point, as in GLSL."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {spelt(each)}" for name, each in value.items()) + "}"
    if isinstance(value, list):
        return f"({', '.join(map(spelt, value))})"
    if isinstance(value, float):
        return repr(float(f"{value:.5g}") + 0.0)  # Adding zero turns -0 into 0.
    return "?" if value is None else "NaN" if value == "nan" else str(value).lower()


def legend_of(range: tuple[float, float] | None) -> Message:
    """Explains the colours in a picture of a value, given its least and its greatest finite number."""
    marks = Message("NaN is magenta, infinity is cyan, and a negative number is orange, or striped in a vector.")
    if range is None:
        return Message("It is not a finite number anywhere. {marks}", marks=marks)
    return Message("It runs from {low} to {high}. {marks}", low=spelt(range[0]), high=spelt(range[1]), marks=marks)
