"""Image files, as a browser shows them."""

import io
import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from runner.assets.images import exr, radiance
from runner.assets.images.depth import deep_pixels
from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.messages import Message, cause_of
from runner.source.place import Place

logging.getLogger("PIL").addHandler(logging.NullHandler())  # It logs what it then raises.
# A file that starts with one of these holds pixels, but in a form that is not read.
_UNREAD = {
    b"\xabKTX 20": "KTX 2", b"\xabKTX 11": "KTX 1", b"sB\x13\x00": "Basis", b"\x13\xab\xa1\x5c": "ASTC",
    b"PVR\x03": "PVR", b"PKM ": "PKM", b"PF\n": "colour PFM", b"\xff\x0a": "JPEG XL",
    b"\0\0\0\x0cJXL ": "JPEG XL", b"II*\0": Message('an unusual TIFF'), b"MM\0*": Message('an unusual TIFF'),
}  # fmt: skip


@contextmanager
def _explained(file: Path | bytes, place: Place) -> Iterator[None]:
    name = f'"{file.name}"' if isinstance(file, Path) else Message("an image in this model")
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (LessonError, MemoryError):
        raise
    except Image.DecompressionBombError:
        message = Message("{name} is too large: the limit is {limit:,} pixels", name=name, limit=limits.IMAGE_PIXELS)
        raise fault("limit", place, message, Message("scale it down")) from None
    except UnidentifiedImageError:
        if format := _unread_format(file):
            hint = Message("convert it to PNG, or to a Radiance .hdr if it has values above 1")
            message = Message("{name} is stored as {format}, which lesson-run does not read", name=name, format=format)
            raise fault("image", place, message, hint) from None
        hint = Message(
            "whatever its name says, it may be a web page or a drawing; save the picture again as PNG or JPEG"
        )
        raise fault("image", place, Message("{name} is not an image", name=name), hint) from None
    except Exception as error:  # Each of Pillow's decoders has its own way to fail.
        message = Message("cannot read {name}: {cause}", name=name, cause=cause_of(error))
        raise fault("image", place, message, Message("copy or export it again")) from None


def _unread_format(file: Path | bytes) -> str | None:
    with file.open("rb") if isinstance(file, Path) else io.BytesIO(file) as stream:
        start = stream.read(12)
    return "HEIC" if start[4:11] == b"ftyphei" else next((_UNREAD[it] for it in _UNREAD if start.startswith(it)), None)


def _opened(file: Path | bytes) -> Image.Image:
    return Image.open(file if isinstance(file, Path) else io.BytesIO(file))


def decoded_bytes(path: Path | bytes, place: Place) -> int:
    """What `read_image` will need, from the header alone."""
    with _explained(path, place):
        if isinstance(path, Path) and (header := radiance.read_header(path)):
            pixels, each = header.rows * header.columns, 16
        elif isinstance(path, Path) and exr.is_exr(path):
            pixels, each = exr.pixel_count(path), 16
        else:
            with _opened(path) as image:
                pixels, each = image.width * image.height, 4
        if pixels > limits.IMAGE_PIXELS:
            raise Image.DecompressionBombError
        return pixels * each


def read_image(path: Path | bytes, place: Place, keeps_depth: bool = False, is_raw: bool = False) -> NDArray[Any]:
    """Rows of straight RGBA from the top: sRGB bytes, or floats for a Radiance or OpenEXR picture.

    With `keeps_depth`, any image of more than eight bits gives floats. `is_raw` ignores its profile and its rotation.
    """
    decoded_bytes(path, place)

    def upright(image: Image.Image) -> Image.Image:
        if not is_raw:
            ImageOps.exif_transpose(image, in_place=True)
        return image

    with _explained(path, place):
        if isinstance(path, Path) and (header := radiance.read_header(path)):
            return radiance.read_pixels(path, header)
        if isinstance(path, Path) and exr.is_exr(path):
            return exr.read_pixels(path)
        with _opened(path) as image:
            if image.format == "EPS":
                message = Message("this file is a PostScript program, not pixels")
                raise fault("image", place, message, Message("export it as PNG"))
            profile = None if is_raw else image.info.get("icc_profile")
            deep = deep_pixels(partial(_opened, path), upright) if keeps_depth else None
            if deep is None:
                _scale_transparent_grey(image)
                return np.asarray(_in_srgb(_in_eight_bits(upright(image)), profile))
            if profile and profile[16:20] != b"GRAY":  # Deep greys are measurements, such as heights.
                # Profiles work on eight bits, so what one does to those is added to the rest.
                converted, stored = (np.asarray(_in_srgb(upright(image), each), np.float32) for each in (profile, None))
                deep[:, :, :3] = (deep + (converted - stored) / 255)[:, :, :3].clip(0, 1)
            return deep


def _scale_transparent_grey(image: Any) -> None:
    """Pillow widens greys of two and four bits, but not the one that is transparent."""
    top = {"L;2": 3, "L;4": 15}.get(image.tile[0][3]) if image.format == "PNG" and image.tile else None
    if top and image.info.get("transparency", 255) <= top:
        image.info["transparency"] *= 255 // top


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips deep greys rather than scaling them."""
    if image.mode[0] not in "IF":
        return image
    levels = np.asarray(image)
    grey = np.nan_to_num(levels * np.float32(255 if image.mode == "F" else 1 / 257)).round().clip(0, 255)
    alpha = np.where(levels == image.info.get("transparency", -1), np.uint8(0), np.uint8(255))
    return Image.fromarray(np.dstack([grey.astype(np.uint8), alpha]))


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    rgba = image.convert("RGBA")
    if profile:
        from PIL import ImageCms

        colours = image if image.mode == "CMYK" else rgba.convert("L" if profile[16:20] == b"GRAY" else "RGB")
        with suppress(ImageCms.PyCMSError):  # Browsers too show a picture whose profile is broken as it is.
            srgb = ImageCms.profileToProfile(
                colours, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
            assert srgb
            srgb.putalpha(rgba.getchannel("A"))
            return srgb
    return rgba
