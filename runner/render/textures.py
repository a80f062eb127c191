"""A program's images and targets on the GPU."""

import numpy as np
from vispy.gloo import gl

from runner.program.graph import Array
from runner.program.picture import Texture
from runner.render.driver import Driver, Owned
from runner.render.surface import Surface, new_texture, store_image
from runner.runtime.values import Values
from runner.source.diagnostic import Report

_KINDS = {"2d": gl.GL_TEXTURE_2D, "cube": gl.GL_TEXTURE_CUBE_MAP}


class Textures:
    def __init__(self, driver: Driver, textures: tuple[Texture, ...], report: Report) -> None:
        self._driver, self._textures = driver, textures
        self._owned: dict[int, Owned] = {}
        self.targets: dict[int, Surface] = {}
        for number, texture in enumerate(textures):
            if texture.images is not None:
                self._upload(number, texture.images, report)

    def _upload(self, number: int, images: Array, report: Report) -> None:
        texture = self._textures[number]
        if max(images.shape[1:3]) > (largest := self._driver.largest[texture.kind]):
            message = f'"{texture.name}" is scaled down, as this driver takes {largest:,} pixels a side'
            report.warn("image-scaled", texture.place, message, "save it smaller")
            images = _scaled_down(images, largest)
        self._owned[number] = new_texture(self._driver, texture.kind == "cube")
        for face, rows in enumerate(
            images, gl.GL_TEXTURE_CUBE_MAP_POSITIVE_X if texture.kind == "cube" else gl.GL_TEXTURE_2D
        ):
            store_image(face, texture.format, (rows.shape[1], rows.shape[0]), rows)
        self._configure(number)
        self._driver.check(f'uploading "{texture.name}"')

    def _configure(self, number: int) -> None:
        kind = self._bind(number)
        for name, value in self._textures[number].parameters.items():
            gl.glTexParameteri(kind, getattr(gl, f"GL_TEXTURE_{name.upper()}"), value)
        self.changed(number)

    def _bind(self, number: int) -> int:
        kind: int = _KINDS[self._textures[number].kind]
        gl.glBindTexture(kind, self._owned[number].handle)
        return kind

    def bind(self, unit: int, number: int) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        self._bind(number)

    def changed(self, number: int) -> None:
        if self._textures[number].mipmaps:
            gl.glGenerateMipmap(self._bind(number))

    def size_targets(self, values: Values) -> None:
        """Make the targets that are missing or whose size has changed. They start empty."""
        for number, texture in enumerate(self._textures):
            if texture.size is not None:
                width, height = (max(int(side), 1) for side in values.read(texture.size))
                if number not in self.targets or self.targets[number].size != (width, height):
                    self.targets[number] = Surface(
                        self._driver, (width, height), texture.format, mipmaps=texture.mipmaps
                    )
                    self._owned[number] = self.targets[number].colour
                    self._configure(number)


def _scaled_down(images: Array, largest: int) -> Array:
    from PIL import Image

    size = min(images.shape[2], largest), min(images.shape[1], largest)

    def resized(plane: Array) -> Array:
        return np.asarray(Image.fromarray(plane).resize(size, Image.Resampling.BOX))

    return np.stack([np.dstack([resized(image[:, :, channel]) for channel in range(4)]) for image in images])
