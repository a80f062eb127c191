"""The `controls` key."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.keys import NAMED_KEYS
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.spec.base import REQUIRED, key
from runner.spec.values import (
    NUMBER,
    TEXT,
    Key,
    Number,
    Reads,
    Table,
    Text,
    Word,
    at_least,
    expected,
    key_name,
    list_schema,
    several,
)
from runner.spec.variants import Variants

_SET = "variable: value. All the values are evaluated before any is stored."
_KEY = ", ".join(f"`{name}`" for name in NAMED_KEYS) + ", a letter or a digit; any case."


def _options(node: Node) -> Node:
    if isinstance(node, Scalar) or not node:
        raise expected(Message("some options"), node, Message("write [Cat, Dog], [1, 2, 4] or {Slow: 10, Fast: 90}"))
    return node


class Control(Variants, tag="type"):
    """A widget beside the canvas, or a key. Widgets follow their variable, whoever changes it."""

    label: Text | None = key(None, "Plain text.")


class Bound(Control):
    bind: Word = key(REQUIRED, "A `state` or interaction variable, such as `speed` or `arm.angle`.")


class Slider(Bound, name="slider"):
    """Sets a number. Its range does not limit a `set`."""

    min: Number = key(REQUIRED, "The value at the left end.")
    max: Number = key(REQUIRED, "The value at the right end.")
    step: Annotated[float | None, Reads(at_least(0, strictly=True), NUMBER)] = key(None, "The gap between values.")
    keys_: Annotated[tuple[str, ...], Reads(several(key_name, [2]), list_schema(TEXT, [2]))] = key(
        (), "[down, up]: keys that move it by `step` (else a hundredth of the range), within the range.", alias="keys"
    )

    def check(self) -> None:
        if self.min >= self.max:
            message = Message("min ({min:g}) must be below max ({max:g})", min=self.min, max=self.max)
            raise fault("conflicting-keys", self.at("min"), message, Message("swap them, or widen the range"))


class Choice(Bound, name="choice"):
    """Radio buttons."""

    options: Annotated[Mapping | Sequence, Reads(_options, {"type": ["object", "array"]})] = key(
        REQUIRED, "label: value; or a list of labels, worth 0, 1, 2, ...; or a list of numbers, worth themselves."
    )


class Toggle(Bound, name="toggle"):
    """A check box."""


class Color(Bound, name="color"):
    """A colour picker, for a vec3 or a vec4."""


class Button(Control, name="button"):
    """Sets variables when pushed."""

    label: Text = key(REQUIRED, "Plain text; the `push` step finds the button by it.")
    set: Table = key(REQUIRED, _SET)
    key: Key | None = key(None, _KEY)


class KeyPress(Control, name="key"):
    """Sets variables when a key is pressed."""

    set: Table = key(REQUIRED, _SET)
    key: Key = key(REQUIRED, _KEY)


class Readout(Control, name="readout"):
    """Text that follows the variables."""

    text: Word = key(REQUIRED, "Text with `{expression}` fields (up to three decimals) or `{expression:.2f}`.")
