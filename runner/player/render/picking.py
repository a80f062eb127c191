"""Answers picks by drawing a probe off screen, unblended and not antialiased."""

import bisect

import numpy as np

from runner.player.render.renderer import DEVICE_SIZE, Pixel, Renderer, Runs, device_pixel
from runner.player.render.surface import Surface
from runner.player.runtime.player import Hit, Point
from runner.player.runtime.state import State
from runner.program.graph import Array
from runner.program.picture import Probe
from runner.source.diagnostic import Report


class PickBuffer:
    def __init__(self, renderer: Renderer, report: Report) -> None:
        self._renderer, self._program = renderer, renderer.program
        self._surfaces: dict[str, Surface] = {}
        self._runs: dict[Probe, list[Runs]] = {}
        for probe in self._program.probes[1:]:  # The first has nothing of the lesson's own, and waits until it is used.
            self._prepare(probe, report)

    def _prepare(self, probe: Probe, report: Report) -> None:
        self._runs[probe] = [self._renderer.prepare(each, report, is_for_picks=True) for each in probe.passes]

    def drawn(self, state: State, probe: Probe, pixel: Pixel | None = None) -> Array:
        """The whole picture or one pixel: bytes for a lesson's own colours, else floats of (id, face, depth, 1)."""
        renderer = self._renderer
        format = "rgba8" if probe.pixel else "rgba32f"
        size = state.values[DEVICE_SIZE]
        if probe not in self._runs:
            self._prepare(probe, report := Report())
            report.stop_if_failed()
        if any(each.size for each in self._program.textures) or any(each.is_feedback for each in self._program.passes):
            renderer.draw(state)  # The shaders may read the targets, or attributes that a pass stores.
        if format not in self._surfaces or self._surfaces[format].size != size:
            self._surfaces[format] = Surface.plain(renderer.driver, size, format)
        surface = self._surfaces[format]
        surface.bind()
        if not (probe.passes and probe.passes[0].wipes_all):
            surface.clear((0, 0, 0, 0))
        for each, runs in zip(probe.passes, self._runs[probe], strict=True):
            if state.values.number(each.when):
                renderer.run(each, runs, state, size, pixel)
        return surface.read(pixel)

    def hit(self, state: State, point: Point) -> Hit | None:
        pixel, identities = device_pixel(state, point), self._program.identities
        id, face, depth, _ = self.drawn(state, self._program.probes[0], pixel)[0, 0].tolist() if pixel else [0] * 4
        if not (position := bisect.bisect(identities, round(id), key=lambda each: each.first)):
            return None
        first, object, view = identities[position - 1]
        return Hit(object, round(id) - first, round(face), depth, view)

    def colour(self, state: State, point: Point, probe: Probe) -> Array:
        pixel = device_pixel(state, point)
        return self.drawn(state, probe, pixel)[0, 0] / 255 if pixel else np.zeros(4)
