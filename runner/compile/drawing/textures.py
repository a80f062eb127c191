"""The `textures` key, and the textures that objects and models bring."""

from functools import partial

import numpy as np

from runner.assets.geometry.build import Meshes
from runner.assets.geometry.material import Map
from runner.assets.geometry.triangles import triangle_texels
from runner.assets.images import bumps
from runner.assets.reading import Assets
from runner.compile.drawing.draw_state import COMPARISONS
from runner.compile.drawing.geometry import build_fixed_mesh
from runner.compile.drawing.texels import WHOLE_TYPES, given_texels, lettered_texels, read_images
from runner.compile.expr.build import constant
from runner.compile.scene.scene import Scene
from runner.compile.scene.scope import DEVICE_SIZE
from runner.program.graph import Array, Expr, Type
from runner.program.picture import Filling, Texture
from runner.source.budget import Budget
from runner.source.diagnostic import LessonError
from runner.source.files import Folder
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import NOWHERE, Place
from runner.spec import textures
from runner.spec.cameras import Pixels
from runner.spec.lesson import Lesson
from runner.spec.values import identifier

# GL's constants.
_WRAPS = {"repeat": 0x2901, "clamp": 0x812F, "mirror": 0x8370}
_FILTERS = dict(
    zip(textures.FILTERS + textures.MIPMAP_FILTERS, (0x2601, 0x2600, 0x2703, 0x2701, 0x2702, 0x2700), strict=True)
)
_COMPARE_TO_TEXTURE = 0x884E
_TABLE_WIDTH = 2048  # Every device allows this, and no matrix is split between two rows.
_TYPES = {"2d": Type.TEXTURE, "cube": Type.CUBE_MAP, "3d": Type.VOLUME, "array": Type.TEXTURE_ARRAY}
_COMPARING = {"2d": Type.SHADOW_MAP, "cube": Type.SHADOW_CUBE}


def _sampling(filters: tuple[str, ...], wraps: tuple[str, ...]) -> dict[str, int]:
    return {
        "min_filter": _FILTERS[filters[0]],
        "mag_filter": _FILTERS[filters[-1].partition("-")[0]],
        **{f"wrap_{axis}": _WRAPS[wrap] for axis, wrap in zip("str", wraps + wraps[-1:] * 2, strict=False)},
    }


def _in_format(images: Array, format: str) -> Array:
    if format in WHOLE_TYPES:
        return images.astype(WHOLE_TYPES[format], copy=False)
    if format.endswith("f"):
        return images / np.float32(255) if images.dtype == np.uint8 else images.astype(np.float32, copy=False)
    return images if images.dtype == np.uint8 else np.asarray((images.clip(0, 1) * 255).round(), np.uint8)


def _pixels_of(own: Map, place: Place, assets: Assets) -> Array:
    if own.bump is not None:
        heights = assets.pixels(own.image, place, keeps_depth=True, is_raw=True)
        if bumps.is_grey(heights):
            return bumps.normals_from_heights(heights, own.bump, own.wrap[0] == "repeat")
    return assets.pixels(own.image, place, keeps_depth=False, is_raw=own.is_raw)


class Textures:
    """All of a lesson's textures. In an expression, a texture is its position in `listed`."""

    def __init__(self, lesson: Lesson, scene: Scene, folder: Folder, assets: Assets, memory: Budget) -> None:
        self.listed: list[Texture] = []
        self._lesson, self._scene, self._folder, self._memory = lesson, scene, folder, memory
        self._assets = assets
        self._added: dict[object, int] = {}
        self._drawn_into = {name.text for each in lesson.passes or () for name in each.target}
        for number, (name, spec) in enumerate(lesson.textures.items()):
            with scene.report:
                type = (_COMPARING if spec.compare else _TYPES).get(spec.kind, Type.TEXTURE)
                scene.names.define(scene.root, identifier(name), partial(constant, number, type))
            self.listed.append(self._texture(name.text, spec))

    def _texture(self, name: str, spec: textures.Texture) -> Texture:
        if spec.triangles:
            return Texture(name, spec.place, "2d", "rgba32f", None, None, _sampling(("nearest",), ("clamp",)), False)
        is_picture = bool(spec.file) and spec.kind == "2d"
        filters = spec.filter or (
            "nearest" if spec.is_whole or (spec.format == "depth" and not spec.compare) else "linear",
        )
        if spec.mipmaps and "mipmap" not in filters[0]:
            filters = f"{filters[0]}-mipmap-linear", filters[-1]
        sampling = _sampling(filters, spec.wrap or ("repeat" if is_picture else "clamp",))
        if spec.compare:
            sampling |= {"compare_mode": _COMPARE_TO_TEXTURE, "compare_func": COMPARISONS[spec.compare][0]}
        images, size, format = None, spec.size, spec.format
        if spec.files:
            size = 1, 1
            with self._scene.report:
                images = read_images(spec, self._folder, self._assets)
                usual = is_picture and not isinstance(self._lesson.camera, Pixels)
                format = "rgba32f" if images.dtype == np.float32 and not spec.has("format") else format
                images = _in_format(images, format)[:, :: -1 if (usual if spec.flip_y is None else spec.flip_y) else 1]
                size = images.shape[2:0:-1]
        is_target = spec.is_empty or (name in self._drawn_into and not spec.has_layers)
        pixels = None if not is_target else DEVICE_SIZE if size == "canvas" else constant(size or ())
        return Texture(name, spec.place, spec.kind, format, images, pixels, sampling, spec.has_mipmaps)

    def compute_texels(self, meshes: Meshes) -> None:
        """This must be called after the lesson's names have their values."""
        for number, spec in enumerate(self._lesson.textures.values()):
            if spec.triangles:
                with self._scene.report:
                    texels = triangle_texels(
                        build_fixed_mesh(spec.triangles, self._scene, meshes), spec.at("triangles")
                    )
                    self._memory.spend(texels.nbytes / 1e6, spec.place)
                    self.listed[number] = self.listed[number]._replace(images=texels[None])
            elif isinstance(spec.size, tuple) and not spec.is_empty:
                with self._scene.report:
                    given, flips = (spec, spec.size, self._scene.scope(), self._folder), spec.flip_y
                    texels = given_texels(*given) if spec.text is None else lettered_texels(*given, self._assets)
                    if spec.text is not None and flips is None:
                        flips = not isinstance(self._lesson.camera, Pixels)
                    texels = _in_format(texels, spec.format)[:, :: -1 if flips else 1]
                    self.listed[number] = self.listed[number]._replace(images=texels)

    def _add(self, key: object, texture: Texture) -> int:
        self.listed.append(texture)
        return self._added.setdefault(key, len(self.listed) - 1)

    def plain(self, colour: tuple[int, int, int]) -> int:
        if colour in self._added:
            return self._added[colour]
        pixel = np.array([[[[*colour, 255]]]], np.uint8)
        sampling = _sampling(("nearest",), ("clamp",))
        return self._add(
            colour, Texture(f"#{bytes(colour).hex()}", NOWHERE, "2d", "rgba8", pixel, None, sampling, False)
        )

    def table(self, value: Expr, name: str, place: Place) -> tuple[Filling, Expr]:
        """A float texture that holds a value's numbers, and its size."""
        count = value.copies * value.width // 4
        size = min(count, _TABLE_WIDTH), -(-count // _TABLE_WIDTH)
        if value not in self._added:
            zeros, sampling = np.zeros((1, *size[::-1], 4), np.float32), _sampling(("nearest",), ("clamp",))
            self._add(value, Texture(name, place, "2d", "rgba32f", zeros, None, sampling, False))
        return Filling(self._added[value], value, place), constant(size)

    def of_file(self, file: Scalar) -> int:
        """The number of a texture made from this image, as if it stood under `textures`."""
        if file.text in self._added:
            return self._added[file.text]
        self._memory.spend(self._assets.decoded_bytes(self._folder.find(file), file.place) / 1e6, file.place)
        return self._add(file.text, self._texture(file.text, textures.Texture.read(file, self._scene.report)))

    def of_map(self, own: Map, name: str, place: Place) -> int | None:
        """The number of a texture for a model's map. If its image cannot be read, this notes that and gives None."""
        own = own._replace(scale=(), offset=())  # Its scale and offset make no other texture.
        if own not in self._added:
            try:
                megabytes = self._assets.decoded_bytes(own.image, place) / 1e6
                images = _pixels_of(own, place, self._assets)[None, ::-1]
            except LessonError as error:
                hint = Message("put the model's images where its file expects them; until then that part is plain")
                self._scene.report.warn("missing-map", place, error.diagnostics[0].message, hint)
                return None
            self._memory.spend(megabytes, place)
            format = "rgba8" if images.dtype == np.uint8 else "rgba32f"
            sampling = _sampling(own.filter, own.wrap)
            self._add(own, Texture(name, place, "2d", format, images, None, sampling, "mipmap" in own.filter[0]))
        return self._added[own]

    def sizes(self) -> list[Expr]:
        return [
            each.size or constant([0, 0] if each.images is None else each.images.shape[2:0:-1]) for each in self.listed
        ]
