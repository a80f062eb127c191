"""What a texture starts as: layers of rows of RGBA, from images, a raw file, a list or an expression."""

import math

import numpy as np

from runner.assets.reading import Assets
from runner.compile.expr.lists import Group
from runner.compile.expr.live import compile_live, describe
from runner.compile.expr.operators import as_value
from runner.compile.scene.scope import Scope
from runner.program.graph import OF_WIDTH, WIDTHS, Array, Const, Expr
from runner.source import limits
from runner.source.diagnostic import Report, fault
from runner.source.files import Folder, read_bytes
from runner.source.messages import Message
from runner.source.place import Place
from runner.spec.textures import Texture

WHOLE_TYPES = {"rgba8ui": "u1", "rgba32ui": "<u4", "rgba32i": "<i4"}


def read_images(spec: Texture, folder: Folder, assets: Assets) -> Array:
    """The texture's images as layers, each with its top row first."""
    report, images, is_float = Report(), [], spec.format.endswith("f")
    for file in spec.files:
        with report:
            images.append(assets.pixels(folder.find(file), file.place, keeps_depth=is_float, is_raw=spec.is_whole))
            if spec.is_whole and images[-1].dtype != np.uint8:
                message = Message("this image holds floats, and {format} is for whole numbers", format=spec.format)
                raise fault("texture", file.place, message, Message('remove "format"'))
    report.stop_if_failed()
    if is_float:
        images = [each / np.float32(255) if each.dtype == np.uint8 else each for each in images]
    height, width = (len(images[0]),) * 2 if spec.cube else images[0].shape[:2]
    what, hint = (
        (Message("cube map"), Message("all six images are squares of one size"))
        if spec.cube
        else (Message("texture"), Message("give one size"))
    )
    for file, image in zip(spec.files, images, strict=True):
        if image.shape[:2] != (height, width):
            message = Message(
                '"{file}" is {width}x{height}, and this {what} needs {wanted_width}x{wanted_height}',
                file=file.text,
                width=image.shape[1],
                height=image.shape[0],
                what=what,
                wanted_width=width,
                wanted_height=height,
            )
            raise fault("texture", file.place, message, hint)
        if image.dtype != images[0].dtype:
            message = Message("this {what} mixes .hdr images with others", what=what)
            raise fault("texture", file.place, message, Message("save them all in one format"))
    if not isinstance(spec.slices, int):
        return np.stack(images) if len(images) > 1 else images[0][None]
    if height % spec.slices:
        message = Message("{height} rows do not make {slices} equal slices", height=height, slices=spec.slices)
        raise fault("texture", spec.at("slices"), message, Message("stack them downward"))
    return images[0].reshape(spec.slices, -1, width, 4)


def given_texels(spec: Texture, size: tuple[int, ...], scope: Scope, folder: Folder) -> Array:
    """The texels that the texture's `raw`, `data` or `color` gives."""
    count = math.prod(size)
    if spec.raw:
        texels = _raw(read_bytes(folder.find(spec.raw), spec.raw.place), count, spec)
    elif spec.data is not None:
        texels = _listed(compile_live(spec.data, scope), count, spec.data.place)
    else:
        texels = _computed(spec, size, scope)
    if texels.dtype != np.uint8 and not np.isfinite(texels.astype(np.float32)).all():
        raise fault("not-finite", spec.place, Message("some of these texels are not finite numbers"))
    if spec.is_whole:
        _refuse_unless_whole(texels, spec)
    elif not spec.raw and not spec.format.endswith("f") and texels.max() > 16 and (texels == texels.round()).all():
        message = Message("a texel's numbers run from 0 to 1, not to 255")
        raise fault("texture", spec.place, message, Message("divide by 255, or give a float format"))
    return _as_rgba(texels, is_whole=spec.is_whole).reshape(-1, size[1], size[0], 4)


def lettered_texels(spec: Texture, size: tuple[int, ...], scope: Scope, folder: Folder, assets: Assets) -> Array:
    """The texture's `text`, top row first. Its colour fills the clear texels too, so that filtering leaves no rim."""
    covered = assets.lettering(spec.text or "", (size[0], size[1]), spec.at("text"))
    if spec.color is None:
        return np.dstack([np.full((*covered.shape, 3), 255, np.uint8), covered])[None]
    texels = given_texels(spec, size, scope, folder)[:, ::-1].astype(np.float32)
    texels[..., 3] *= covered / 255
    return texels


def _refuse_unless_whole(texels: Array, spec: Texture) -> None:
    bounds = np.iinfo(WHOLE_TYPES[spec.format])
    if (wrong := texels[(texels % 1 != 0) | (texels < bounds.min) | (texels > bounds.max)]).size:
        message = Message("{wrong:.12g} does not fit in {format}", wrong=float(wrong[0]), format=spec.format)
        hint = Message("give whole numbers from {low:,} to {high:,}", low=bounds.min, high=bounds.max)
        raise fault("texture", spec.place, message, hint)


def _as_rgba(texels: Array, is_whole: bool = False) -> Array:
    rgba = np.zeros((len(texels), 4), texels.dtype)
    rgba[:, 3] = 255 if texels.dtype == np.uint8 and not is_whole else 1
    rgba[:, : 3 if texels.shape[1] == 1 else texels.shape[1]] = texels
    return rgba


def _raw(data: bytes, count: int, spec: Texture) -> Array:
    type = np.dtype(WHOLE_TYPES.get(spec.format, "<f4" if spec.format.endswith("f") else "u1"))
    channels, spare = divmod(len(data), count * type.itemsize)
    if spare or not 1 <= channels <= 4:
        message = Message(
            "this file has {count:,} bytes, and {texels:,} texels need {needed:,} a channel",
            count=len(data),
            texels=count,
            needed=count * type.itemsize,
        )
        hint = Message('correct the "size" or the "format", or take off its header')
        raise fault("texture", spec.at("raw"), message, hint)
    return np.frombuffer(data, type).reshape(count, channels)


def _fixed(value: Expr, place: Place) -> Array:
    if value.type not in WIDTHS:
        raise fault("texture", place, Message("a texel is a number or a colour, not {found}", found=describe(value)))
    if not isinstance(value, Const):
        message = Message("a texture's texels cannot follow a variable")
        raise fault("texture", place, message, Message("draw into it with a pass"))
    return value.value


def _listed(group: Expr, count: int, place: Place) -> Array:
    assert isinstance(group, Group)
    items = [_fixed(as_value(item), at) for item, at in zip(group.args, group.places, strict=True)]
    if len(items) == count:
        return np.concatenate(list(map(_as_rgba, items)))
    if len(items) not in range(count, 4 * count + 1, count) or any(item.size > 1 for item in items):
        message = Message(
            "this size has {count:,} texels, and there are {given:,} values", count=count, given=len(items)
        )
        raise fault("texture", place, message, Message("give one flat list"))
    return np.concatenate(items).reshape(count, -1)


def _computed(spec: Texture, size: tuple[int, ...], scope: Scope) -> Array:
    assert spec.color is not None
    if math.prod(size) > limits.COMPUTED_ROWS:
        message = Message("too many texels to compute: the limit is {limit:,}", limit=limits.COMPUTED_ROWS)
        raise fault("limit", spec.at("size"), message, Message("use a pass"))
    places = np.indices(size[::-1], float).reshape(len(size), -1)[::-1].T
    type = OF_WIDTH[len(size)]
    own = scope.hiding(texel=Const(type, places), uv=Const(type, (places + 0.5) / size))
    texels = _fixed(as_value(compile_live(spec.color, own)), spec.color.place)
    return np.broadcast_to(texels, (len(places), texels.shape[1]))
