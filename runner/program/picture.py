"""What a program draws."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from runner.program.behaviour import Template, fields_of
from runner.program.graph import Array, Const, Expr, Variable
from runner.program.shading import Pipeline
from runner.program.vertices import LiveRows, Vertices
from runner.source.place import Place

T = TypeVar("T")


class Texture(NamedTuple):
    name: str
    place: Place
    kind: Literal["2d", "cube", "3d", "array"]
    format: str
    images: Array | None  # It has one RGBA image, a cube's six, or the layers. The row at v = 0 is first.
    size: Expr | None  # Only a target has a size here, in device pixels.
    parameters: dict[str, int]  # They map names such as "min_filter" and "wrap_s" to GL's constants.
    mipmaps: bool

    @property
    def prefix(self) -> str:
        """What GLSL puts before `vec4` and `sampler` for its numbers."""
        return "u" if self.format.endswith("ui") else "i" if self.format.endswith("i") else ""


class DrawState(NamedTuple, Generic[T]):
    """How a draw's fragments reach the target. Each field is a switch, or the arguments of the GL call of its name.

    A program holds an expression for each, and a player one copy's numbers. Functions, factors, operations and faces
    are GL's constants.
    """

    depth_test: T
    depth_func: T
    depth_mask: T
    cull_face: T  # 0 culls none.
    polygon_offset: T  # the factor and the units
    blend: T
    blend_func_separate: T  # source and destination for the colour, then for the alpha
    blend_equation_separate: T  # for the colour, then for the alpha
    blend_color: T
    stencil_test: T
    stencil_func: T  # the function, the reference and the mask
    stencil_op: T  # when the stencil test fails, when the depth test fails, and when both pass
    stencil_mask: T
    color_mask: T


Switches = DrawState[tuple[float, ...]]


class Binding(NamedTuple):
    path: str  # It names one value in the shaders, such as `lights[0].color`.
    type: str  # It is GLSL's type. A spare, which only a browser's shaders may use, has none.
    value: Expr
    place: Place


class Filling(NamedTuple):
    """A float texture that follows the variables. The value's rows, end to end, are its first texels."""

    texture: int
    value: Expr
    place: Place


class Captured(NamedTuple):
    """An attribute that transform feedback stores. Its array in the vertices holds only its first values."""

    attribute: str
    type: str  # It is GLSL's type.


@dataclass(frozen=True, eq=False)
class Draw:
    """One object in one pass. Each expression has one row, or one for each copy.

    Where the parts of a model have textures of their own, each part counts as a copy, with its own `range`.
    """

    object: int
    copies: int
    place: Place
    pipeline: Pipeline
    uniforms: tuple[Binding, ...]
    vertices: Vertices
    attributes: dict[str, str | tuple[float, ...]]  # Each of the shader's takes one of the vertices', or a constant.
    state: DrawState[Expr]
    visible: Expr
    live: dict[str, LiveRows] = field(default_factory=dict)  # They replace the vertices' own rows.
    range: Expr | None = None  # It says which vertex or index is drawn first, and how many.
    instances: Expr | None = None
    has_wide_lines: bool = False
    # These attributes have a row for each copy, and make all copies one instanced draw.
    streams: tuple[Binding, ...] = ()
    fillings: tuple[Filling, ...] = ()  # They are brought up to date before it is drawn.
    feedback: tuple[Captured, ...] = ()  # They say where each of the pipeline's captured outputs goes.

    @property
    def may_use_stencil(self) -> bool:
        is_on = self.state.stencil_test
        return not isinstance(is_on, Const) or bool(is_on.value.any())

    @property
    def has_fixed_geometry(self) -> bool:
        return not (self.live or self.range or self.instances or self.has_wide_lines)

    @property
    def reads(self) -> list[Expr]:
        own = [*self.state, self.visible, self.range, self.instances, *(each.value for each in self.live.values())]
        return [
            *filter(None, own),
            *(each.value for each in (*self.uniforms, *self.streams)),
            *(each.value for each in self.fillings),
        ]


class View(NamedTuple):
    """How a pass sees its target. A box is x, y, width and height, in fractions from the top-left corner."""

    projection: Expr
    viewport: Expr | None = None
    scissor: Expr | None = None


class Target(NamedTuple):
    """The textures that a pass draws into, by their positions in the program's list. With none, it is the screen."""

    colours: tuple[int, ...] = ()  # There is one for each of the fragment shader's outputs.
    depth: int | None = None  # Without one, it is the first colour's own buffer.
    face: int = 0
    level: int = 0

    @property
    def textures(self) -> tuple[int, ...]:
        return self.colours if self.depth is None else (*self.colours, self.depth)


@dataclass(frozen=True, eq=False)
class Pass:
    target: Target
    view: View
    when: Expr
    every: float  # It runs once in this many seconds, or with 0 once in each frame.
    clear: Expr  # Three flags say whether it wipes the colour, the depth and the stencil.
    background: Binding
    draws: tuple[Draw, ...]
    # Each has a position in `draws`, its first copy, and the end of its copies.
    order: tuple[tuple[int, int, int], ...]
    runs: Variable | None = None  # The renderer counts its runs in this, if it keeps to the clock or restarts.
    restart: tuple[Expr, ...] = ()  # When one of these changes, its count and its targets start afresh.
    rereads: tuple[int, ...] = ()  # It reads these of its own textures, which are therefore copied first.
    is_settled: bool = False  # It would draw the same every time, until the canvas changes size.
    is_feedback: bool = False  # Its draws store attributes, and leave every picture alone.

    @property
    def is_on_screen(self) -> bool:
        return not (self.target.textures or self.is_feedback)

    def surely_clears(self, part: int) -> bool:
        """Whether every frame clears that part of the target: 0 is the colour, 1 the depth and 2 the stencil."""
        conditions = (self.clear, part), (self.when, 0)
        return not self.every and all(isinstance(each, Const) and each.value[0, at] for each, at in conditions)

    @cached_property
    def wipes_all(self) -> bool:
        return not (self.view.viewport or self.view.scissor) and all(map(self.surely_clears, range(3)))

    @property
    def reads(self) -> list[Expr]:
        own = [self.view.viewport, self.view.scissor, self.when, self.clear, self.background.value, *self.restart]
        return [*filter(None, own), *(expr for draw in self.draws for expr in draw.reads)]


class Probe(NamedTuple):
    """The passes that a press goes through, as it redraws them to read the pixel at the pointer."""

    passes: tuple[Pass, ...]
    pixel: Variable | None = None  # It gets the lesson's own colour. Without it they write (id, face, depth).


class Identity(NamedTuple):
    """The ids from `first` on are the copies of an object, as one pass draws it."""

    first: int
    object: int
    view: int  # It is a position in the program's passes.


class Label(NamedTuple):
    """Text that lies over the picture. Each expression has one row, or one for each copy."""

    copies: int
    text: Template
    centre: Expr  # It is in logical pixels.
    size: Expr
    colour: Expr
    visible: Expr

    @property
    def reads(self) -> list[Expr]:
        return [self.centre, self.size, self.colour, self.visible, *fields_of(self.text)]
