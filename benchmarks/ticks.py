"""Behaviour with no drawing: 100,000 balls that fall and bounce."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.timing import race, report
from runner.compile.load import load
from runner.player.runtime.player import TICK, Player

COUNT = 100_000
LESSON = f"""
objects:
  - name: balls
    repeat: {COUNT}
    state: {{y: index / {COUNT}, v: 0}}
    update: {{y: y + v * dt, v: abs(v) if y < 0 else v - 9.8 * dt}}
"""


class PlainNumpy:
    def __init__(self):
        self.y, self.v = np.arange(COUNT) / COUNT, np.zeros(COUNT)

    def tick(self, dt=1 / 60):
        self.y, self.v = self.y + self.v * dt, np.where(self.y < 0, np.abs(self.v), self.v - 9.8 * dt)


np.ones(2**21)  # Once it has freed a large block, glibc keeps its pages. Else one rival, by chance, pays for new ones.
with tempfile.TemporaryDirectory() as scratch:
    (path := Path(scratch, "balls.yaml")).write_text(LESSON)
    plan, theirs = load(path), PlainNumpy()
    player = Player(plan.program, None)
    times = race({"ours": lambda: player.tick(TICK), "numpy": theirs.tick}, 30, 5)
    heights = next(each.variable for each in plan.program.initial if each.variable.name == "y")
    assert np.allclose(player.state.values.rows(heights)[:, 0], theirs.y)
    report("a tick of 100,000 copies with their own update", "plain numpy", times["ours"], times["numpy"], 1.5)
