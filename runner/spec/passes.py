"""The `textures` and `passes` keys."""

from typing import Annotated, Literal

from runner.source.diagnostic import fault
from runner.source.nodes import Node, Scalar
from runner.spec.base import Section, key
from runner.spec.cameras import Camera
from runner.spec.objects import Drawn
from runner.spec.values import (
    PIXEL_SIZE,
    TEXT,
    WORD_VALUE,
    Flag,
    Holds,
    Live,
    Reads,
    Word,
    list_of,
    list_schema,
    one_of,
    pixel_size,
    scalar,
    several,
)

TargetFormat = Literal["rgba8", "rgba16f", "rgba32f"]


def _target_size(node: Node) -> object:
    return "canvas" if isinstance(node, Scalar) and node.text == "canvas" else pixel_size(node)


def _one_or_pair(word: Reads) -> Reads:
    return Reads(several(word.read, [2], or_one=True), list_schema(word.schema, [2], or_one=True))


_TARGET_SIZE = Reads(_target_size, {"anyOf": [{"enum": ["canvas"]}, PIXEL_SIZE]})
_FILTER = _one_or_pair(one_of(Literal["linear", "nearest"], "filter"))
_WRAP = _one_or_pair(one_of(Literal["repeat", "clamp", "mirror"], "wrap"))


class Texture(Section):
    """An image, a cube map or a target. A bare file name is short for `file`."""

    shorthand = "file"

    file: Word | None = key(
        None, "An image in any format that Pillow knows, as a browser shows it; or a Radiance `.hdr`, as floats."
    )
    cube: Annotated[tuple[Scalar, ...], Reads(several(scalar, [6]), list_schema(TEXT, [6]))] = key(
        (), "Six square images: +x, -x, +y, -y, +z, -z."
    )
    size: Annotated[tuple[int, int] | Literal["canvas"] | None, _TARGET_SIZE] = key(
        None, "[w, h] or `canvas`: a target that a pass draws into, with 24-bit depth."
    )
    format: Annotated[TargetFormat, one_of(TargetFormat, "format")] = key(
        "rgba8", "How a target stores colours. The float formats keep values outside 0..1."
    )
    flip_y: Flag | None = key(
        None, "True puts v = 0 at the image's bottom row: the default for a `file`, unless the camera is `pixels`."
    )
    filter: Annotated[tuple[str, ...], _FILTER] = key(("linear",), "One, or a pair: minify, magnify.")
    mipmaps: Flag = key(False, "Blend between smaller copies when minifying.")
    wrap: Annotated[tuple[str, ...], _WRAP] = key(
        (), "One, or a pair for s and t. By default `repeat` for a `file`, else `clamp`."
    )

    def check(self) -> None:
        if sum(map(self.has, ("file", "cube", "size"))) != 1:
            raise fault(self.place, 'a texture needs exactly one of "file", "cube" and "size"')
        if self.has("format") and not self.size:
            raise fault(self.at("format"), '"format" is only for a target, which has a "size"', "remove it")
        if self.has("flip_y") and self.size:
            raise fault(self.at("flip_y"), '"flip_y" is only for images', "remove it")


class Pass(Drawn):
    """One drawing of some objects into one target. Its `shaders`, `uniforms` and `draw` win over the objects'."""

    target: Word | None = key(None, "A texture that has a `size`, or `screen` (the default).")
    objects: Annotated[tuple[Scalar, ...] | None, list_of(WORD_VALUE)] = key(
        None, "Names, each with its descendants; by default all. They are drawn in tree order."
    )
    camera: Annotated[Camera | None, Holds(lambda: Camera)] = key(None, "By default the lesson's.")
    background: Live | None = key(None, "A live colour; by default the lesson's.")
    clear: Flag = key(True, "False keeps the colours and depths that the target already has.")
