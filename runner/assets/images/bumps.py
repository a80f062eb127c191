"""A bump map, which is a grey picture of heights, as the normal map that shaders expect."""

import numpy as np

from runner.program.graph import Array

_GREY_WITHIN = 4 / 255  # JPEG tints a grey a little.
_RELIEF = 0.02  # White stands above black by this share of the map's side.


def is_grey(pixels: Array) -> bool:
    return bool(np.ptp(pixels[:, :, :3], axis=2).max() <= _GREY_WITHIN * (255 if pixels.dtype == np.uint8 else 1))


def normals_from_heights(pixels: Array, strength: float, repeats: bool) -> Array:
    """Heights and normals are rows of RGBA from the top. In the result, red is the way u grows, and green v."""
    rows, columns = pixels.shape[:2]
    heights = pixels[:, :, 0] * np.float32(strength * _RELIEF / (255 if pixels.dtype == np.uint8 else 1))
    around = np.pad(heights, 1, "wrap") if repeats else np.pad(heights, 1, "edge")
    by_u = (around[1:-1, 2:] - around[1:-1, :-2]) * (columns / 2)
    by_v = (around[:-2, 1:-1] - around[2:, 1:-1]) * (rows / 2)
    normals = np.dstack([-by_u, -by_v, np.ones_like(heights)])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    return np.dstack([normals * 127.5 + 128, np.full_like(heights, 255)]).clip(0, 255).astype(np.uint8)
