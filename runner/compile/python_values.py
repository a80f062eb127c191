"""Python's and numpy's values as a lesson would write them."""

from collections.abc import Mapping
from itertools import pairwise
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import numpy as np

from runner.compile.drawing.texels import WHOLE_TYPES
from runner.program.graph import Array


def _takes_rows(keys: tuple[str, ...]) -> bool:
    """Whether the value under this chain of keys is a table. A variable too may be called `data` or `indices`."""
    in_geometry = any(a in ("geometry", "triangles") and b in ("attributes", "indices") for a, b in pairwise(keys))
    return in_geometry or (keys[:1], keys[2:3]) == (("textures",), ("data",))


def as_written(value: Any, keys: tuple[str, ...] = ()) -> Any:
    """Gives only lists, mappings, text and numbers. A 3x3 or 4x4 array is a matrix, unless its `keys` take rows."""
    if isinstance(value, np.ndarray) and value.shape in ((3, 3), (4, 4)) and not _takes_rows(keys):
        return value.T.ravel().tolist()  # A lesson lists a matrix column by column.
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return {str(name): as_written(each, (*keys, name)) for name, each in value.items()}
    if isinstance(value, list | tuple | range):
        return [as_written(each, keys) for each in value]
    if isinstance(value, PathLike):
        return fspath(value)
    if value is None or isinstance(value, str | int | float):
        return value
    raise TypeError(f"a lesson cannot hold a {type(value).__name__}; give numbers, text, lists, mappings or arrays")


def with_textures_in_files(lesson: Mapping[str, Any], folder: Path) -> Mapping[str, Any]:
    """A texture that is an array, or whose `data` is one with no `size`, is an image. As text it would be slow."""
    if not isinstance(textures := lesson.get("textures"), Mapping):
        return lesson
    camera = lesson.get("camera")
    is_top_down = (camera.get("type") if isinstance(camera, Mapping) else camera) == "pixels"
    written = dict(textures)
    for number, (name, texture) in enumerate(textures.items()):
        keys = dict(texture) if isinstance(texture, Mapping) else {"data": texture}
        if isinstance(keys.get("data"), np.ndarray) and "size" not in keys:
            image, file = keys.pop("data"), folder / f"{number}.raw"
            keys = {"format": "rgba32f" if image.dtype.kind == "f" else "rgba8", "flip_y": not is_top_down, **keys}
            file.write_bytes(_texels(name, image, str(keys["format"])).tobytes())
            written[name] = {**keys, "size": [image.shape[1], image.shape[0]], "raw": file}
    return {**lesson, "textures": written}


def _texels(name: str, image: Array, format: str) -> Array:
    if not (image.ndim == 2 or (image.ndim == 3 and 1 <= image.shape[2] <= 4)):
        raise ValueError(f'the texture "{name}" has the shape {image.shape}; give (height, width) and 1 to 4 channels')
    if image.dtype.kind not in "biuf":
        raise ValueError(f'the texture "{name}" holds {image.dtype}; give plain numbers')
    if format in WHOLE_TYPES:
        bounds = np.iinfo(WHOLE_TYPES[format])
        if not ((image >= bounds.min) & (image <= bounds.max) & (image == np.trunc(image))).all():
            raise ValueError(f'the texture "{name}" is {format}; give whole numbers from {bounds.min} to {bounds.max}')
        return image.astype(WHOLE_TYPES[format])
    is_whole = image.dtype.kind in "iu"
    if is_whole and not ((image >= 0) & (image <= 255)).all():
        raise ValueError(f'the texture "{name}" has whole numbers outside 0..255; give floats')
    levels = image / (255 if is_whole else 1)
    texels: Array = levels.astype("<f4") if format.endswith("f") else (levels.clip(0, 1) * 255).round().astype(np.uint8)
    return texels
