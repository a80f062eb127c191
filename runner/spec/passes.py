"""The `passes` key."""

from typing import Annotated

from runner.source import limits
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec.base import Section, key, live
from runner.spec.cameras import Camera
from runner.spec.objects import Drawn
from runner.spec.values import (
    TEXT,
    WORD_VALUE,
    Flag,
    Holds,
    Live,
    Reads,
    identifier,
    list_of,
    list_schema,
    scalar,
    several,
    whole,
)

_TARGETS = Reads(
    several(scalar, range(1, limits.OUTPUTS + 2), or_one=True), list_schema(TEXT, [1, limits.OUTPUTS + 1], or_one=True)
)


class Clear(Section):
    """What a pass wipes before it draws. A bare value is short for `all`. All keys are live."""

    shorthand = "all"

    all: Live = live(True, "For the three below, where they are left out.")
    color: Live | None = key(None, "To the background.")
    depth: Live | None = key(None, "To the greatest depth.")
    stencil: Live | None = key(None, "To zero.")


class Pass(Drawn):
    """One drawing of some objects into a target. Its `shaders`, `uniforms` and `draw` win over the objects'."""

    name: Annotated[Scalar | None, Reads(identifier, TEXT)] = key(
        None, "Expressions then read its camera's `NAME.view`, `NAME.projection` and `NAME.eye`."
    )
    target: Annotated[tuple[Scalar, ...], _TARGETS] = key(
        (),
        "`screen` (the default), a texture, or a list: one for each shader output, and perhaps a `depth` one.",
    )
    level: Annotated[int, Reads(whole(0, 13, Message("levels")), {"type": "integer", "minimum": 0})] = key(
        0, "The mip level to draw into. Drawing into level 0 remakes all the others."
    )
    objects: Annotated[tuple[Scalar, ...] | None, list_of(WORD_VALUE)] = key(
        None, "Names, each with its descendants; by default all. They are drawn in tree order."
    )
    camera: Annotated[Camera | None, Holds(lambda: Camera)] = key(
        None, "By default the lesson's. A cube target looks six ways from its `eye`."
    )
    viewport: Live | None = key(
        None, "Live [x, y, w, h], in fractions of the target from its top-left corner. The camera's aspect follows it."
    )
    scissor: Live | None = key(None, "A box of the same form. Nothing outside it is cleared or drawn.")
    background: Live | None = key(None, "A live colour, or any numbers for a float target; by default the lesson's.")
    clear: Annotated[Clear | None, Holds(lambda: Clear)] = key(
        None, "Live, and true by default. False keeps the colours, depths and stencil that the target already has."
    )
    when: Live = live(True, "Live. The pass is skipped unless this holds.")
    every: Live | None = key(
        None, "Seconds, such as `1/60`. It runs whenever the clock reaches a multiple of them, and at no other time."
    )
    picks: Flag = key(
        False, "If any pass says so, presses, text and the inspector's views go through those, and not the screen's."
    )
