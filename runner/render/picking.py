"""Answers picks by replaying the screen's passes off screen, unblended and not antialiased."""

import bisect
import itertools

import numpy as np
from vispy.gloo import gl

from runner.expr.graph import Array
from runner.plan.passes import Pass
from runner.render.programs import Form
from runner.render.renderer import Renderer, Runs, device_pixel, device_size, form_of, runs_of
from runner.render.surface import Surface
from runner.scene.mode import Hit, Mode
from runner.scene.node import Node
from runner.scene.state import State
from runner.source.diagnostic import Report


class Picker:
    def __init__(self, renderer: Renderer, report: Report) -> None:
        self._renderer = renderer
        screen = [each for each in renderer.plan.passes if each.target is None]
        start = max((number for number, each in enumerate(screen) if each.spec.clear), default=0)
        self.passes = screen[start:]  # Earlier ones are wiped.
        self._last_pass: dict[Node, Pass] = {node: each for each in self.passes for node in each.draws}
        self.nodes = list(self._last_pass)
        # Every copy has a number, from 1; this is each node's first.
        self.first_ids = list(itertools.accumulate((node.copies for node in self.nodes), initial=1))
        self._surfaces: dict[str, Surface] = {}
        self._runs: dict[Mode | None, Runs] = {}
        for mode in renderer.plan.modes:
            if mode.overlay is not None:
                self._prepare(mode, report)

    def _prepare(self, mode: Mode | None, report: Report) -> None:
        """For a mode, its overlay's colours; for None, the runner's own numbers."""
        prepare, first_ids = (self._renderer.painter.prepare, dict(zip(self.nodes, self.first_ids, strict=False)))
        runs: Runs = []
        for each in self.passes:
            batches, overlaid = {}, each.overlaid.get(mode, {}) if mode else {}
            for node, draw in each.draws.items():
                with report:
                    if self._last_pass[node] is not each or (mode and node not in overlaid):
                        batches[node] = prepare(draw, Form.BLANK, False, report)
                    elif mode:
                        batches[node] = prepare(overlaid[node], form_of(draw), False, report)
                    else:
                        batches[node] = prepare(draw, Form.IDENTITY, False, report, first_ids[node])
            runs += runs_of(each, batches)
        self._runs[mode] = runs

    def buffer(self, state: State, mode: Mode | None = None, pixel: tuple[int, int] | None = None) -> Array:
        """The whole picture or one pixel: RGBA bytes for a mode, else floats of (number, face, depth, 1)."""
        renderer, format, size = self._renderer, "rgba8" if mode else "rgba32f", device_size(state)
        if mode not in self._runs:
            self._prepare(mode, report := Report())
            report.stop_if_failed()
        if any(texture.size for texture in renderer.plan.textures):
            renderer.draw(state)  # The shaders may read the targets.
        if format not in self._surfaces or self._surfaces[format].size != size:
            self._surfaces[format] = Surface(renderer.driver, size, format)
        surface = self._surfaces[format]
        surface.bind()
        gl.glScissor(*((*pixel, 1, 1) if pixel else (0, 0, *size)))
        gl.glEnable(gl.GL_SCISSOR_TEST)
        try:
            surface.clear((0, 0, 0, 0))
            renderer.painter.paint(self._runs[mode], state.values)
        finally:
            gl.glDisable(gl.GL_SCISSOR_TEST)
        return surface.read(pixel)

    def hit(self, state: State, point: Array) -> Hit | None:
        pixel = device_pixel(state, point)
        number, face, depth, _ = self.buffer(state, None, pixel)[0, 0].tolist() if pixel else [0] * 4
        if not 1 <= round(number) < self.first_ids[-1]:
            return None
        position = bisect.bisect(self.first_ids, round(number)) - 1
        return Hit(self.nodes[position], round(number) - self.first_ids[position], round(face), depth)

    def pick_colour(self, state: State, point: Array, mode: Mode) -> Array:
        pixel = device_pixel(state, point)
        return self.buffer(state, mode, pixel)[0, 0] / 255 if pixel else np.zeros(4)
