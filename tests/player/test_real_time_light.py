"""The chapter on real-time light, against closed forms and plain numpy."""

import re

import numpy as np
import pytest

import runner
from runner.assets.images.radiance import read_header, read_pixels
from runner.source import bundled
from tools import draw_panorama

LESSONS = bundled.EXERCISES.parent


def changed(name, old, new):
    """The lesson with one text replaced, and without its articles."""
    text = (LESSONS / f"{name}.yaml").read_text(encoding="utf-8")
    assert text.count(old) == 1
    return re.sub(r"(?m)^ *article:.*\n", "", text.replace(old, new))


def picture(lesson):
    return np.asarray(runner.play(lesson, []).picture())[..., :3] / 255


def on_screen(light):
    return (light / (1 + light)) ** (1 / 2.2)


def sphere(width, height):
    """The direction and the exact solid angle of each texel of a panorama, in rows from the top."""
    edges = np.linspace(np.pi / 2, -np.pi / 2, height + 1)
    bearing, up = np.meshgrid(2 * np.pi * ((np.arange(width) + 0.5) / width - 0.5), (edges[1:] + edges[:-1]) / 2)
    ways = np.dstack([np.cos(up) * np.sin(bearing), np.sin(up), -np.cos(up) * np.cos(bearing)])
    return ways.reshape(-1, 3), np.repeat(-np.diff(np.sin(edges)) * 2 * np.pi / width, width)


@pytest.fixture(scope="module")
def meadow():
    light = read_pixels(draw_panorama.FILE, read_header(draw_panorama.FILE))[..., :3]
    return light.reshape(-1, 3), *sphere(*light.shape[1::-1])


@pytest.mark.parametrize(("gap", "sun_width"), [(1, 16), (2.5, 16), (2.5, 8)])
def test_a_penumbra_is_as_bright_as_the_part_of_the_suns_disc_that_shows(gap, sun_width):
    under_the_edge = "type: orthographic, bounds: [-0.5, 0.5, -0.1, 0.1], eye: [0, 0.5, 0], up: [0, 0, -1]"
    text = changed("soft-shadows", "fov: 35, eye: [0, 5.5, 8.5], target: [0, 0.5, 0]", under_the_edge)
    values = {"elevation": 90, "height": gap, "sun_width": sun_width}
    red = picture(runner.loads(text, size=(100, 20), values=values))[10, :, 0]
    lit = (red / 0.95 - 0.4) / 0.65
    u = np.clip(-np.linspace(-0.495, 0.495, 100) / (gap * np.tan(np.radians(sun_width / 2))), -1, 1)
    # This is the area of a circular segment. Each of the 32 samples is worth 0.03, and a texel is 0.018 wide.
    assert lit == pytest.approx(0.5 + (np.arcsin(u) + u * np.sqrt(1 - u * u)) / np.pi, abs=0.1)


def test_the_sun_gives_what_a_disc_does_and_most_of_the_light_on_level_ground(meadow):
    light, ways, omega = meadow
    is_sun = light[:, 0] > 10
    assert light[is_sun, 0] @ omega[is_sun] == pytest.approx(2000 * np.pi * np.radians(1.5) ** 2, rel=0.02)
    on_ground = light.mean(axis=1) * np.maximum(ways[:, 1], 0) * omega
    assert on_ground[is_sun].sum() > on_ground[~is_sun].sum()


def test_the_irradiance_map_is_the_sum_over_every_texel_of_the_file(meadow):
    light, ways, omega = meadow
    drawn = picture(runner.load(LESSONS / "irradiance.yaml", size=(64, 32), values={"show": 2})).reshape(-1, 3)[::19]
    summed = np.array([np.maximum(ways @ n, 0) * omega @ light for n in sphere(64, 32)[0][::19]])
    assert drawn == pytest.approx(on_screen(summed / np.pi), abs=0.02)


@pytest.mark.parametrize(("column", "row"), [(31, 31), (16, 16), (8, 12), (28, 10), (4, 24)])
def test_the_table_is_the_brdf_summed_over_an_even_grid(column, row):
    table = runner.loads({"geometry": "quad", "shaders": {"fragment": "response-table.frag"}}, size=(32, 32))
    drawn = picture(table)[31 - row, column, :2]
    nv, a2 = (column + 0.5) / 32, ((row + 0.5) / 32) ** 4
    ways, omega = (part[: 512 * 128] for part in sphere(512, 256))
    v = np.array([np.sqrt(1 - nv * nv), nv, 0])
    h = (ways + v) / np.linalg.norm(ways + v, axis=1, keepdims=True)
    facing = a2 / (np.pi * (h[:, 1] ** 2 * (a2 - 1) + 1) ** 2)
    unhidden = [2 / (1 + np.sqrt(1 + a2 * (1 / c**2 - 1))) for c in (ways[:, 1], nv)]
    returned, q = facing * unhidden[0] * unhidden[1] / (4 * nv) * omega, (1 - h @ v) ** 5
    assert drawn == pytest.approx([returned @ (1 - q), returned @ q], abs=0.01)
