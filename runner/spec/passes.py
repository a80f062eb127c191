"""The `passes` key."""

from typing import Annotated

from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar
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
_OF_PICTURES = ("target", "level", "viewport", "scissor", "background", "clear", "draw", "picks", "restart")


def _feedback(node: Node) -> object:
    if not isinstance(node, Mapping) or not 0 < len(node) <= limits.CAPTURED:
        message = Message("expected a mapping of 1 to {limit} attributes to outputs", limit=limits.CAPTURED)
        raise fault("wrong-value", node.place, message, Message("write feedback: {position: v_position}"))
    outputs = {name: scalar(output) for name, output in node.entries()}
    for output in outputs.values():
        if [each.text for each in outputs.values()].count(output.text) > 1:
            message = Message('"{name}" is stored twice here', name=output.text)
            raise fault("duplicate", output.place, message, Message("declare an output for each attribute"))
    return outputs


_FEEDBACK = Reads(_feedback, {"type": "object", "additionalProperties": TEXT, "maxProperties": limits.CAPTURED})


class Clear(Section):
    """What a pass wipes before it draws. A bare value is short for `all`. All keys are live."""

    shorthand = "all"

    all: Live = live(True, "The value of each of the three keys below that is left out.")
    color: Live | None = key(None, "Whether the colours are cleared to the background.")
    depth: Live | None = key(None, "Whether the depths are cleared to the greatest depth.")
    stencil: Live | None = key(None, "Whether the stencil is cleared to zero.")


class Pass(Drawn):
    """One drawing of some objects into a target. Its `shaders`, `uniforms` and `draw` win over the objects'."""

    name: Annotated[Scalar | None, Reads(identifier, TEXT)] = key(
        None,
        "A name, by which expressions read its camera's `NAME.view`, `NAME.projection` and `NAME.eye`, and its "
        "`NAME.runs`.",
    )
    target: Annotated[tuple[Scalar, ...], _TARGETS] = key(
        (),
        "What it draws into: `screen` (the default), a texture, or a list with one for each shader output and perhaps"
        " a `depth` one.",
    )
    feedback: Annotated[dict[Scalar, Scalar], _FEEDBACK] = key(
        {},
        "Maps attributes to the vertex shader's outputs that are stored in them. The pass then draws nothing.",
    )
    level: Annotated[int, Reads(whole(0, 13, Message("levels")), {"type": "integer", "minimum": 0})] = key(
        0, "The mip level to draw into. Drawing into level 0 remakes all the others."
    )
    objects: Annotated[tuple[Scalar, ...] | None, list_of(WORD_VALUE)] = key(
        None,
        "The names of the objects that it draws, each with its descendants; by default all. They are drawn in tree "
        "order.",
    )
    camera: Annotated[Camera | None, Holds(lambda: Camera)] = key(
        None, "The camera that it looks through, by default the lesson's. A cube target looks six ways from its `eye`."
    )
    viewport: Live | None = key(
        None,
        "The live box that it draws in: [x, y, w, h], in fractions of the target from its top-left corner. The "
        "camera's aspect follows it.",
    )
    scissor: Live | None = key(None, "A box in the same form as `viewport`. Nothing outside it is cleared or drawn.")
    background: Live | None = key(
        None,
        "The live colour that it clears to, or any numbers for a float or an integer target. By default it is the "
        "lesson's.",
    )
    clear: Annotated[Clear | None, Holds(lambda: Clear)] = key(
        None,
        "Whether it clears its target first. It is live, and true by default. False keeps the colours, depths and "
        "stencil that are there.",
    )
    when: Live = live(True, "The pass is skipped unless this live condition holds.")
    every: Live | None = key(
        None,
        "A time in seconds, such as `1/60`. The pass runs whenever the clock reaches a multiple of it, and at no "
        "other time.",
    )
    restart: Live | None = key(
        None,
        "A live value or a list of them, such as `[view, roughness]`. The pass runs in each frame and counts its "
        "`runs`. When a value changes, the count and its targets start afresh.",
    )
    picks: Flag = key(
        False,
        "Whether presses, text and the inspector's views use this pass's objects and camera. If no pass says so, they"
        " use those that draw to the screen.",
    )

    def check(self) -> None:
        unused = [(name, self.at(name)) for name in _OF_PICTURES if self.has(name)]
        unused += [("fragment", self.shaders.at("fragment"))] if self.shaders and self.shaders.fragment else []
        for name, place in unused if self.feedback else ():
            message = Message('a pass with "feedback" draws nothing, so it takes no "{name}"', name=name)
            raise fault("pass", place, message, Message("draw in a later pass"))
