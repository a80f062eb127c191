"""Draws the six faces of the skybox lesson's cube map: a sunset over hills and a tiled plain."""

from pathlib import Path

import numpy as np
from PIL import Image

SIDE, OVERSAMPLING = 384, 3
IMAGES = Path(__file__).parent.parent / "lessons" / "images"
SUN = np.array([-0.5, 0.2, -0.84])


def mix(a, b, amount):
    return a + (np.array(b) - a) * np.clip(amount, 0, 1)[..., None]


def colours(rays):
    x, y, z = np.moveaxis(rays, 2, 0)
    bearing, to_sun = np.arctan2(x, z), rays @ SUN / np.linalg.norm(SUN)
    haze = np.array([1.0, 0.72, 0.5])
    sky = mix(mix(haze, [0.45, 0.55, 0.85], y * 3), [0.08, 0.17, 0.48], y * 1.3 - 0.3)
    sky = mix(mix(sky, [1, 0.85, 0.6], np.exp(14 * (to_sun - 1))), [1, 1, 0.92], (to_sun - 0.9975) * 3000)
    for scale, phase, colour in [(1, 0, [0.55, 0.42, 0.52]), (0.5, 2, [0.33, 0.27, 0.42])]:
        ridge = sum(np.sin(waves * (bearing + phase)) / waves for waves in (3, 7, 16, 37))
        sky = mix(sky, colour, 1.0 * (y < scale * (0.09 + 0.12 * ridge)))
    reach = 1.5 / np.maximum(-y, 1e-6)
    tiles = mix(np.array([0.1, 0.12, 0.2]), [0.27, 0.3, 0.42], (np.floor(x * reach) + np.floor(z * reach)) % 2)
    return np.where((y < 0)[..., None], mix(tiles, [0.33, 0.27, 0.42], 1 + y * 5), sky)


def main():
    u, v = np.meshgrid(*[(np.arange(SIDE * OVERSAMPLING) + 0.5) / (SIDE * OVERSAMPLING) * 2 - 1] * 2)
    one = np.ones_like(u)
    faces = {
        "px": (one, -v, -u), "nx": (-one, -v, u), "py": (u, one, v),
        "ny": (u, -one, -v), "pz": (u, -v, one), "nz": (-u, -v, -one),
    }  # fmt: skip
    for name, parts in faces.items():
        rays = np.dstack(parts) / np.sqrt(1 + u * u + v * v)[..., None]
        picture = Image.fromarray((colours(rays) * 255).round().astype(np.uint8))
        picture.reduce(OVERSAMPLING).save(IMAGES / f"sky-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
