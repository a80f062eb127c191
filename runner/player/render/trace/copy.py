"""Questions to one copy of an object, about one pixel. web/src/trace/copy.ts is the twin."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from vispy.gloo import gl

from runner.player.render.buffers import Buffers
from runner.player.render.renderer import Pixel
from runner.player.render.shaders import LinkedShaders
from runner.player.render.surface import Surface
from runner.player.render.trace.cells import values_in, weights_of
from runner.program.picture import Draw
from runner.program.tracing import ASK, AT_VERTEX, DISCARDING, INSTANCE, KEEPING, Corner, Execution, Outcome, Site
from runner.program.vertices import CORNERS, Run, Vertices, element_of


def ask(shaders: LinkedShaders, cell: int = 0, site: int = 0, instance: int = -1, mode: int = KEEPING) -> None:
    shaders.use()
    shaders.slots[ASK].send(np.array([cell, site, instance + 1, mode], np.float32).tobytes())


def _listed(vertices: Vertices, instances: int | None) -> Vertices:
    """Lists each triangle, line or point by itself, and each vertex and instance under its own number."""
    runs, orders = list[Run](), []
    for run in vertices.runs:
        orders.append(vertices.elements(run).ravel())
        first = runs[-1].first + runs[-1].length if runs else 0
        runs.append(Run(f"{element_of(run.primitive)}s", first, len(orders[-1]), run.faces_before))
    numbers = {INSTANCE: np.arange(instances, dtype=np.float32)[:, None]} if instances else {}
    indices = np.concatenate(orders).astype(np.uint32)
    return Vertices(
        vertices.attributes, indices, tuple(run for run in runs if run.length), vertices.per_instance | numbers
    )


def _halves(runs: Sequence[Run]) -> list[Sequence[Run]]:
    """Splits the runs in two. A single triangle, line or point has no halves."""
    if len(runs) > 1:
        return [runs[: len(runs) // 2], runs[len(runs) // 2 :]]
    primitive, first, length, faces_before = runs[0]
    count = length // runs[0].stride // 2
    half = count * runs[0].stride
    rest = Run(primitive, first + half, length - half, faces_before + count)
    return [[Run(primitive, first, half, faces_before)], [rest]] if count else []


class HeldCopy:
    """One copy of an object, whose shaders are in use with its uniforms, while the scissor is round the pixel."""

    def __init__(
        self, buffers: Buffers, shaders: LinkedShaders, draw: Draw, vertices: Vertices, instances: int | None,
        surface: Surface, pixel: Pixel,
    ) -> None:  # fmt: skip
        self._buffers, self._shaders, self._surface, self._pixel = buffers, shaders, surface, pixel
        self._draw = replace(draw, attributes={**draw.attributes, INSTANCE: INSTANCE}) if instances else draw
        self._vertices, self._instances = _listed(vertices, instances), instances
        first = self._vertices.runs[0]
        self._element = first._replace(length=first.stride)
        self.instance, self.is_discarded = 0, False

    def _drawn(self, runs: Sequence[Run]) -> Vertices:
        return replace(self._vertices, runs=tuple(runs))

    def _emit(self, vertices: Vertices, cell: int = 0, mode: int = KEEPING, is_whole: bool = False) -> None:
        count = self._instances and (self._instances if is_whole else self.instance + 1)
        wiring = self._buffers.wire(vertices, self._shaders, self._draw, count)
        ask(self._shaders, cell, 0, -1 if is_whole else self.instance, mode)
        self._buffers.bind(wiring)
        wiring.emit()
        self._buffers.bind(None)

    def _read(self, surface: Surface | None = None) -> list[float]:
        numbers: list[float] = (surface or self._surface).read(self._pixel)[0, 0].tolist()
        return numbers

    def find_element(self, depth_func: int) -> None:
        """Finds by halving the triangle, line or point that wins under this test, or else one that discards."""
        gl.glEnable(gl.GL_DEPTH_TEST)
        for mode, func in ((DISCARDING, depth_func), (KEEPING, depth_func), (KEEPING, gl.GL_ALWAYS)):
            gl.glDepthFunc(func)
            Surface.clear((0, 0, 0, 0))
            self._emit(self._vertices, mode=mode, is_whole=True)
            is_covered, instance, _, is_discarded = self._read()
            if is_covered:
                break
        self.instance, self.is_discarded = round(instance), bool(is_discarded)
        runs: Sequence[Run] = self._vertices.runs
        while halves := _halves(runs):
            Surface.clear((0, 0, 0, 0))
            for mark, half in enumerate(halves):
                self._emit(self._drawn(half), -mark, mode)
            runs = halves[self._read()[0] > 1]
        self._element = runs[0]
        gl.glDisable(gl.GL_DEPTH_TEST)

    def execution(self, sites: Sequence[Site], most_steps: int, run: Run | None = None) -> Execution:
        """Gives the execution of the fragment shader, or that of the vertex shader if given a run of one point."""
        vertices, mode = self._drawn([run or self._element]), AT_VERTEX if run else KEEPING
        self._emit(vertices, 0, mode)
        cells, steps, count = list[list[float]](), 0, round(self._read()[2])
        for cell in range(1, count + 1):
            self._emit(vertices, cell, mode)
            numbers = self._read()
            steps += numbers[0] > 0 and sites[round(numbers[0]) - 1].role == "step"
            if steps > most_steps:
                break
            cells.append(numbers)
        return Execution(values_in(cells, sites), len(cells) < count)

    def corners(self, sites: Sequence[Site], most_steps: int) -> list[Corner]:
        primitive, first, _, faces_before = self._element
        (x, y), viewport = self._pixel, tuple(map(int, gl.glGetParameter(gl.GL_VIEWPORT)))
        gl.glViewport(x, y, 1, 1)
        dots = [Run("points", first + at, 1, faces_before) for at in range(CORNERS[element_of(primitive)])]
        executions = [self.execution(sites, most_steps, each) for each in dots]
        gl.glViewport(*viewport)
        left, bottom, width, height = viewport
        point = 2 * (x + 0.5 - left) / width - 1, 2 * (y + 0.5 - bottom) / height - 1
        positions = [["nan"] * 4 if each.is_truncated else each.values[-1][1] for each in executions]
        weights = weights_of(np.array(positions, float), point, (width, height))
        assert self._vertices.indices is not None
        return list(map(Corner, self._vertices.indices[first:][: len(dots)].tolist(), weights, executions))

    def failed_test(self, frame: Surface) -> Outcome | None:
        """The copy's own draw state must be set. The depth and the stencil that it met in the frame are kept."""
        frame.bind()
        Surface.clear((0, 0, 0, 0), (1, 0, 0))
        gl.glDepthMask(False)
        gl.glStencilMask(0)
        vertices = self._drawn([self._element])
        self._emit(vertices)
        if self._read(frame)[0]:
            return None
        gl.glDisable(gl.GL_DEPTH_TEST)
        self._emit(vertices)
        return "depth" if self._read(frame)[0] else "stencil"
