"""What an interaction mode is, and what a press tells it."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Protocol

from runner.expr.graph import IDENTITY, Array, Assignment, Expr, Type, Variable, constant
from runner.expr.live import compile_as
from runner.scene.actions import assignment
from runner.scene.node import Node
from runner.scene.state import State
from runner.source.nodes import Mapping
from runner.spec.objects import Interaction


@dataclass(frozen=True)
class Hit:
    node: Node
    copy: int
    face: int
    depth: float  # 0 at the near plane, 1 at the far one


class Picker(Protocol):
    """Answers for a point of the canvas."""

    def hit(self, state: State, point: Array) -> Hit | None: ...

    def pick_colour(self, state: State, point: Array, mode: "Mode") -> Array:
        """The RGBA there, in 0..1, when the mode's objects are drawn with its overlay."""


@dataclass
class Press:
    state: State
    point: Array
    picker: Picker
    is_taken: bool = False  # the drag that it starts belongs to one object

    @cached_property
    def hit(self) -> Hit | None:
        return self.picker.hit(self.state, self.point)


class Mode:
    """One interaction on one object. It is part of the plan: all that changes is in its variables.

    The constructor declares variables. `compile` runs once every object's are known, and fills the lists.
    """

    Options: ClassVar[type[Interaction]]
    gives: ClassVar[dict[str, Type]]
    rank: ClassVar[int] = 0  # Lower ones hear of a press first, and their rotations act last.
    needs_aimed_camera: ClassVar[bool] = False

    def __init__(self, options: Interaction, node: Node) -> None:
        self.options, self.node = options, node
        self.variables: list[Variable] = []
        self.on_tick: list[Assignment] = []
        self.on_drag: list[Assignment] = []
        self.on_wheel: list[Assignment] = []
        self.on_resize: list[Assignment] = []
        self.on_hit: list[Assignment] = []
        self.said: list[Expr] = []  # what its messages show
        self.consulted: list[Expr] = []  # what else decides its variables
        self.overlay: Mapping | None = None  # uniforms for its own way of picking

    def compile(self) -> None:
        pass

    def rotation(self) -> Expr:
        return IDENTITY

    def move_eye(self, eye: Expr, target: Expr, up: Expr) -> Expr:
        return eye

    def magnification(self) -> Expr:
        """How much an orthographic camera enlarges, since moving its eye does not."""
        return constant(1)

    def press(self, press: Press) -> bool:
        """Return whether it wants the drag that follows."""
        return False

    def drag(self, state: State) -> None:
        state.apply(self.on_drag)

    def release(self, state: State) -> None:
        pass

    def declare(self, name: str, node: Node | None = None) -> Variable:
        self.variables.append((node or self.node).declare(name, self.gives[name]))
        return self.variables[-1]

    def option(self, name: str, type: Type, left_out: Expr | None = None) -> Expr:
        """`left_out` is the default of an option whose model cannot state one."""
        written = getattr(self.options, name)
        return left_out if left_out and written is None else compile_as(type, written, self.node.scope, f'"{name}"')

    def assign(self, variable: Variable, value: Expr, because_of: str = "") -> Assignment:
        return assignment(variable, value, self.options.at(because_of))

    def start(self, variable: Variable, value: Expr, because_of: str = "start") -> None:
        self.node.names.start(variable, value, self.options.at(because_of))
