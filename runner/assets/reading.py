"""The compiler's way to an image's pixels and a model's mesh. A host with no Pillow gives it another reader."""

from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from runner.assets.geometry.formats import read_model
from runner.assets.geometry.model import Model, ModelFile
from runner.source.place import Place


class Assets(Protocol):
    """An image is a file, or the bytes of one that a model holds. A fault is raised as a LessonError at `place`."""

    def decoded_bytes(self, image: Path | bytes, place: Place) -> int:
        """How much memory its pixels will take, so that too large an image is refused before it is read."""

    def pixels(self, image: Path | bytes, place: Place, *, keeps_depth: bool, is_raw: bool) -> NDArray[Any]:
        """Rows of straight RGBA from the top: sRGB bytes, or floats for a Radiance or OpenEXR picture.

        With `keeps_depth`, any image of more than eight bits gives floats. `is_raw` ignores its profile and rotation.
        """

    def lettering(self, text: str, size: tuple[int, int], place: Place) -> NDArray[np.uint8]:
        """How much of each pixel the text covers, in rows from the top."""

    def model(self, file: ModelFile) -> Model:
        """The vertices and materials in an OBJ, PLY, STL or glTF file."""


class LocalAssets:
    """Reads them on this machine. Pillow is slow to import, so only a lesson that has an image does so."""

    def decoded_bytes(self, image: Path | bytes, place: Place) -> int:
        from runner.assets.images.reading import decoded_bytes

        return decoded_bytes(image, place)

    def pixels(self, image: Path | bytes, place: Place, *, keeps_depth: bool, is_raw: bool) -> NDArray[Any]:
        from runner.assets.images.reading import read_image

        return read_image(image, place, keeps_depth, is_raw)

    def lettering(self, text: str, size: tuple[int, int], place: Place) -> NDArray[np.uint8]:
        from runner.assets.images.lettering import coverage

        return coverage(text, size, place)

    def model(self, file: ModelFile) -> Model:
        return read_model(file)


LOCAL_ASSETS = LocalAssets()
