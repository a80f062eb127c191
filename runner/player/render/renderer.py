"""Draws a program's passes."""

from collections.abc import Sequence

import numpy as np
from vispy.gloo import gl

from runner.player.render.batching import in_batches
from runner.player.render.buffers import Buffers
from runner.player.render.driver import function
from runner.player.render.framing import as_colour, box_of, framing_of
from runner.player.render.painter import Batch, Painter
from runner.player.render.shaders import ShaderCache
from runner.player.render.surface import Size, Surface
from runner.player.render.textures import Store, Textures
from runner.player.runtime.player import Point
from runner.player.runtime.runs import RunCounts
from runner.player.runtime.schedule import Schedule
from runner.player.runtime.state import State
from runner.player.runtime.values import Derived
from runner.program.graph import Array
from runner.program.inputs import PIXEL_RATIO, RESOLUTION, TIME
from runner.program.picture import Binding, Pass
from runner.program.program import Program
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
        self.driver, self.shaders, self.program = shaders.driver, shaders, program
        self.textures = Textures(self.driver, program.textures, report)
        self.buffers = Buffers(self.driver)
        self._painter = Painter(shaders, self.textures, self.buffers)
        self._framings: dict[Pass, Derived] = {}
        self.runs = {each: self.prepare(each, report) for each in program.passes}
        self._opens_with_wipe = next((each.wipes_all for each in program.passes if each.is_on_screen), False)
        self.forget()

    def prepare(self, each: Pass, report: Report, is_for_picks: bool = False) -> Runs:
        order = list(in_batches(each))
        batches = {}
        self._framings[each] = framing_of(each)
        for draws in dict.fromkeys(draws for draws, _, _ in order):
            with report:
                batches[draws] = self._painter.prepare(draws, is_for_picks, report)
        return [(batches[draws], first, end) for draws, first, end in order if draws in batches]

    @property
    def screen(self) -> Surface:
        return self._screens[-1]

    def size_of(self, each: Pass) -> Size:
        """The size in pixels of what this pass has drawn into."""
        numbers = each.target.textures
        return self.textures.stores[numbers[0]].size_of(each.target.level) if numbers else self.screen.size

    def forget(self) -> None:
        """Start again, from targets as they first were."""
        self._screens: list[Surface] = []  # the one drawn into; then, with antialiasing, its resolved copy
        self._drawn: tuple[State, int] | None = None
        self._fitted: object = None  # the device size and the pixel ratio that the screens and settled passes have
        self._ratio, self._schedule = 1.0, Schedule(self.program.passes)
        self._counts = RunCounts()
        self._has_settled_targets = False
        self.textures.forget()

    def start_with(self, settled: dict[int, Store]) -> None:
        """These targets are as the settled passes would leave them, so those are not run until `forget`."""
        self.textures.stores |= settled
        self._has_settled_targets = True

    def draw(self, state: State, without: int | None = None) -> None:
        """Bring the screen and the targets up to date. One object can be left out."""
        if self._drawn == (state, state.revision):
            return
        self.driver.collect()
        if self._drawn is None:
            self.buffers.rewind()
        values = state.values
        fit = (state.values[DEVICE_SIZE], state.values.number(PIXEL_RATIO))
        if is_new := fit != self._fitted:
            self._make_screens(state, *fit)
            self.textures.size_targets(values)
        elif not (self._opens_with_wipe or self.program.keeps_screen):
            self._screens[0].bind()
            Surface.clear(colour_of(self.program.background, state))
        due = self._schedule.due(values.number(TIME))
        for each in self._counts.restart(due, state):
            self._start_afresh(each, state)
        for each in due:
            if ((is_new and not self._has_settled_targets) or not each.is_settled) and self._counts.admit(each, state):
                self.draw_pass(each, self.runs[each] if without is None else _without(without, self.runs[each]), state)
        if len(self._screens) > 1:
            self._screens[0].copy_to(self.screen)
        self.driver.check()
        self._drawn, self._fitted = (state, state.revision), fit

    def _start_afresh(self, each: Pass, state: State) -> None:
        if each.target.textures:
            self.textures.forget(each.target.textures)
            self.textures.size_targets(state.values)
        else:
            self._screens[0].bind()
            Surface.clear(colour_of(self.program.background, state))

    def _make_screens(self, state: State, size: Size, ratio: float) -> None:
        """A picture that builds up stays at the top-left corner, or stretches if the lesson does."""
        program, driver, earlier = self.program, self.driver, self._screens[-1:]
        # OpenGL ES cannot copy into an antialiased surface.
        is_smooth = program.antialias and driver.samples > 1 and not (driver.is_es and program.keeps_screen)
        counts = [driver.samples] * is_smooth + [0]
        stencil = program.uses_stencil
        self._screens = [Surface.plain(driver, size, samples=count, stencil=stencil) for count in counts]
        for screen in self._screens:
            screen.bind()
            Surface.clear(colour_of(program.background, state))
        if earlier and program.keeps_screen:
            width, height = (
                (round(side * ratio / self._ratio) for side in earlier[0].size) if program.follows_size else size
            )
            earlier[0].copy_to(self.screen, (0, size[1] - height, width, size[1]))
            if is_smooth:
                self.screen.copy_to(self._screens[0])
        self._ratio = ratio

    def draw_pass(self, each: Pass, runs: Runs, state: State) -> None:
        if not each.target.textures:
            self._screens[0].bind()
            self.run(each, runs, state, self.screen.size)
            return
        surface = self.textures.begin(each)
        surface.bind()
        surface.encode(True)
        try:
            self.run(each, runs, state, surface.size, formats=surface.formats)
        finally:
            surface.encode(False)
            self.textures.end(each)

    def run(
        self, each: Pass, runs: Runs, state: State, size: Size, only: Pixel | None = None, formats: Sequence[str] = ()
    ) -> None:
        """Draws one pass into the bound surface: all of its viewport, or `only` one pixel."""
        wiped, background, boxes = state.values.of(self._framings[each])
        cuts = [box_of(box, size) for box in boxes]
        left, bottom, right, top = cuts[0] if each.view.viewport else (0, 0, *size)
        function("glViewport")(left, bottom, right - left, top - bottom)
        if cuts := cuts + ([(*only, only[0] + 1, only[1] + 1)] if only else []):
            lefts, bottoms, rights, tops = zip(*cuts, strict=True)
            width, height = min(rights) - max(lefts), min(tops) - max(bottoms)
            if min(width, height) <= 0:
                return
            gl.glScissor(max(lefts), max(bottoms), width, height)
            gl.glEnable(gl.GL_SCISSOR_TEST)
        try:
            if any(wiped):
                Surface.clear(background, wiped, formats)
            self._painter.paint(runs, state.values)
        finally:
            if cuts:
                gl.glDisable(gl.GL_SCISSOR_TEST)

    def picture(self, state: State) -> Array:
        """Draws a frame, and returns its rows of RGB bytes from the top."""
        self.draw(state)
        return self.screen.read()[:, :, :3]

    def colour_at(self, state: State, point: Point) -> Array | None:
        """RGB bytes, or None outside the canvas."""
        self.draw(state)
        pixel = device_pixel(state, point)
        return self.screen.read(pixel)[0, 0, :3] if pixel else None


def _without(object: int, runs: Runs) -> Runs:
    kept = []
    for batch, first, end in runs:
        objects = [draw.object for draw in batch.draws]
        if object not in objects:
            kept.append((batch, first, end))
        elif len(objects) > 1:
            kept += [(batch, first, objects.index(object)), (batch, objects.index(object) + 1, end)]
    return [(batch, first, end) for batch, first, end in kept if first < end]


def colour_of(background: Binding, state: State) -> tuple[float, ...]:
    return as_colour(background, state.values.rows(background.value))


def device_pixel(state: State, point: Point) -> Pixel | None:
    """The pixel under a canvas point; None outside the canvas."""
    width, height = state.values[DEVICE_SIZE]
    ratio = state.values[PIXEL_RATIO].item()
    x, y = point[0] * ratio, point[1] * ratio
    return (int(x), height - 1 - int(y)) if 0 <= x < width and 0 <= y < height else None
