"""The `textures` key."""

from functools import partial

import numpy as np

from runner.compile.expr.build import constant
from runner.compile.scene.scene import Scene
from runner.compile.scene.scope import DEVICE_SIZE
from runner.program.graph import Array, Expr, Type
from runner.program.picture import Texture
from runner.source.diagnostic import Report, fault
from runner.source.files import Folder
from runner.source.nodes import Scalar
from runner.source.place import NOWHERE
from runner.spec import passes
from runner.spec.cameras import Pixels
from runner.spec.lesson import Lesson
from runner.spec.values import identifier

# GL's constants.
_WRAPS = {"repeat": 0x2901, "clamp": 0x812F, "mirror": 0x8370}
_FILTERS, _MIPMAPPED = {"nearest": 0x2600, "linear": 0x2601}, {"nearest": 0x2702, "linear": 0x2703}


def _sampling(filters: tuple[str, ...], wraps: tuple[str, ...], mipmaps: bool) -> dict[str, int]:
    minify = (_MIPMAPPED if mipmaps else _FILTERS)[filters[0]]
    return {
        "min_filter": minify,
        "mag_filter": _FILTERS[filters[-1]],
        "wrap_s": _WRAPS[wraps[0]],
        "wrap_t": _WRAPS[wraps[-1]],
    }


class Textures:
    """In expressions a texture is its position in `listed`."""

    def __init__(self, lesson: Lesson, scene: Scene, folder: Folder) -> None:
        self.listed: list[Texture] = []
        self._black: Expr | None = None
        for number, (name, spec) in enumerate(lesson.textures.items()):
            images = None
            with scene.report:
                type = Type.CUBE_MAP if spec.cube else Type.TEXTURE
                scene.names.define(scene.root, identifier(name), partial(constant, number, type))
            with scene.report:
                if files := [spec.file] if spec.file else spec.cube:
                    usual = not (spec.cube or isinstance(lesson.camera, Pixels))
                    is_flipped = usual if spec.flip_y is None else spec.flip_y
                    images = _read_images(list(files), folder)[:, :: -1 if is_flipped else 1]
            self.listed.append(_texture(name.text, spec, images))

    def black(self) -> Expr:
        if self._black is None:
            self._black, pixel = constant(len(self.listed), Type.TEXTURE), np.array([[[[0, 0, 0, 255]]]], np.uint8)
            self.listed.append(
                Texture(
                    "(black)", NOWHERE, "2d", "rgba8", pixel, None, _sampling(("nearest",), ("clamp",), False), False
                )
            )
        return self._black

    def sizes(self) -> list[Expr]:
        return [
            each.size or constant([0, 0] if each.images is None else each.images.shape[2:0:-1]) for each in self.listed
        ]


def _texture(name: str, spec: passes.Texture, images: Array | None) -> Texture:
    size = DEVICE_SIZE if spec.size == "canvas" else constant(spec.size) if spec.size else None
    format = "rgba32f" if images is not None and images.dtype == np.float32 else spec.format
    sampling = _sampling(spec.filter, spec.wrap or ("repeat" if spec.file else "clamp",), spec.mipmaps)
    return Texture(name, spec.place, "cube" if spec.cube else "2d", format, images, size, sampling, spec.mipmaps)


def _read_images(files: list[Scalar], folder: Folder) -> Array:
    from runner.images.reading import read_image  # Pillow is slow to import.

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
