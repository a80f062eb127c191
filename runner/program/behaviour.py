"""What changes a program's variables: handlers, controls, and the events of steps."""

from enum import StrEnum
from typing import Literal, NamedTuple

from runner.program.graph import Expr, Variable
from runner.source.place import Place


class Assignment(NamedTuple):
    variable: Variable
    value: Expr  # It has the new rows of all the variable's copies.
    place: Place
    label: str  # A fault in its value goes by this name.


Action = tuple[Assignment, ...]  # All are evaluated before any is stored.


class Field(NamedTuple):
    value: Expr
    decimals: int | None = None
    written: str = ""  # This is its text with the braces, by which a translation names it.


Template = tuple[str | Field, ...]


class Trigger(StrEnum):
    TICK = "tick"
    PRESS = "press"
    DRAG = "drag"  # The pointer has moved, with its button down.
    HOLD = "hold"  # The pointer has stayed where it was, with its button down.
    RELEASE = "release"
    WHEEL = "wheel"
    HOVER = "hover"  # Something else may be under the pointer now.
    RESIZE = "resize"


class Handler(NamedTuple):
    """If the guard holds, it stores, and then it says its message. The guard and the fields have one row."""

    triggers: tuple[Trigger, ...]
    guard: Expr | None
    action: Action
    message: Template | None = None

    @property
    def fields(self) -> list[Expr]:
        return fields_of(self.message)

    @property
    def reads(self) -> list[Expr]:
        return [*filter(None, [self.guard]), *(each.value for each in self.action), *self.fields]


def fields_of(template: Template | None) -> list[Expr]:
    return [piece.value for piece in template or () if isinstance(piece, Field)]


class Option(NamedTuple):
    label: str
    action: Action
    is_chosen: Expr


class Control(NamedTuple):
    kind: str
    label: str
    place: Place
    value: Expr | None = None  # The widget shows this.
    action: Action = ()  # It reads what was entered.
    range: tuple[float, ...] = ()  # A slider has its least value, its greatest, and its step or 0.
    options: tuple[Option, ...] = ()
    keys: dict[str, Action] = {}  # noqa: RUF012
    text: Template | None = None
    visible: Expr | None = None  # Without one, it is always shown.

    @property
    def reads(self) -> list[Expr]:
        """The expressions that its appearance depends on, apart from its own variable."""
        return [*fields_of(self.text), *filter(None, [self.visible])]

    @property
    def assignments(self) -> list[Assignment]:
        actions = [self.action, *(option.action for option in self.options), *self.keys.values()]
        return [each for action in actions for each in action]


class Event(NamedTuple):
    """What a step does to a player. `numbers` are seconds, a point, notches or a size."""

    kind: Literal["wait", "move", "press", "release", "wheel", "resize", "key", "hold", "let_go", "apply"]
    numbers: tuple[float, ...] = ()
    key: str = ""
    action: Action = ()


class Expectation(NamedTuple):
    kind: Literal["that", "pixel", "image", "message"]
    text: str = ""  # It is the condition as written, the image's path, or the message.
    value: Expr | None = None  # It is the condition, or the pixel's colour.
    pixel: tuple[float, ...] = ()
    tolerance: float = 0
    named: dict[str, Expr] = {}  # noqa: RUF012  (A failure shows these values, which the condition mentions.)


class Step(NamedTuple):
    verb: str
    place: Place
    events: tuple[Event, ...] = ()
    expectation: Expectation | None = None
    screenshot: str | None = None


class Check(NamedTuple):
    name: str
    steps: tuple[Step, ...]
    compared: tuple[int, ...] = ()  # An exercise's part compares its picture after these steps. 0 is the start.
