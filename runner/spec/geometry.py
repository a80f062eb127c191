"""The `geometry` key."""

from typing import Annotated, Literal

from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence
from runner.spec.base import Section, key
from runner.spec.values import (
    NUMBER,
    TEXT,
    Flag,
    Holds,
    Live,
    Reads,
    Word,
    at_least,
    list_schema,
    number,
    one_of,
    scalar,
    sequence,
    several,
    whole,
)

Shape = Literal["triangle", "quad", "circle", "grid", "cube", "sphere", "cylinder", "cone", "torus"]
Primitive = Literal["triangles", "triangle-strip", "triangle-fan", "lines", "line-strip", "line-loop", "points"]
_SOLIDS = ("cube", "sphere", "cylinder", "cone", "torus")
_DIVIDED = ("circle", "grid", "sphere", "cylinder", "cone", "torus")
_FEWEST_SEGMENTS = {"circle": (3, 1), "sphere": (3, 2), "torus": (3, 3), "cylinder": (3, 1), "cone": (3, 1)}

Rows = Annotated[Sequence, Reads(sequence, {"type": "array"})]
_CONSTANT = Reads(several(number, range(1, 5), or_one=True), list_schema(NUMBER, [1, 4], or_one=True))
_COLUMNS = Reads(several(scalar, range(1, 17), or_one=True), list_schema(TEXT, [1, 16], or_one=True))
_EXTENT = Reads(several(at_least(0), [2, 3], or_one=True), list_schema(NUMBER, [2, 3], or_one=True))
_CENTER = Reads(several(number, [2, 3]), list_schema(NUMBER, [2, 3]))


def _segments(node: Node) -> int | Scalar:
    is_expression = isinstance(node, Scalar) and node.number is None and node.flag is None
    return scalar(node) if is_expression else whole(1, limits.SEGMENTS, Message("segments"))(node)


_SEGMENTS = Reads(
    several(_segments, [2], or_one=True),
    list_schema({"type": ["integer", "string"], "minimum": 1, "maximum": limits.SEGMENTS}, [2], or_one=True),
)


def _how_many(what: Message) -> Reads:
    return Reads(whole(1, limits.COMPUTED_ROWS, what), {"type": "integer", "minimum": 1})


class Attribute(Section):
    """An attribute holds a row of data for each vertex, face or instance.

    It can be written without a key. A list is then its `values`, a name that ends in `.csv` or `.npy` its `file`,
    another attribute's name its `like`, and any other text its `value`.
    """

    shorthand = "like"
    is_all_or_nothing = True
    short_schema = {"anyOf": [TEXT, {"type": "array"}]}  # noqa: RUF012

    values: Rows | None = key(
        None, "A list of live rows, such as `[[0, 0.5], mouse]`, or of plain numbers for a float."
    )
    value: Live | None = key(
        None,
        "One live value for all rows, which can use `index` and `t` if there is a `count` or `per: instance`; or a "
        "whole list, such as `p.offset`.",
    )
    file: Word | None = key(None, "A `.csv` or `.npy` file that has the rows.")
    columns: Annotated[tuple[Scalar, ...], _COLUMNS] = key(
        (), "The columns of the `file` to take, by their headings or their numbers from 0. By default it is all."
    )
    size: Annotated[int | None, Reads(whole(1, 4, Message("numbers in a row")), {"enum": [1, 2, 3, 4]})] = key(
        None, "Says that `values` or the `file` is one flat list, with this many numbers to a row."
    )
    per: Annotated[str, one_of(Literal["vertex", "face", "instance"], Message("unit"))] = key(
        "vertex", "What each row belongs to."
    )
    constant: Annotated[tuple[float, ...] | None, _CONSTANT] = key(None, "One value for every vertex.")
    like: Word | None = key(None, "The name of another attribute, whose data this one shares.")

    @classmethod
    def expand(cls, node: Node) -> Mapping:
        is_file = isinstance(node, Scalar) and node.text.lower().endswith((".csv", ".npy"))
        if not (is_file or isinstance(node, Sequence)):
            return super().expand(node)
        place = node.place
        written = Mapping(place)
        written.put(Scalar("file" if is_file else "values", place.source, place.line, place.column), node)
        return written

    @property
    def is_short_form(self) -> bool:
        """Whether it is written in a short form, whose one key stands where its value does."""
        name, value = next(self._written.entries())
        return (name.place.line, name.place.column) == (value.place.line, value.place.column)

    def check(self) -> None:
        if sum(map(self.has, ("values", "value", "file", "constant", "like"))) != 1:
            message = Message('an attribute needs exactly one of "values", "value", "file", "constant" and "like"')
            raise fault("missing-key", self.place, message)
        if self.has("columns") and not self.file:
            raise fault("geometry", self.at("columns"), Message('"columns" goes with "file"'), Message("remove it"))
        for name in ("size", "per"):
            if self.has(name) and not (self.has("values") or self.file or (name == "per" and self.has("value"))):
                message = Message('"{name}" goes with "values"', name=name)
                raise fault("geometry", self.at(name), message, Message("remove it"))


class Geometry(Section):
    """A shape, a model file or your own vertices. A bare name is short for `shape`."""

    shorthand = "shape"

    shape: Annotated[Shape | None, one_of(Shape, Message("shape"))] = key(
        None, "A built-in shape. It is centred, spans -1..1, and has `position`, `normal`, `uv`, `tangent` and `face`."
    )
    size: Annotated[tuple[float, ...], _EXTENT] = key(
        (2,),
        "How large a shape is from side to side: one number, or one for each axis. A model is scaled evenly until its"
        " box fits that.",
    )
    center: Annotated[tuple[float, ...], _CENTER] = key(
        (0, 0, 0), "Where the middle of a shape is. A model's box is centred there only if this or `size` is given."
    )
    segments: Annotated[tuple[int | Scalar, ...], _SEGMENTS] = key(
        (32,), "How finely a round shape or a `grid` is cut: one number, or [around, along]. It can follow a slider."
    )
    file: Word | None = key(
        None, "A model's file: OBJ, PLY, STL or glTF. It keeps its own units unless it has a `size`."
    )
    count: Annotated[int | None, _how_many(Message("vertices"))] = key(
        None,
        "Makes that many vertices, whose attributes are expressions of `index` and `t` (0..1, both ends included).",
    )
    instances: Annotated[int | None, _how_many(Message("instances"))] = key(
        None, "Draws it that many times in one call. Attributes with `per: instance` tell them apart."
    )
    edges: Flag = key(False, "Draw the outlines of its faces, as lines.")
    attributes: Annotated[dict[Scalar, Attribute], Holds(lambda: Attribute, "named")] = key(
        {}, "Maps names to attributes, which add to or replace those of the shape or the file."
    )
    indices: Rows | None = key(
        None, "The order in which vertices are drawn, by their numbers from 0, in one flat list or in rows."
    )
    primitive: Annotated[Primitive, one_of(Primitive, Message("primitive"))] = key(
        "triangles", "What the vertices make; a model says that itself."
    )

    @classmethod
    def expand(cls, node: Node) -> Mapping:
        if isinstance(node, Scalar) and "." in node.text.strip("."):
            message = Message('unknown shape "{name}"', name=node.text)
            hint = Message("for a model, write {{file: {name}}}", name=node.text)
            raise fault("wrong-value", node.place, message, hint)
        return super().expand(node)

    @property
    def is_solid(self) -> bool:
        return self.shape in _SOLIDS or self.file is not None

    @property
    def fixed_segments(self) -> tuple[int, ...]:
        """Its `segments`, or none if an expression is among them."""
        numbers = tuple(each for each in self.segments if isinstance(each, int))
        return numbers if numbers == self.segments else ()

    def cut_into(self, segments: tuple[int, ...]) -> "Geometry":
        cut = self.model_copy(update={"segments": segments})
        cut.check()
        return cut

    def check(self) -> None:
        if self.shape and self.file:
            message = Message('geometry has a "shape" or a "file", not both')
            raise fault("geometry", self.at("file"), message, Message("remove one of them"))
        if self.count and (self.shape or self.file):
            message = Message("a shape or a model has its own vertices")
            raise fault("geometry", self.at("count"), message, Message('remove "count", or use "instances"'))
        if self.edges and not self.primitive.startswith("triangle"):
            message = Message("{primitive} have no faces to outline", primitive=self.primitive)
            raise fault("geometry", self.at("edges"), message, Message('remove "primitive"'))
        for written, attribute in self.attributes.items():
            if attribute.per == "instance" and not self.instances:
                message = Message("this geometry has no instances")
                raise fault("geometry", written.place, message, Message("say how many, as in instances: 100"))
        for name in ("size", "center"):
            if self.has(name) and not (self.shape or self.file):
                message = Message('"{name}" is only for a shape or a model', name=name)
                raise fault("geometry", self.at(name), message, Message("use the object's transform or position"))
        if self.has("segments") and self.shape not in _DIVIDED:
            message = Message('"segments" is only for these shapes: {names}', names=", ".join(_DIVIDED))
            raise fault("geometry", self.at("segments"), message)
        if self.has("indices") and (self.file or self.shape not in (None, "triangle")):
            message = Message("this shape or file has its own indices")
            raise fault("geometry", self.at("indices"), message, Message("remove these"))
        if self.is_solid and len(self.size) == 2:
            raise fault("geometry", self.at("size"), Message("a solid's size is one number or three"))
        if 0 in self.size[: 3 if self.is_solid else 2]:
            raise fault("geometry", self.at("size"), Message("a size must be above 0"))
        fewest = _FEWEST_SEGMENTS.get(self.shape or "", (1, 1))
        if (segments := self.fixed_segments) and (segments[0] < fewest[0] or segments[-1] < fewest[1]):
            message = Message("a {shape} needs at least {fewest} segments", shape=self.shape, fewest=list(fewest))
            raise fault("geometry", self.at("segments"), message)
