"""Image files, as a viewer shows them."""

import logging
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from runner import limits
from runner.expr.graph import Array
from runner.source.diagnostic import LessonError, fault
from runner.source.place import Place

logging.getLogger("PIL").addHandler(logging.NullHandler())  # It logs what it then raises.


def read_image(path: Path, place: Place) -> Array:
    """Rows of straight RGBA bytes, from the top."""
    too_large = fault(
        place, f'"{path.name}" is too large: the limit is {limits.IMAGE_PIXELS:,} pixels', "scale it down"
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_large
            if image.format == "EPS":
                raise fault(place, f'"{path.name}" is a PostScript program, not pixels', "export it as PNG")
            ImageOps.exif_transpose(image, in_place=True)
            return np.asarray(_in_eight_bits(image).convert("RGBA"))
    except LessonError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        hint = "whatever its name says, it may be a web page or a drawing; save the picture again as PNG or JPEG"
        raise fault(place, f'"{path.name}" is not an image', hint) from None
    except Exception as error:  # Each of Pillow's decoders has its own way to fail.
        raise fault(place, f'cannot read "{path.name}": {error}', "copy or export it again") from None


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips deep greys rather than scaling them."""
    if image.mode[0] not in "IF":
        return image
    levels = np.asarray(image)
    grey = np.nan_to_num(levels * np.float32(255 if image.mode == "F" else 1 / 257)).round().clip(0, 255)
    alpha = np.where(levels == image.info.get("transparency", -1), np.uint8(0), np.uint8(255))
    return Image.fromarray(np.dstack([grey.astype(np.uint8), alpha]))
