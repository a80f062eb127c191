"""Small simulations with 64 substeps, in which the cost of each call rules. Times are processor time."""

import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.timing import race, report
from runner.compile.load import load
from runner.player.runtime.player import TICK, Player

POINTS, REST, STIFFNESS, SUBSTEPS = 30, 0.05, 50_000, 64
ROPE = f"""
substeps: {SUBSTEPS}
functions:
  spring: {{of: [a, b], is: "{STIFFNESS} * (b - a) * (1 - {REST} / distance(a, b))"}}
objects:
  - name: p
    repeat: {POINTS}
    state: {{at: [{REST} * index, 0], velocity: [0, 0]}}
    derived:
      pull: spring(at, p[index + 1].at) if index < {POINTS - 1} else vec2(0)
    update:
      - {{velocity: "velocity + (pull - p[index - 1].pull + vec2(0, -9.8)) * dt if index > 0 else vec2(0)"}}
      - {{at: at + velocity * dt}}
"""
PENDULUM = f"""
substeps: {SUBSTEPS}
functions:
  spring: {{of: [a, b], is: "900 * (b - a) * (1 - 1 / distance(a, b))"}}
state: {{at: [1, 0], velocity: [0, 0]}}
update:
  - {{velocity: "velocity + (spring(at, vec2(0)) + vec2(0, -9.8)) * dt"}}
  - {{at: at + velocity * dt}}
"""


class PlainNumpy:
    def __init__(self):
        self.at, self.velocity = np.c_[REST * np.arange(POINTS), np.zeros(POINTS)], np.zeros((POINTS, 2))

    def tick(self, dt=1 / 60 / SUBSTEPS):
        at, velocity, gravity = self.at, self.velocity, np.array([0, -9.8])
        for _ in range(SUBSTEPS):
            links = at[1:] - at[:-1]
            pull = STIFFNESS * links * (1 - REST / np.sqrt((links * links).sum(axis=1, keepdims=True)))
            force = gravity - pull
            force[:-1] += pull[1:]
            velocity[1:] += force * dt
            at += velocity * dt


def player_of(lesson):
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "lesson.yaml")).write_text(lesson)
        player = Player(load(path).program)
    player.tick(TICK)
    return player


def places(player):
    return player.state.values.rows(next(it.variable for it in player.program.initial if it.variable.name == "at"))


rope, theirs = player_of(ROPE), PlainNumpy()
theirs.tick()
times = race({"ours": lambda: rope.tick(TICK), "numpy": theirs.tick}, 20, 4, time.process_time)
assert np.allclose(places(rope), theirs.at)
report("a tick of a rope of 30 points, with 64 substeps", "hand-written numpy", times["ours"], times["numpy"], 1.5)

straight = player_of(PENDULUM)
with patch("runner.player.runtime.substeps.can_straighten", return_value=False):
    plain = player_of(PENDULUM)
times = race({"ours": lambda: straight.tick(TICK), "plain": lambda: plain.tick(TICK)}, 20, 4, time.process_time)
assert np.allclose(places(straight), places(plain))
report(
    "a tick of one ball on a spring, with 64 substeps", "with no straight-line Python", times["ours"], times["plain"]
)
