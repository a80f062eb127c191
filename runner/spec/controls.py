"""The `controls` key."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.keys import NAMED_KEYS
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.spec.base import REQUIRED, key, live
from runner.spec.values import (
    NUMBER,
    TEXT,
    Key,
    Live,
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

_KEYS = ", ".join(f"`{name}`" for name in NAMED_KEYS)


def _options(node: Node) -> Node:
    if isinstance(node, Scalar) or not node:
        raise expected(Message("some options"), node, Message("write [Cat, Dog], [1, 2, 4] or {Slow: 10, Fast: 90}"))
    return node


class Control(Variants, tag="type"):
    """A widget beside the canvas, or a key. Widgets follow their variable, whoever changes it."""

    label: Text | None = key(None, "The plain text that is shown beside it.")


class Widget(Control):
    visible: Live = live(True, "Whether it is shown, as a live value. Its keyboard keys work even while it is hidden.")


class Bound(Widget):
    bind: Word = key(
        REQUIRED, "The variable that it shows and sets, from `state` or an interaction: `speed` or `arm.angle`, say."
    )


class Slider(Bound, name="slider"):
    """A slider, which sets a number. A `set` elsewhere may still store a value outside its range."""

    min: Number = key(REQUIRED, "The value at the left end.")
    max: Number = key(REQUIRED, "The value at the right end.")
    step: Annotated[float | None, Reads(at_least(0, strictly=True), NUMBER)] = key(
        None, "The gap between one value and the next."
    )
    keys_: Annotated[tuple[str, ...], Reads(several(key_name, [2]), list_schema(TEXT, [2]))] = key(
        (), "Two keys, [down, up], that move it by `step`, or else by a hundredth of its range.", alias="keys"
    )

    def check(self) -> None:
        if self.min >= self.max:
            message = Message("min ({min:g}) must be below max ({max:g})", min=self.min, max=self.max)
            raise fault("conflicting-keys", self.at("min"), message, Message("swap them, or widen the range"))


class Choice(Bound, name="choice"):
    """Radio buttons, which set a variable to one of several values."""

    options: Annotated[Mapping | Sequence, Reads(_options, {"type": ["object", "array"]})] = key(
        REQUIRED, "A mapping of labels to values; or a list of labels, worth 0, 1, 2, ...; or a list of numbers."
    )


class Toggle(Bound, name="toggle"):
    """A check box, which sets a variable to true or false."""


class Color(Bound, name="color"):
    """A colour picker, for a vec3 or a vec4."""


class Button(Widget, name="button"):
    """A button, which sets variables when it is pushed."""

    label: Text = key(REQUIRED, "The plain text on the button, by which a `push` step finds it.")
    set: Table = key(REQUIRED, "Maps variables to their new values. All the values are evaluated before any is stored.")
    key: Key | None = key(
        None, "The keyboard key that triggers it, in upper or lower case: {words}, a letter or a digit.", words=_KEYS
    )


class KeyPress(Control, name="key"):
    """Sets variables when a key is pressed."""

    set: Table = key(REQUIRED, "Maps variables to their new values. All the values are evaluated before any is stored.")
    key: Key = key(
        REQUIRED,
        "The keyboard key that triggers it, in upper or lower case: {words}, a letter or a digit.",
        words=_KEYS,
    )


class Readout(Widget, name="readout"):
    """Text that follows the variables."""

    text: Word = key(REQUIRED, "Text with `{expression}` fields (up to three decimals) or `{expression:.2f}`.")
