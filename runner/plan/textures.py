"""The `textures` key. In expressions a texture is its position in the plan's list."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from runner import limits
from runner.expr.graph import Array, Expr, Type, constant
from runner.scene.builtins import DEVICE_SIZE
from runner.scene.namespace import Namespace
from runner.source.budget import Budget
from runner.source.diagnostic import Report, fault
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.spec import passes
from runner.spec.cameras import Pixels
from runner.spec.lesson import Lesson
from runner.spec.values import identifier

_TARGET_BYTES = {"rgba8": 8, "rgba16f": 12, "rgba32f": 20}  # a pixel, with its depth


@dataclass(frozen=True, eq=False)
class Texture:
    name: str
    spec: passes.Texture
    images: Array | None  # one or six, each with the row at v = 0 first; None for a target
    size: Expr | None  # of a target, in device pixels


def refuse_too_much_memory(lesson: Lesson, canvas: tuple[int, int], folder: Folder, report: Report) -> None:
    """By the images' headers, before any is decoded."""
    memory = Budget(limits.TEXTURE_MEGABYTES, "megabytes of textures", "use fewer or smaller images and targets")
    for spec in lesson.textures.values():
        if spec.size:
            width, height = canvas if spec.size == "canvas" else spec.size
            memory.spend(width * height * _TARGET_BYTES[spec.format] / 1e6, spec.place)
        for file in [spec.file] if spec.file else spec.cube:
            from runner.images import decoded_bytes  # Pillow is slow to import.

            size = 0
            with report:
                size = decoded_bytes(folder.find(file), file.place)
            memory.spend(size / 1e6, file.place)


def load_textures(lesson: Lesson, names: Namespace, folder: Folder) -> tuple[Texture, ...]:
    textures = []
    for number, (name, spec) in enumerate(lesson.textures.items()):
        images, size = None, None
        with names.report:
            names.define(identifier(name), partial(constant, number, Type.CUBE_MAP if spec.cube else Type.TEXTURE))
        with names.report:
            if spec.size:
                size = DEVICE_SIZE if spec.size == "canvas" else constant(spec.size)
            elif files := [spec.file] if spec.file else spec.cube:
                usual = not (spec.cube or isinstance(lesson.camera, Pixels))
                is_flipped = usual if spec.flip_y is None else spec.flip_y
                images = _read_images(list(files), folder)[:, :: -1 if is_flipped else 1]
        textures.append(Texture(name.text, spec, images, size))
    return tuple(textures)


def _read_images(files: list[Scalar], folder: Folder) -> Array:
    from runner.images import read_image

    report, images = Report(), []
    for file in files:
        with report:
            images.append(read_image(folder.find(file), file.place))
    report.stop_if_failed()
    if len(images) == 1:
        return images[0][None]
    side = len(images[0])
    for file, image in zip(files, images, strict=True):
        if image.shape[:2] != (side, side):
            message = f'"{file.text}" is {image.shape[1]}x{image.shape[0]}, and this cube map needs {side}x{side}'
            raise fault(file.place, message, "all six images are squares of one size")
        if image.dtype != images[0].dtype:
            raise fault(file.place, "this cube map mixes .hdr images with others", "save all six in one format")
    return np.stack(images)
