"""The chapter on ray tracing, against closed forms and against rays that numpy follows."""

import numpy as np
import pytest

import runner
from runner.assets.geometry.shapes import build_shape
from runner.source import bundled

WIDTH, HEIGHT = 72, 48
UP = np.array([0.0, 1, 0])


@pytest.fixture
def light(write):
    """A lesson's picture in linear light, after some of its shader's text is replaced."""

    def light(name, *steps, changes=()):
        shader = (bundled.SHADERS / f"{name}.frag").read_text()
        for old, new in changes:
            assert old in shader
            shader = shader.replace(old, new)
        write(shader, f"{name}.frag")
        text = (bundled.LESSONS / f"{name}.yaml").read_text(encoding="utf-8")
        lesson = write(text.partition("checks:")[0].replace(f"article: texts/{name}.md\n", ""))
        picture = runner.play(runner.load(lesson, size=(WIDTH, HEIGHT)), steps).picture()
        return (np.asarray(picture) / 255) ** 2.2

    return light


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def rays(eye, target):
    ahead = unit(np.subtract(target, eye))
    right = unit(np.cross(ahead, UP))
    y, x = np.indices((HEIGHT, WIDTH, 1))[:2] * 2 + 1
    return unit((x - WIDTH) / HEIGHT * right + (HEIGHT - y) / HEIGHT * np.cross(right, ahead) + 2.5 * ahead)


def on_sphere(eye, ways, centre, radius):
    """The smaller root of the quadratic, which is NaN for a miss."""
    offset = np.subtract(eye, centre)
    linear = 2 * ways @ offset
    with np.errstate(invalid="ignore"):
        return eye + ways * ((-linear - np.sqrt(linear**2 - 4 * (offset @ offset - radius**2))) / 2)[..., None]


def on_floor(eye, ways):
    return eye + ways * np.where(ways[..., 1:2] < 0, -eye[1] / ways[..., 1:2], np.nan)


def test_a_ball_is_lit_where_the_quadratic_puts_it(light):
    eye = [0, 2.5, 5]
    normals = on_sphere(eye, rays(eye, [0, 1, 0]), UP, 1) - UP
    wanted = 0.2 * (0.2 + (normals @ [-0.48, 0.8, 0.36]).clip(0))
    is_ball = ~np.isnan(wanted)
    assert is_ball.sum() > 300
    assert light("ray-and-sphere")[is_ball, 1] == pytest.approx(wanted[is_ball], abs=0.004)


@pytest.mark.parametrize(("bounces", "share"), [(1, 0.04), (2, 0.04 + 0.96**2), (3, 0.04 + 0.96**2 * 1.04)])
def test_the_middle_of_the_glass_shares_out_the_light(light, bounces, share):
    """Only the glass is left, under a white sky."""
    changes = [("hit_floor(ray)", "MISS"), ("k < 3", "k < 1"), ("sky(job.ray.way)", "1.0")]
    picture = light("whitted", {"set": {"bounces": bounces}}, changes=changes)
    assert picture[HEIGHT // 2, WIDTH // 2, 0] == pytest.approx(share, abs=0.005)


def test_glass_bends_rays_as_snell_says(light):
    """A ray that meets a ball at the angle i, and goes on at r, is turned by 2 (i - r) in all."""
    eye = [0, 1.8, 5]
    ways = rays(eye, [0, 1, 0])
    turn = "(job.bounces == 2 ? 1.0 - dot(job.ray.way, camera_ray(gl_FragCoord.xy).way) : 0.0) * vec3(1.0)"
    changes = [("hit_floor(ray)", "MISS"), ("k < 3", "k < 1"), ("job.share * sky(job.ray.way)", turn)]
    arriving = np.arccos(-(ways * unit(on_sphere(eye, ways, UP, 0.9) - UP)).sum(axis=2))
    wanted = 1 - np.cos(2 * (arriving - np.arcsin(np.sin(arriving) / 1.5)))
    is_ball = ~np.isnan(wanted)
    assert light("whitted", changes=changes)[is_ball, 0] == pytest.approx(wanted[is_ball], abs=0.006)


def test_the_ring_is_where_solving_for_each_triangle_finds_it(light):
    eye, mesh = np.array([0, 4, 3]), build_shape("torus", (2,), (0, 1, 0), (12, 6))
    a, b, c = mesh.attributes["position"][mesh.vertices.elements()].swapaxes(0, 1)
    assert len(a) == 144 and np.linalg.norm(np.r_[a, b, c] - UP, axis=1).max() < 1.05
    ways = rays(eye, [0, 0.7, 0])[:, :, None]
    systems = np.stack(np.broadcast_arrays(-ways, b - a, c - a), axis=-1)
    t, u, v = np.moveaxis(np.linalg.solve(systems, (eye - a)[None, None, :, :, None])[..., 0], -1, 0)
    wanted = np.where((u >= 0) & (v >= 0) & (u + v <= 1), t, np.inf).min(axis=2)
    found = light("ray-traced-mesh", changes=[("albedo * (0.2 + sun)", "vec3(hit.x / 8.0)")])[:, :, 0]
    assert np.isfinite(wanted).sum() > 300 and found == pytest.approx((wanted / 8).clip(0, 1), abs=0.004)


def sky_seen():
    """A plane hides (1 - cos) / 2 of a tilted surface's sky, and a ball hides its sine squared times its cosine."""
    eye = [0, 2.5, 5]
    ways = rays(eye, [0, 0.8, 0])
    ball, floor = on_sphere(eye, ways, UP, 1), on_floor(eye, ways)
    return np.where(np.isnan(ball[..., 1]), 1 - np.linalg.norm(floor - UP, axis=2) ** -3, ball[..., 1] / 2)


@pytest.mark.parametrize("by_cosine", [True, False])
def test_both_ways_of_sampling_tend_to_the_closed_form(light, by_cosine):
    errors = light("monte-carlo", {"set": {"samples": 256, "by_cosine": by_cosine}})[:, :, 0] / 0.6 - sky_seen()
    assert abs(np.nanmean(errors)) < 0.004 and np.nanstd(errors) < 0.04


@pytest.mark.parametrize("samples", [4, 64])
def test_the_noise_is_that_of_independent_coins(light, samples):
    share = sky_seen()
    errors = light("monte-carlo", {"set": {"samples": samples}})[:, :, 0] / 0.6 - share
    assert np.nanstd(errors) == pytest.approx(np.sqrt(np.nanmean(share * (1 - share)) / samples), rel=0.1)


def test_the_scene_vanishes_in_the_furnace_unless_light_is_lost(light):
    steps = {"set": {"furnace": True, "bounces": 64}}, {"wait": 0.1}
    assert light("path-tracer", *steps).mean() == pytest.approx(0.5, abs=0.003)
    lossy = [("share *= hit.albedo;", "share *= hit.albedo * abs(dot(hit.n, ray.way));")]
    assert light("path-tracer", *steps, changes=lossy).mean() < 0.4


@pytest.mark.parametrize("lamp", [1.2, 2.5])
def test_a_bare_floor_tends_to_the_lamps_closed_form_at_any_size(light, lamp):
    eye = [0, 2.4, 6]
    distances = np.linalg.norm(on_floor(eye, rays(eye, [0, 0.8, 0])) - [1.5, 5, 2], axis=2)[HEIGHT // 2 :]
    cosines = 5 / distances
    wanted = 0.7 * (15 * cosines / distances**2 + 0.25 * (1 - lamp**2 * cosines / distances**2))
    bare = [("if (t < hit.t)", "if (t < hit.t && glow.r > 0.0)")]
    found = light("path-tracer", {"set": {"lamp": lamp}}, {"wait": 2}, changes=bare)[HEIGHT // 2 :, :, 2]
    assert found.mean() == pytest.approx(wanted.mean(), rel=0.02)
