"""The chapter on simulation, against closed forms and plain numpy."""

import numpy as np
import pytest

import runner
from runner.compile.load import load
from tests.helpers import ROOT

LESSONS = ROOT / "lessons"
# Each is the matrix of one step of length h on (x, v), for a stiffness k.
METHODS = {
    "explicit": lambda h, k: [[1, h], [-k * h, 1]],
    "semi": lambda h, k: [[1 - k * h * h, h], [-k * h, 1]],
    "verlet": lambda h, k: [[1 - k * h * h / 2, h], [-k * h * (1 - k * h * h / 4), 1 - k * h * h / 2]],
}


def test_each_method_is_a_power_of_its_matrix():
    spring = runner.play(LESSONS / "spring.yaml", [{"wait": 1}])
    diagram = runner.play(LESSONS / "diagrams/steps-round-a-circle.yaml")
    for name, step in METHODS.items():
        wanted = np.linalg.matrix_power(step(1 / 60, 16), 60)[:, 0]
        assert spring.value(f"vec2({name}.x, {name}.v)") == pytest.approx(wanted)
        assert diagram.value(f"{name}(21)") == pytest.approx(np.linalg.matrix_power(step(0.3, 1), 21)[:, 0])


def slack(links, rest):
    return links * (1 - rest / np.linalg.norm(links, axis=-1, keepdims=True))


def test_the_rope_falls_as_in_numpy():
    at, velocity, h = np.c_[0.15 * np.arange(13), np.zeros(13)], np.zeros((13, 2)), 1 / 960
    for _ in range(480):
        pulls = 20000 * slack(np.diff(at, axis=0), 0.15)
        velocity[1:] += (np.diff(pulls, axis=0, append=0) + np.array([0, -9.8]) - 0.3 * velocity[1:]) * h
        at += velocity * h
    assert np.array(runner.play(LESSONS / "rope.yaml", [{"wait": 0.5}]).value("p.at")) == pytest.approx(at, abs=1e-8)


def test_the_cloth_meets_the_ball_as_in_numpy():
    rows, columns = np.indices((10, 10))
    at = 0.2 * np.dstack([columns - 4.5, 0 * rows, rows])
    velocity, h, ball = 0 * at, 1 / 720, np.array([0, -1.1, 0.25])
    free = ((rows > 0) | (columns % 9 > 0))[..., None]
    for _ in range(360):
        moved = at + (velocity + (np.array([0, -9.8, 0]) - velocity) * h) * h * free
        wanted = sum(np.diff(slack(np.diff(moved, axis=it), 0.2), axis=it, prepend=0, append=0) for it in (0, 1))
        away = moved + 0.15 * wanted * free - ball
        moved = ball + away * np.maximum(0.54 / np.linalg.norm(away, axis=2, keepdims=True), 1)
        at, velocity = moved, (moved - at) / h
    found = np.reshape(runner.play(LESSONS / "cloth.yaml", [{"wait": 0.5}]).value("p.at"), at.shape)
    assert found == pytest.approx(at, abs=1e-6)


def test_the_drops_are_drawn_where_numpy_puts_them():
    path = LESSONS / "transform-feedback.yaml"
    first = next(each.mesh for each in load(path).scene.objects if each.name == "drops").attributes
    at, velocity = first["position"].astype(float), first["velocity"].astype(float)
    for _ in range(30):
        velocity[:, 1] -= 2 / 60
        at += velocity / 60
        is_inside = np.linalg.norm(at, axis=1) < 0.2
        normals = at[is_inside] / np.linalg.norm(at[is_inside], axis=1, keepdims=True)
        at[is_inside] = 0.2 * normals
        velocity[is_inside] -= 1.5 * np.minimum((velocity[is_inside] * normals).sum(axis=1), 0)[:, None] * normals
    bounced = at[(np.abs(at).max(axis=1) < 0.99) & (np.abs(at[:, 0]) > 0.32)]
    x, y = ((bounced * [1, -1] + 1) * 200).astype(int).T
    is_lit = np.asarray(runner.play(path, [{"wait": 0.5}]).picture())[y, x, 0] > 0x14 + 20
    assert (len(bounced) > 100, is_lit.all()) == (True, True)
