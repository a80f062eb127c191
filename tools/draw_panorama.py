"""Draws the HDR panorama of the lessons on image-based lighting: a ring of red stones on a meadow, in the sun."""

from itertools import groupby
from pathlib import Path

import numpy as np

from tools.draw_sky import mix

WIDTH, HEIGHT, OVERSAMPLING = 512, 256, 6
FILE = Path(__file__).parent.parent / "lessons" / "images" / "meadow.hdr"
SUN_BEARING, SUN_HEIGHT, SUN_RADIUS = np.radians([-123.75, 33.75, 1.5])
SUNLIGHT = [2000, 1700, 1300]
LONGEST_RUN = 127


def radiance(bearing, height):
    sky = mix(mix(np.array([0.9, 0.85, 0.8]), [0.3, 0.5, 0.95], height * 3), [0.12, 0.27, 0.8], height - 0.33)
    to_sun = np.sin(height) * np.sin(SUN_HEIGHT) + np.cos(height) * np.cos(SUN_HEIGHT) * np.cos(bearing - SUN_BEARING)
    sky = mix(mix(sky, [2.5, 2.2, 1.8], np.exp(60 * (to_sun - 1))), SUNLIGHT, 1.0 * (to_sun > np.cos(SUN_RADIUS)))
    ridge = sum(np.sin(waves * (bearing + 1)) / waves for waves in (2, 5, 11))
    land = mix(sky, [0.16, 0.27, 0.33], 1.0 * (height < 0.08 + 0.1 * ridge))
    land = mix(land, mix(np.array([0.22, 0.33, 0.1]), [0.1, 0.19, 0.04], -2 * height), 1.0 * (height < 0))
    across = (bearing * 7 / (2 * np.pi)) % 1 - 0.5
    is_stone = (height > -0.12) & ((across / 0.11) ** 4 + (height / (0.42 + 0.1 * np.sin(3 * bearing))) ** 4 < 1)
    # The stones that stand opposite the sun show us their sunlit sides.
    stone = mix(np.array([0.12, 0.05, 0.04]), [0.9, 0.35, 0.15], 0.3 - 0.7 * np.cos(bearing - SUN_BEARING))
    return mix(land, stone, 1.0 * is_stone)


def as_rgbe(light):
    """Gives three bytes for each texel's channels, and a fourth for the power of two that they share."""
    _, exponent = np.frexp(light.max(axis=2, keepdims=True))
    return np.dstack([np.ldexp(light, 8 - exponent).round().clip(0, 255), exponent + 128]).astype(np.uint8)


def run_lengths(channel):
    for value, run in groupby(channel):
        count = len(list(run))
        for start in range(0, count, LONGEST_RUN):
            yield from (128 + min(count - start, LONGEST_RUN), value)


def main():
    u, v = np.meshgrid(*[(np.arange(side * OVERSAMPLING) + 0.5) / (side * OVERSAMPLING) for side in (WIDTH, HEIGHT)])
    fine = radiance(2 * np.pi * (u - 0.5), np.pi * (0.5 - v))
    light = fine.reshape(HEIGHT, OVERSAMPLING, WIDTH, OVERSAMPLING, 3).mean(axis=(1, 3))
    data = bytearray(f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {HEIGHT} +X {WIDTH}\n".encode())
    for row in as_rgbe(light):
        data.extend([2, 2, *divmod(WIDTH, 256)])
        for channel in row.T.tolist():
            data.extend(run_lengths(channel))
    FILE.write_bytes(data)


if __name__ == "__main__":
    main()
