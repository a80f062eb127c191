"""The `geometry` key."""

from typing import Annotated, Literal

from runner import limits
from runner.source.diagnostic import fault
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.spec.base import Section, key
from runner.spec.values import (
    NUMBER,
    TEXT,
    Holds,
    Reads,
    Word,
    at_least,
    list_schema,
    number,
    one_of,
    sequence,
    several,
    whole,
)

Shape = Literal["triangle", "quad", "grid", "cube", "sphere", "cylinder", "cone", "torus"]
Primitive = Literal["triangles", "triangle-strip", "triangle-fan", "lines", "line-strip", "line-loop", "points"]
SOLIDS = ("cube", "sphere", "cylinder", "cone", "torus")
_DIVIDED = ("grid", "sphere", "cylinder", "cone", "torus")

Rows = Annotated[Sequence, Reads(sequence, {"type": "array"})]
_CONSTANT = Reads(several(number, range(1, 5), or_one=True), list_schema(NUMBER, [1, 4], or_one=True))
_EXTENT = Reads(several(at_least(0), [2, 3], or_one=True), list_schema(NUMBER, [2, 3], or_one=True))
_CENTER = Reads(several(number, [2, 3]), list_schema(NUMBER, [2, 3]))
_SEGMENTS = Reads(
    several(whole(1, limits.SEGMENTS, "segments"), [2], or_one=True),
    list_schema({"type": "integer", "minimum": 1, "maximum": limits.SEGMENTS}, [2], or_one=True),
)


class Attribute(Section):
    """Data for each vertex. A bare list is short for `values`, and a bare name for `like`."""

    shorthand = "like"
    is_all_or_nothing = True
    short_schema = {"anyOf": [TEXT, {"type": "array"}]}  # noqa: RUF012

    values: Rows | None = key(None, "A row for each vertex, such as `[[0, 0.5], ...]`; plain numbers for a float.")
    size: Annotated[int | None, Reads(whole(1, 4, "numbers in a row"), {"enum": [1, 2, 3, 4]})] = key(
        None, "`values` is one flat list, with this many numbers to a row."
    )
    per: Annotated[str, one_of(Literal["vertex", "face"], "unit")] = key("vertex", "What each row belongs to.")
    constant: Annotated[tuple[float, ...] | None, _CONSTANT] = key(None, "One value for every vertex.")
    like: Word | None = key(None, "The name of another attribute, whose data this one shares.")

    @classmethod
    def expand(cls, node: Node) -> Mapping:
        if not isinstance(node, Sequence):
            return super().expand(node)
        place = node.place
        written = Mapping(place)
        written.put(Scalar("values", place.source, place.line, place.column), node)
        return written

    def check(self) -> None:
        if sum(map(self.has, ("values", "constant", "like"))) != 1:
            raise fault(self.place, 'an attribute needs exactly one of "values", "constant" and "like"')
        for name in ("size", "per"):
            if self.has(name) and not self.has("values"):
                raise fault(self.at(name), f'"{name}" goes with "values"', "remove it")


class Geometry(Section):
    """A shape, a model file or your own vertices. Its data are numbers, never expressions.

    A bare name is short for `shape`.
    """

    shorthand = "shape"

    shape: Annotated[Shape | None, one_of(Shape, "shape")] = key(
        None, "Centred, spanning -1..1, with `position`, `normal`, `uv` and `face`."
    )
    size: Annotated[tuple[float, ...], _EXTENT] = key(
        (2,), "A shape's extent: one number, or one for each axis. A model is scaled evenly until its box fits that."
    )
    center: Annotated[tuple[float, ...], _CENTER] = key(
        (0, 0, 0), "A shape's middle, or that of a model's box if this or `size` is given."
    )
    segments: Annotated[tuple[int, ...], _SEGMENTS] = key(
        (32,), "How finely a round shape or a `grid` is cut: one number, or [around, along]."
    )
    file: Word | None = key(None, "A model, in its own units unless it has a `size`: OBJ, PLY, STL or glTF.")
    attributes: Annotated[dict[Scalar, Attribute], Holds(lambda: Attribute, "named")] = key(
        {}, "Added to, or replacing, the shape's or the file's."
    )
    indices: Rows | None = key(None, "Vertex numbers, from 0: flat or in rows.")
    primitive: Annotated[Primitive, one_of(Primitive, "primitive")] = key(
        "triangles", "What the vertices make; a model says that itself."
    )

    @classmethod
    def expand(cls, node: Node) -> Mapping:
        if isinstance(node, Scalar) and "." in node.text.strip("."):
            raise fault(node.place, f'unknown shape "{node.text}"', f"for a model, write {{file: {node.text}}}")
        return super().expand(node)

    @property
    def is_solid(self) -> bool:
        return self.shape in SOLIDS or self.file is not None

    def check(self) -> None:
        if self.shape and self.file:
            raise fault(self.at("file"), 'geometry has a "shape" or a "file", not both', "remove one of them")
        for name in ("size", "center"):
            if self.has(name) and not (self.shape or self.file):
                raise fault(
                    self.at(name), f'"{name}" is only for a shape or a model', "use the object's transform or position"
                )
        if self.has("segments") and self.shape not in _DIVIDED:
            raise fault(self.at("segments"), f'"segments" is only for these shapes: {", ".join(_DIVIDED)}')
        if self.has("indices") and (self.file or self.shape not in (None, "triangle")):
            raise fault(self.at("indices"), "this shape or file has its own indices", "remove these")
        if self.is_solid and len(self.size) == 2:
            raise fault(self.at("size"), "a solid's size is one number or three")
        if 0 in self.size[: 3 if self.is_solid else 2]:
            raise fault(self.at("size"), "a size must be above 0")
        fewest = {"sphere": (3, 2), "torus": (3, 3), "cylinder": (3, 1), "cone": (3, 1)}.get(self.shape or "", (1, 1))
        if self.segments[0] < fewest[0] or self.segments[-1] < fewest[1]:
            raise fault(self.at("segments"), f"a {self.shape} needs at least {list(fewest)} segments")
