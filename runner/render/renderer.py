"""Draws a program's passes."""

import numpy as np
from vispy.gloo import gl

from runner.program.graph import Array
from runner.program.inputs import PIXEL_RATIO, RESOLUTION
from runner.program.picture import Pass
from runner.program.program import Program
from runner.render.painter import Batch, Painter
from runner.render.shaders import ShaderCache
from runner.render.surface import Size, Surface
from runner.render.textures import Textures
from runner.runtime.player import Point
from runner.runtime.state import State, not_finite
from runner.runtime.values import Derived, is_finite
from runner.source.diagnostic import Report

Runs = list[tuple[Batch, int, int]]
Pixel = tuple[int, int]  # counted from the bottom, as GL does
DEVICE_SIZE = Derived(
    lambda size, ratio: tuple(np.maximum(np.floor(size[0] * ratio[0] + 0.5), 1).astype(int).tolist()),
    RESOLUTION,
    PIXEL_RATIO,
)


class Renderer:
    """One program on one context, which must be current for every call. Its GL objects go when it does."""

    def __init__(self, program: Program, shaders: ShaderCache, report: Report) -> None:
        """It is fit to draw only if `report` has not failed."""
        self.driver, self.program = shaders.driver, program
        self.textures = Textures(self.driver, program.textures, report)
        self._painter = Painter(shaders, self.textures)
        self.runs = {each: self.prepare(each, True, report) for each in program.passes}
        self._screens: list[Surface] = []  # the one drawn into; then, with antialiasing, its resolved copy
        self._drawn: tuple[State, int] | None = None

    def prepare(self, each: Pass, is_blended: bool, report: Report) -> Runs:
        batches = {}
        for position, draw in enumerate(each.draws):
            with report:
                batches[position] = self._painter.prepare(draw, is_blended, report)
        return [(batches[position], first, end) for position, first, end in each.order if position in batches]

    @property
    def screen(self) -> Surface:
        return self._screens[-1]

    def forget(self) -> None:
        """Start again from empty targets."""
        self._screens, self._drawn = [], None
        self.textures.targets.clear()

    def draw(self, state: State, without: int | None = None) -> None:
        """Bring the screen and the targets up to date. One object can be left out."""
        if self._drawn == (state, state.revision):
            return
        self.driver.collect()
        size = state.values[DEVICE_SIZE]
        if not self._screens or self.screen.size != size:
            samples = [self.driver.samples] if self.program.antialias and self.driver.samples > 1 else []
            self._screens = [Surface(self.driver, size, samples=count) for count in [*samples, 0]]
        self.textures.size_targets(state.values)
        for each, runs in self.runs.items():
            surface, *others = [self.textures.targets[number] for number in each.targets] or self._screens[:1]
            surface.bind(others)
            self.run(
                each,
                runs if without is None else [run for run in runs if run[0].draw.object != without],
                state,
                surface.size,
            )
            for number in each.targets:
                self.textures.changed(number)
        if len(self._screens) > 1:
            self._screens[0].copy_to(self.screen)
        self.driver.check("drawing")
        self._drawn = state, state.revision

    def run(self, each: Pass, runs: Runs, state: State, size: Size, only: Pixel | None = None) -> None:
        """One pass, into the bound surface: all of its viewport, or one pixel."""
        x, y, width, height = box = (
            _box_of(state.values.read(each.view.viewport), size) if each.view.viewport else (0, 0, *size)
        )
        if only and not (0 <= only[0] - x < width and 0 <= only[1] - y < height):
            return
        gl.glViewport(*box)
        if is_cut := only or each.view.viewport:
            gl.glScissor(*((*only, 1, 1) if only else box))
            gl.glEnable(gl.GL_SCISSOR_TEST)
        try:
            if state.values.number(each.clear):
                Surface.clear(background_of(each, state))
            self._painter.paint(runs, state.values)
        finally:
            if is_cut:
                gl.glDisable(gl.GL_SCISSOR_TEST)

    def picture(self, state: State) -> Array:
        """Rows of RGB bytes, from the top."""
        self.draw(state)
        return self.screen.read()[:, :, :3]

    def colour_at(self, state: State, point: Point) -> Array | None:
        """RGB bytes, or None outside the canvas."""
        self.draw(state)
        pixel = device_pixel(state, point)
        return self.screen.read(pixel)[0, 0, :3] if pixel else None


def _box_of(viewport: Array, size: Size) -> tuple[int, int, int, int]:
    """Edges are rounded, not sizes, so that neighbours meet."""
    edges = np.nan_to_num([viewport[:2], viewport[:2] + np.maximum(viewport[2:], 0)]).clip(-2, 3)
    (left, top), (right, bottom) = np.floor(edges * size + 0.5).astype(int).tolist()
    return left, size[1] - bottom, right - left, bottom - top


def background_of(each: Pass, state: State) -> tuple[float, ...]:
    colour = state.values.read(each.background.value)
    if not is_finite(colour):
        raise not_finite(each.background.path, each.background.place)
    return tuple(colour.tolist())


def device_pixel(state: State, point: Point) -> Pixel | None:
    """The pixel under a canvas point; None outside the canvas."""
    (width, height), ratio = state.values[DEVICE_SIZE], state.values[PIXEL_RATIO].item()
    x, y = point[0] * ratio, point[1] * ratio
    return (int(x), height - 1 - int(y)) if 0 <= x < width and 0 <= y < height else None
