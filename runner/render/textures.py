"""A lesson's images and targets on the GPU."""

import numpy as np
from vispy import gloo
from vispy.gloo import gl

from runner.expr.graph import Array
from runner.expr.values import Values
from runner.plan.textures import Texture
from runner.render.driver import Driver, Owned
from runner.render.surface import Surface
from runner.source.diagnostic import Report

_WRAPS = {"repeat": gl.GL_REPEAT, "clamp": gl.GL_CLAMP_TO_EDGE, "mirror": gl.GL_MIRRORED_REPEAT}
_FILTERS = {"linear": gl.GL_LINEAR, "nearest": gl.GL_NEAREST}
_MIPMAPPED = {"linear": gl.GL_LINEAR_MIPMAP_LINEAR, "nearest": gl.GL_NEAREST_MIPMAP_LINEAR}


class Textures:
    def __init__(self, driver: Driver, textures: tuple[Texture, ...], report: Report) -> None:
        self._driver, self._textures = driver, textures
        self._owned: dict[Texture, Owned] = {}
        self.targets: dict[Texture, Surface] = {}
        for texture in textures:
            if texture.images is not None:
                self._upload(texture, texture.images, report)

    def _upload(self, texture: Texture, images: Array, report: Report) -> None:
        largest = self._driver.largest_cube_map if texture.spec.cube else self._driver.largest_texture
        if max(images.shape[1:3]) > largest:
            message = f'"{texture.name}" is scaled down, as this driver takes {largest:,} pixels a side'
            report.warn("image-scaled", texture.spec.place, message, "save it smaller")
            images = _scaled_down(images, largest)
        images = np.ascontiguousarray(images)
        kind, data = (gloo.TextureCube, images) if texture.spec.cube else (gloo.Texture2D, images[0])
        self._owned[texture] = self._driver.adopt(
            kind(data, internalformat="rgba8" if data.itemsize == 1 else "rgba32f")
        )
        self._configure(texture)

    def _configure(self, texture: Texture) -> None:
        spec, kind = texture.spec, self._bind(texture)
        wraps = spec.wrap or ("repeat" if spec.file else "clamp",)
        gl.glTexParameteri(kind, gl.GL_TEXTURE_WRAP_S, _WRAPS[wraps[0]])
        gl.glTexParameteri(kind, gl.GL_TEXTURE_WRAP_T, _WRAPS[wraps[-1]])
        gl.glTexParameteri(kind, gl.GL_TEXTURE_MIN_FILTER, (_MIPMAPPED if spec.mipmaps else _FILTERS)[spec.filter[0]])
        gl.glTexParameteri(kind, gl.GL_TEXTURE_MAG_FILTER, _FILTERS[spec.filter[-1]])
        self.changed(texture)

    def _bind(self, texture: Texture) -> int:
        kind: int = gl.GL_TEXTURE_CUBE_MAP if texture.spec.cube else gl.GL_TEXTURE_2D
        gl.glBindTexture(kind, self._owned[texture].handle)
        return kind

    def bind(self, unit: int, number: int) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        self._bind(self._textures[number])

    def changed(self, texture: Texture) -> None:
        if texture.spec.mipmaps:
            gl.glGenerateMipmap(self._bind(texture))

    def size_targets(self, values: Values) -> None:
        """Make the targets that are missing or whose size has changed. They start empty."""
        for texture in self._textures:
            if texture.size is not None:
                width, height = (max(int(side), 1) for side in values.read(texture.size))
                if texture not in self.targets or self.targets[texture].size != (width, height):
                    self.targets[texture] = Surface(
                        self._driver, (width, height), texture.spec.format, mipmaps=texture.spec.mipmaps
                    )
                    self._owned[texture] = self.targets[texture].colour
                    self._configure(texture)


def _scaled_down(images: Array, largest: int) -> Array:
    from PIL import Image

    size = min(images.shape[2], largest), min(images.shape[1], largest)

    def resized(plane: Array) -> Array:
        return np.asarray(Image.fromarray(plane).resize(size, Image.Resampling.BOX))

    return np.stack([np.dstack([resized(image[:, :, channel]) for channel in range(4)]) for image in images])
