"""What a program draws."""

from dataclasses import dataclass, field
from typing import NamedTuple

from runner.program.graph import Array, Expr, Variable
from runner.program.shading import Pipeline
from runner.program.vertices import Vertices
from runner.source.place import Place


@dataclass(frozen=True, eq=False)
class Texture:
    name: str
    place: Place
    kind: str  # "2d" or "cube"
    format: str
    images: Array | None  # one, or a cube's six, each with the row at v = 0 first
    size: Expr | None  # of a target, in device pixels
    parameters: dict[str, int]  # GL's constants, for "min_filter", "mag_filter", "wrap_s" and "wrap_t"
    mipmaps: bool


class DrawState(NamedTuple):
    """The numbers in a row of `Draw.state`. Functions, factors and faces are GL's constants."""

    depth_test: float
    depth_func: float
    depth_write: float
    blend: float
    blend_source: float
    blend_destination: float
    cull: float  # 0 for none
    offset_factor: float
    offset_units: float


@dataclass(frozen=True, slots=True)
class Binding:
    path: str  # of one value in the shaders, such as `lights[0].color`
    type: str  # GLSL's; empty for a spare, which only a browser's shaders may use
    value: Expr
    place: Place


@dataclass(frozen=True, eq=False)
class Draw:
    """One object in one pass. Each expression has one row, or one for each copy."""

    object: int
    copies: int
    place: Place
    pipeline: Pipeline
    uniforms: tuple[Binding, ...]
    vertices: Vertices
    attributes: dict[str, str | tuple[float, ...]]  # for each of the shader's: one of the vertices', or a constant
    state: Expr
    visible: Expr
    live: dict[str, Expr] = field(default_factory=dict)  # a copy's whole attribute, in place of the vertices' own
    count: Expr | None = None  # how many of those are drawn
    instances: Expr | None = None

    @property
    def reads(self) -> list[Expr]:
        own = [self.state, self.visible, self.count, self.instances, *self.live.values()]
        return [*filter(None, own), *(each.value for each in self.uniforms)]


@dataclass(frozen=True)
class View:
    projection: Expr
    viewport: Expr | None = None  # x, y, width and height, in fractions of the target from its top-left corner


@dataclass(frozen=True, eq=False)
class Pass:
    targets: tuple[int, ...]  # textures, one for each of the shaders' outputs; none is the screen
    view: View
    clear: Expr
    background: Binding
    draws: tuple[Draw, ...]
    order: tuple[tuple[int, int, int], ...]  # a position in `draws`, its first copy, and the end of its copies

    @property
    def reads(self) -> list[Expr]:
        own = [self.view.viewport, self.clear, self.background.value]
        return [*filter(None, own), *(expr for draw in self.draws for expr in draw.reads)]


@dataclass(frozen=True, eq=False)
class Probe:
    """The screen's passes as a press redraws them, to read the pixel at the pointer."""

    passes: tuple[Pass, ...]
    pixel: Variable | None = None  # It gets the lesson's own colour. Without it they write (id, face, depth).


class Identity(NamedTuple):
    """The ids from `first` on are the copies of an object, as one pass draws it."""

    first: int
    object: int
    view: int  # a position in the program's passes
