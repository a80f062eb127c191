"""Steps, as scripts, checks and exercises use them."""

from typing import Annotated

from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node
from runner.spec.base import REQUIRED, Section, key
from runner.spec.values import (
    NUMBER,
    TEXT,
    Holds,
    Key,
    Live,
    Number,
    Point,
    Reads,
    Size,
    Table,
    Text,
    Word,
    at_least,
    key_name,
    list_schema,
    several,
)

_NOT_NEGATIVE = Reads(at_least(0), NUMBER)
_Keys = Annotated[
    tuple[str, ...], Reads(several(key_name, range(1, 9), or_one=True), list_schema(TEXT, [1, 8], or_one=True))
]


class Drag(Section):
    """The left button goes down at one point, and comes up at another."""

    start: Point = key(REQUIRED, "The point [x, y] where the button goes down.", alias="from")
    to: Point = key(REQUIRED, "The point [x, y] where the button comes up.")


class Expect(Section):
    """An `expect` names one thing that must hold. A bare expression is short for `that`."""

    shorthand = "that"

    that: Word | None = key(None, "An expression that must be true.")
    pixel: Point | None = key(None, "A point [x, y], which must have `color`.")
    color: Live | None = key(None, "The colour that `pixel` must have.")
    tolerance: Annotated[float, _NOT_NEGATIVE] = key(0.02, "How far each channel of `pixel` may be off, in 0..1.")
    image: Word | None = key(None, "The file of a picture that the canvas must look like.")
    message: Text | None = key(None, "What the last message that was shown must say.")

    def check(self) -> None:
        if sum(map(self.has, ("that", "pixel", "image", "message"))) != 1:
            message = Message('expect takes an expression, or one of "pixel", "image" and "message"')
            raise fault("conflicting-keys", self.place, message)
        if self.has("pixel") != self.has("color") or self.has("tolerance") > self.has("pixel"):
            message = Message('"pixel" and "color" go together')
            raise fault("conflicting-keys", self.place, message, Message("write {pixel: [x, y], color: red}"))


class Step(Section):
    """Each step is one of these keys. Points are logical pixels from the top-left corner."""

    wait: Annotated[float | None, _NOT_NEGATIVE] = key(
        None, "Let that many seconds pass, in ticks of 1/60 s and then one for the remainder."
    )
    press: Point | None = key(None, "Move there, and press the left button.")
    move: Point | None = key(None, "Move the pointer there.")
    release: Point | None = key(None, "Move there, and release the button.")
    click: Point | None = key(None, "Move there, press and release.")
    drag: Annotated[Drag | None, Holds(lambda: Drag)] = key(
        None, "Press at one point, move to another, and release there."
    )
    wheel: Number | None = key(None, "Turn the wheel by that many notches; positive is away from you.")
    push: Word | None = key(None, "Push the button that has this label.")
    set: Table | None = key(None, "Store these values in these variables.")
    resize: Size | None = key(None, "Resize the canvas to [width, height].")
    screenshot: Word | None = key(None, "In scripts only: save the canvas under this name, in `--out`.")
    expect: Annotated[Expect | None, Holds(lambda: Expect)] = key(None, "Fail unless this holds.")
    hold: _Keys | None = key(None, "Hold a key down, or a list of them. A control that has the key acts once.")
    let_go: _Keys | None = key(None, "Let a key up, or a list of them.")
    key: Key | None = key(None, "Press a key. One that no control uses does nothing.")

    @property
    def verb(self) -> str:
        return next((name for name, value in self if value is not None), "")

    @classmethod
    def expand(cls, node: Node) -> Mapping:
        if isinstance(node, Mapping) and not node.names:
            message = Message("this step is empty")
            raise fault("missing-key", node.place, message, Message('remove it, or write a step such as "wait: 1"'))
        return super().expand(node)

    def check(self) -> None:
        if len(self.model_fields_set) > 1:
            message = Message("a step does one thing")
            raise fault("conflicting-keys", self.place, message, Message('start each on its own line, with "- "'))


Steps = Annotated[tuple[Step, ...], Holds(lambda: Step, "list")]


class Script(Section):
    steps: Steps = key(REQUIRED, "What happens, in order.")

    def check(self) -> None:
        seconds = 0.0
        for step in self.steps:
            seconds += step.wait or 0
            if seconds > limits.SCRIPT_SECONDS:
                message = Message(
                    "these steps wait too long: the limit is {limit:,} seconds in all", limit=limits.SCRIPT_SECONDS
                )
                raise fault("limit", step.at("wait"), message, Message("waits are in seconds, not milliseconds"))


class Check(Script):
    """A test that `--validate` runs, starting from a fresh lesson."""

    name: Text = key(REQUIRED, "What the check shows, in a few words.")
