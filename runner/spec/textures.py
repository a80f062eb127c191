"""The `textures` key."""

from typing import Annotated, Literal

from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Node, Scalar, Sequence
from runner.spec.base import Section, key
from runner.spec.drawing import COMPARISONS
from runner.spec.geometry import Geometry, Rows
from runner.spec.values import (
    PIXEL_SIZE,
    TEXT,
    Flag,
    Holds,
    Live,
    Reads,
    Text,
    Word,
    list_schema,
    one_of,
    scalar,
    several,
    whole,
    word,
)

Kind = Literal["2d", "cube", "3d", "array"]
Format = Literal["rgba8", "srgb8", "rgba16f", "rgba32f", "rgba8ui", "rgba32ui", "rgba32i", "depth"]
FILTERS = ("linear", "nearest")
MIPMAP_FILTERS = tuple(f"{within}-mipmap-{between}" for within in FILTERS for between in FILTERS)
_SOURCES = ("file", "cube", "data", "raw", "color", "text")
_SIDE = whole(1, limits.CANVAS_SIDE, Message("pixels a side"))
_LAYERS = whole(1, limits.TEXTURE_LAYERS, Message("slices"))


def _size(node: Node) -> object:
    if isinstance(node, Sequence) and len(node) == 3:
        return _SIDE(node[0]), _SIDE(node[1]), _LAYERS(node[2])
    return "canvas" if isinstance(node, Scalar) and node.text == "canvas" else several(_SIDE, [2, 3])(node)


def _slices(node: Node) -> object:
    if isinstance(node, Sequence) and not 0 < len(node) <= limits.TEXTURE_LAYERS:
        raise fault("wrong-value", node.place, Message("expected 1 to {limit} images", limit=limits.TEXTURE_LAYERS))
    return tuple(map(scalar, node)) if isinstance(node, Sequence) else _LAYERS(node)


def _one_or_more(words: tuple[str, ...], what: Message, counts: list[int]) -> Reads:
    return Reads(several(word(words, what), counts, or_one=True), list_schema({"enum": list(words)}, counts, True))


_SIZE = Reads(_size, {"anyOf": [{"enum": ["canvas"]}, {**PIXEL_SIZE, "maxItems": 3}]})
_SLICES = Reads(_slices, {"anyOf": [{"type": "integer", "minimum": 1}, {"type": "array", "items": TEXT}]})


class Texture(Section):
    """An image, a table of numbers, or a target that a pass draws into. A bare file name is short for `file`."""

    shorthand = "file"

    file: Word | None = key(
        None,
        "An image in any format that Pillow knows, as a browser shows it; or an `.hdr` or `.exr`, as floats.",
    )
    cube: Annotated[tuple[Scalar, ...], Reads(several(scalar, [6]), list_schema(TEXT, [6]))] = key(
        (), "The six square images of a cube map, in the order +x, -x, +y, -y, +z, -z."
    )
    slices: Annotated[int | tuple[Scalar, ...] | None, _SLICES] = key(
        None,
        "A list of images, one for each layer; or the number of layers into which `file` is cut, from its top down.",
    )
    size: Annotated[tuple[int, ...] | Literal["canvas"] | None, _SIZE] = key(
        None,
        "Its size in texels: [w, h], [w, h, layers] or `canvas`. With nothing to fill it, it is a target.",
    )
    data: Rows | None = key(
        None,
        "The texels, row by row from v = 0: numbers (greys), colours, or one flat list with 2, 3 or 4 numbers to a "
        "texel.",
    )
    raw: Word | None = key(
        None,
        "A binary file of the texels, in the order of `data`, with 1 to 4 channels each. A channel is a byte, or 32 "
        "bits if the `format` has 16 or 32.",
    )
    color: Live | None = key(
        None, "Each texel, as an expression of `uv` (its middle, in 0..1) and `texel` (its whole-number place)."
    )
    text: Text | None = key(
        None, "Fixed text, centred and as large as fits the `size`. It is white, or `color`, and clear all round."
    )
    triangles: Annotated[Geometry | None, Holds(lambda: Geometry)] = key(
        None, "A geometry whose triangles are the texels, a row for each, for ray tracing. It takes no other key."
    )
    type: Annotated[Kind | None, one_of(Kind, Message("texture type"))] = key(
        None,
        "The kind of texture, by default `3d` if it has layers. A `cube` with a `size` is a target with six faces.",
    )
    format: Annotated[Format, one_of(Format, Message("format"))] = key(
        "rgba8",
        "How texels are stored. The float formats keep values outside 0..1. Shaders read and write `srgb8` in linear "
        "light. Those that end in `i` hold [whole numbers](#whole-numbers).",
    )
    compare: Annotated[str | None, Reads(word(COMPARISONS, Message("comparison")), {"enum": list(COMPARISONS)})] = key(
        None, "Makes a `depth` texture a value for a `sampler2DShadow` or a `samplerCubeShadow`."
    )
    flip_y: Flag | None = key(
        None,
        "True puts v = 0 at the image's bottom row. That is the default for a 2D `file` or a `text`, unless the "
        "camera is `pixels`.",
    )
    filter: Annotated[tuple[str, ...], _one_or_more(FILTERS + MIPMAP_FILTERS, Message("filter"), [2])] = key(
        (),
        "One filter, or a pair for minifying and magnifying. By default it is `linear`, or `nearest` for whole numbers"
        " and for a depth with no `compare`.",
    )
    mipmaps: Flag = key(False, "Blend between smaller copies when minifying. A mipmap filter implies it.")
    wrap: Annotated[tuple[str, ...], _one_or_more(("repeat", "clamp", "mirror"), Message("wrap"), [2, 3])] = key(
        (),
        "What is read outside 0..1: one mode, or one for each axis. By default it is `repeat` for a 2D `file`, and "
        "otherwise `clamp`.",
    )

    @property
    def files(self) -> tuple[Scalar, ...]:
        return (self.file,) if self.file else self.slices if isinstance(self.slices, tuple) else self.cube

    @property
    def has_layers(self) -> bool:
        return self.slices is not None or (isinstance(self.size, tuple) and len(self.size) == 3)

    @property
    def kind(self) -> Kind:
        return self.type or ("cube" if self.cube else "3d" if self.has_layers else "2d")

    @property
    def is_empty(self) -> bool:
        """It has a size, and nothing in it until a pass draws there."""
        return self.size is not None and not any(map(self.has, _SOURCES))

    @property
    def is_whole(self) -> bool:
        return self.format.endswith("i")

    @property
    def has_mipmaps(self) -> bool:
        return self.mipmaps or any(each in MIPMAP_FILTERS for each in self.filter)

    def check(self) -> None:
        if self.triangles:
            if other := next((name for name in self.keys() if name != "triangles" and self.has(name)), None):
                message = Message('a texture of "triangles" has its own size, format and filter')
                raise fault("texture", self.at(other), message, Message("remove it"))
            return
        sources = [name for name in _SOURCES if self.has(name)] + ["slices"] * isinstance(self.slices, tuple)
        sources = [name for name in sources if name != "color" or not self.has("text")]
        if len(sources) > 1 or bool(self.files) == self.has("size"):
            hint = Message('"data", "raw", "color" and "text" each need a "size"; an image has its own')
            raise fault(
                "missing-key",
                self.place,
                Message('a texture needs exactly one of "file", "cube", "slices" and "size"'),
                hint,
            )
        depth, is_cube = self.format == "depth", self.kind == "cube"
        is_square = isinstance(self.size, tuple) and self.size[0] == self.size[1]
        refusals = [
            ("slices", isinstance(self.slices, int) and not self.file, Message('a number of "slices" needs a "file"')),
            ("size", self.size == "canvas" and not self.is_empty, Message('only a target can follow the "canvas"')),
            ("size", self.is_empty and self.has_layers, Message("a pass cannot draw into a texture with layers")),
            (
                "type",
                self.has_layers != (self.kind in ("3d", "array")),
                Message('"3d" and "array" have layers, and no others'),
            ),
            ("type", bool(self.cube) and not is_cube, Message("six faces make a cube")),
            (
                "type",
                is_cube and not (self.cube or (self.is_empty and is_square)),
                Message("a cube needs a square target"),
            ),
            ("text", self.has_layers or self.is_whole, Message('"text" is only for a 2D texture of colours')),
            (
                "text",
                len(self.text or "") > limits.LETTERS,
                Message("this text is too long: the limit is {limit:,} characters", limit=limits.LETTERS),
            ),
            ("flip_y", self.is_empty, Message('"flip_y" is only for images')),
            ("format", depth and not self.is_empty, Message('"depth" is only for a target, which has a "size"')),
            ("format", depth and self.has_mipmaps, Message("a depth texture has no mipmaps")),
            ("filter", self.is_whole and set(self.filter) != {"nearest"}, Message("whole numbers cannot be filtered")),
            ("mipmaps", self.is_whole and self.mipmaps, Message("whole numbers cannot be filtered")),
            ("compare", not depth, Message('"compare" needs format: depth')),
            (
                "filter",
                depth and not self.compare and "linear" in self.filter,
                Message('filtering depths needs "compare"'),
            ),
            (
                "filter",
                not set(self.filter[1:]) <= set(FILTERS),
                Message("a mipmap filter is only for minifying: put it first"),
            ),
            ("mipmaps", self.has_mipmaps and not self.mipmaps, Message("this filter needs mipmaps")),
        ]
        for name, is_wrong, message in refusals:
            if is_wrong and self.has(name):
                raise fault("texture", self.at(name), message, Message("correct it, or remove it"))
