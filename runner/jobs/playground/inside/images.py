"""Images where there is no Pillow: the browser decodes them, as web/src/compiler/images.ts does."""

import hashlib
import re
import struct
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from runner.assets.geometry.formats import read_model
from runner.assets.geometry.model import Model, ModelFile
from runner.assets.images import radiance
from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.files import read_bytes
from runner.source.messages import Message
from runner.source.place import Place

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class Undecoded(NamedTuple):
    data: bytes
    has_profile: bool  # Pillow heeds a colour profile, but not the gamma that a browser would heed with it.


def _size_of(data: bytes) -> tuple[int, int] | None:
    """Reads the header of a format that every browser decodes, so that too large an image is never decoded."""
    if data.startswith(_PNG):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)
        return abs(width), abs(height)
    if data[8:16] == b"WEBPVP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[8:16] == b"WEBPVP8L":
        bits = int.from_bytes(data[21:25], "little")
        return bits % 2**14 + 1, (bits >> 14) % 2**14 + 1
    if data[8:16] == b"WEBPVP8 ":
        width, height = struct.unpack_from("<HH", data, 26)
        return width % 2**14, height % 2**14
    if data.startswith(b"\xff\xd8"):
        at = 2
        while data[at + 1] not in _JPEG_FRAMES:
            at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
        height, width = struct.unpack_from(">HH", data, at + 5)
        return width, height
    return None


def stored_name(data: bytes, keeps_depth: bool, is_raw: bool) -> str:
    """Names the pixels that a site carries for an image which a browser cannot decode."""
    return f".pixels/{hashlib.sha256(data).hexdigest()[:20]}-{keeps_depth:d}{is_raw:d}.npy"


def is_for_browsers(data: bytes, keeps_depth: bool) -> bool:
    """A browser gives eight bits of each channel, and no more."""
    return bool(_size_of(data)) and not (keeps_depth and data.startswith(_PNG) and data[24] == 16)


class BrowserAssets:
    """A browser decodes only between compiles. Until then an image is in `wanted`, and a blank one stands in for it."""

    def __init__(self, folder: Path) -> None:
        self.wanted: dict[str, Undecoded] = {}
        self._folder = folder
        self._decoded: dict[str, NDArray[np.uint8] | None] = {}
        self._used: set[str] = set()

    def take(self, key: str, pixels: NDArray[np.uint8] | None) -> None:
        """With no pixels, the browser has refused that image."""
        self._decoded[key] = pixels
        del self.wanted[key]

    def forget_unused(self) -> None:
        """Keeps only the images that were read since this was last called."""
        self._decoded = {key: pixels for key, pixels in self._decoded.items() if key in self._used}
        self._used = set()

    def decoded_bytes(self, image: Path | bytes, place: Place) -> int:
        data = _bytes_of(image, place)
        try:
            header = radiance.read_header(image) if isinstance(image, Path) else None
            size = (header.columns, header.rows) if header else _size_of(data)
        except (ValueError, IndexError, struct.error):
            raise _damaged(image, place) from None
        if not size:
            stored = self._folder.glob(stored_name(data, False, False).replace("-00.", "-*."))
            return max((file.stat().st_size for file in stored), default=0)
        if size[0] * size[1] > limits.IMAGE_PIXELS:
            message = Message(
                "{name} is too large: the limit is {limit:,} pixels", name=_name_of(image), limit=limits.IMAGE_PIXELS
            )
            raise fault("limit", place, message, Message("scale it down"))
        return size[0] * size[1] * (16 if header else 4)

    def pixels(self, image: Path | bytes, place: Place, *, keeps_depth: bool, is_raw: bool) -> NDArray[Any]:
        self.decoded_bytes(image, place)
        if isinstance(image, Path) and (header := radiance.read_header(image)):
            try:
                return radiance.read_pixels(image, header)
            except ValueError:
                raise _damaged(image, place) from None
        data = _bytes_of(image, place)
        key = stored_name(data, keeps_depth, is_raw)
        if not is_for_browsers(data, keeps_depth):
            if (self._folder / key).is_file():
                return np.asarray(np.load(self._folder / key, allow_pickle=False))
            hint = Message("here use PNG, JPEG, WebP, GIF or BMP of eight bits, or Radiance; the app reads more")
            raise fault("image", place, Message("a browser cannot read {name}", name=_name_of(image)), hint)
        self._used.add(key)
        if key not in self._decoded:
            has_profile = not is_raw and bool(re.search(rb"iCCP|ICC_PROFILE\0|ICCP", data[: 2**18]))
            # A browser cannot be told to ignore a photograph's rotation, but it skips a block that it does not know.
            self.wanted[key] = Undecoded(data.replace(b"Exif\0\0", b"None\0\0", is_raw), has_profile)
            return np.zeros((1, 1, 4), np.uint8)
        if (pixels := self._decoded[key]) is None:
            raise _damaged(image, place)
        return pixels

    def lettering(self, text: str, size: tuple[int, int], place: Place) -> NDArray[np.uint8]:
        message = Message("only the app can draw text into a texture")
        raise fault("texture", place, message, Message('here use an image, or the "text" of an object'))

    def model(self, file: ModelFile) -> Model:
        try:
            return read_model(file)
        except LessonError as error:
            if not isinstance(error.__context__, ImportError):
                raise
            message = Message("this model is compressed in a way that only the app reads")
            raise fault("model", file.place, message, Message("export it again without compression")) from None


def _bytes_of(image: Path | bytes, place: Place) -> bytes:
    return read_bytes(image, place) if isinstance(image, Path) else image


def _name_of(image: Path | bytes) -> str:
    return f'"{image.name}"' if isinstance(image, Path) else Message("an image in this model")


def _damaged(image: Path | bytes, place: Place) -> LessonError:
    message = Message("cannot read {name}: {cause}", name=_name_of(image), cause=Message("it is damaged or cut short"))
    return fault("image", place, message, Message("copy or export it again"))
