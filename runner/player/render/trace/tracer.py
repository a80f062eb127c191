"""Draws a frame again with the traced shaders, off screen. web/src/trace/tracer.ts is the twin."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from vispy.gloo import gl

from runner.player.render.painter import Batch, Painter
from runner.player.render.renderer import Pixel, Renderer
from runner.player.render.surface import Size, Surface
from runner.player.render.trace.cells import as_json
from runner.player.render.trace.copy import HeldCopy, ask
from runner.player.runtime.geometry import geometry_of
from runner.player.runtime.state import State
from runner.program.graph import Array
from runner.program.picture import Draw, DrawState, Pass, Target
from runner.program.tracing import DISCARDING, Corner, Execution, Fragment, Outcome, Site, Trace, Tracing
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message

Copies = Sequence[tuple[int, int, int]]  # as a pass's order has them
_CROSS = {(2, 1): 0, (0, 1): 1, (1, 0): 2, (1, 2): 3, (1, 1): 4, (3, 1): 5}  # where a cube's view shows each face
_NOWHERE = -2  # a site that no cell has


class Tracer:
    """It changes neither the state nor the picture. A `texture` is a target's position, or None for the screen."""

    def __init__(self, renderer: Renderer, tracing: Tracing) -> None:
        self.tracing, self._renderer = tracing, renderer
        self._painter, self._buffers = Painter(renderer.shaders, renderer.textures, renderer.buffers), renderer.buffers
        self._batch, self._geometry_of = cache(self._prepare), cache(geometry_of)
        self._surfaces: list[Surface] = []  # One has the depth and the stencil of the frame, and one is for scratch.
        self._empty = [replace(each.drawn, draws=(), order=()) for each in tracing.passes]
        for each in self._empty:
            renderer.prepare(each, Report())

    def _prepare(self, draw: Draw, is_tested: bool) -> Batch:
        if self._renderer.shaders.get(draw.pipeline).refusal:
            raise fault("shader", draw.place, Message("this object's shaders cannot be traced on this driver"))
        if not is_tested:
            off, on = self.tracing.off, self.tracing.on
            draw = replace(draw, state=draw.state._replace(depth_test=off, stencil_test=off, color_mask=on))
        return self._painter.prepare([draw], True, Report())

    def size_of(self, state: State, texture: int | None) -> Size:
        """Gives the size of the picture that shows a target or the screen. A cube is shown as a cross."""
        self._renderer.draw(state)
        if texture is None:
            return self._renderer.screen.size
        store = self._renderer.textures.stores[texture]
        return (4 * store.size[0], 3 * store.size[1]) if store.texture.kind == "cube" else store.size

    def trace(self, state: State, point: tuple[int, int], texture: int | None = None) -> Trace:
        """The point is a pixel of that picture, from its top-left corner."""
        (x, y), (width, height) = point, self.size_of(state, texture)
        face, pixel = 0, (x, height - 1 - y)
        if texture is not None and self._renderer.program.textures[texture].kind == "cube":
            side = width // 4
            face, pixel = _CROSS.get((x // side, y // side), -1), (x % side, y % side)
        if face < 0:
            return Trace(None, [])
        fragments = list[Fragment]()
        for number, is_shown in self._passes(state, texture, face, pixel):
            each = self.tracing.passes[number].drawn
            if is_shown and state.values.read(each.clear)[0]:
                fragments = _covered(fragments)
            for draw, copy in list(self._covering(state, each, each.order, pixel)):
                if is_shown:
                    fragment, hides = self._fragment(state, number, draw, copy, pixel)
                    fragments = [*(_covered(fragments) if hides else fragments), fragment]
                self._paint_frame(state, each, [(draw, copy, copy + 1)], _NOWHERE)
        return Trace(self._colour_at(texture, face, pixel), fragments)

    def values_at(self, state: State, sites: Sequence[int | None], texture: int | None = None) -> Array:
        """Rows from the top of (more than 0 where it ran, x, y, z), for a site of each of the shaders."""
        self._renderer.draw(state)
        for number, _ in self._passes(state, texture, 0, None):
            each = self.tracing.passes[number]
            for run in each.drawn.order:
                site = sites[each.objects[run[0]].shaders]
                self._paint_frame(state, each.drawn, [run], _NOWHERE if site is None else site + 1)
        return self._surfaces[0].read()

    def first_corners(self, state: State, number: int, draw: int) -> list[Corner]:
        """Traces the corners of an object's first triangle, line or point, which need not show anywhere."""
        self._renderer.draw(state)
        self._fit(self._renderer.screen.size)
        gl.glViewport(0, 0, 1, 1)
        return self._hold(state, number, draw, 0, (0, 0)).corners(self._sites(number, draw), self.tracing.most_steps)

    def _colour_at(self, texture: int | None, face: int, pixel: Pixel) -> list[float | str] | None:
        renderer = self._renderer
        if texture is None:
            return [*(as_json(byte / 255) for byte in renderer.screen.read(pixel)[0, 0, :3].tolist()), 1.0]
        texel = renderer.textures.stores[texture].views(levels=1)[face].read(pixel)[0, 0]
        if renderer.program.textures[texture].prefix:
            return list(texel.tolist())
        return list(map(as_json, texel / (255 if texel.dtype == np.uint8 else 1))) if len(texel) == 4 else None

    def _fit(self, size: Size) -> None:
        if not self._surfaces or self._surfaces[0].size != size:
            self._surfaces = [Surface.plain(self._renderer.driver, size, "rgba32f") for _ in range(2)]

    def _passes(self, state: State, texture: int | None, face: int, pixel: Pixel | None) -> Iterator[tuple[int, bool]]:
        """Each pass that draws there, or else shares its depth: wiped, framed, and with the textures that it read."""
        renderer, passes = self._renderer, self._renderer.program.passes
        size = renderer.screen.size if texture is None else renderer.textures.stores[texture].size
        own = {it for it in passes if texture in (it.target.textures or [None]) and it.target[2:] == (face, 0)}
        depths = {(each.target.depth, face, 0) for each in own if each.target.depth is not None}
        self._fit(size)
        self._surfaces[0].bind()
        Surface.clear((0, 0, 0, 0))
        for number, each in enumerate(passes):
            if not state.values.number(each.when):
                continue
            if self.tracing.redraws and each.target.textures:
                renderer.draw_pass(each, renderer.runs[each], state)
            if each not in own and each.target[1:] not in depths:
                continue
            if each.target.textures:  # It reads the copies that it made when it was drawn.
                renderer.textures.begin(replace(each, rereads=()))
            try:
                self._surfaces[0].bind()
                gl.glScissor(0, 0, *((0, 0) if pixel else size))
                renderer.run(self._empty[number], [], state, size, pixel)  # It leaves its viewport and scissor set.
                gl.glEnable(gl.GL_SCISSOR_TEST)
                if gl.glGetParameter(gl.GL_SCISSOR_BOX)[2]:
                    yield number, each in own
            finally:
                gl.glDisable(gl.GL_SCISSOR_TEST)
                renderer.textures.end(replace(each, target=Target()))

    def _paint(self, state: State, each: Pass, copies: Copies, is_tested: bool) -> None:
        runs = [(self._batch(each.draws[draw], is_tested), first, end) for draw, first, end in copies]
        self._painter.paint(runs, state.values)

    def _paint_frame(self, state: State, each: Pass, run: Copies, site: int) -> None:
        """Draws some copies of one object, as the frame had them."""
        self._batch(draw := each.draws[run[0][0]], True)
        shaders = self._renderer.shaders.get(draw.pipeline)
        self._surfaces[0].bind()
        ask(shaders, site=site, mode=DISCARDING)
        try:
            self._paint(state, each, run, is_tested=True)
        finally:
            ask(shaders)

    def _covering(self, state: State, each: Pass, copies: Copies, pixel: Pixel) -> Iterator[tuple[int, int]]:
        """Halving finds a few among many copies with few reads."""
        self._surfaces[1].bind()
        Surface.clear((0, 0, 0, 0))
        self._paint(state, each, copies, is_tested=False)
        if not self._surfaces[1].read(pixel)[0, 0, 0]:
            return
        (draw, first, end), half = copies[0], len(copies) // 2
        if not half and end - first == 1:
            yield draw, first
            return
        middle = (first + end) // 2
        for part in (copies[:half], copies[half:]) if half else ([(draw, first, middle)], [(draw, middle, end)]):
            yield from self._covering(state, each, part, pixel)

    def _sites(self, number: int, draw: int) -> Sequence[Site]:
        return self.tracing.shaders_of(number, draw).sites

    def _hold(self, state: State, number: int, position: int, copy: int, pixel: Pixel) -> HeldCopy:
        each, values = self.tracing.passes[number].drawn, state.values
        draw = each.draws[position]
        self._surfaces[1].bind()
        self._paint(state, each, [(position, copy, copy + 1)], is_tested=False)
        vertices = values.of(self._geometry_of(draw))
        instances = int(values.read(draw.instances, copy, draw.copies)[0]) if draw.instances else None
        shaders, own = self._renderer.shaders.get(draw.pipeline), vertices[copy * len(vertices) // draw.copies]
        return HeldCopy(self._buffers, shaders, draw, own, instances, self._surfaces[1], pixel)

    def _fragment(self, state: State, number: int, position: int, copy: int, pixel: Pixel) -> tuple[Fragment, bool]:
        """Gives a copy's fragment at a pixel, and whether it hides all that came before it."""
        each, sites, most = self.tracing.passes[number].drawn, self._sites(number, position), self.tracing.most_steps
        draw = each.draws[position]
        own = DrawState(*(state.values.read(field, copy, draw.copies).tolist() for field in draw.state))
        held = self._hold(state, number, position, copy, pixel)
        nearest = gl.GL_LESS if own.depth_func[0] == gl.GL_LESS else gl.GL_LEQUAL
        held.find_element(nearest if own.depth_test[0] and own.depth_func[0] != gl.GL_ALWAYS else gl.GL_ALWAYS)
        execution, corners = held.execution(sites, most), held.corners(sites, most)
        self._paint(state, each, [(position, copy, copy + 1)], is_tested=True)
        is_written = any(own.color_mask) or not (each.target.colours or each.target.depth is None)
        outcome: Outcome = "discarded" if held.is_discarded else held.failed_test(self._surfaces[0]) or "shown"
        outcome = "masked" if outcome == "shown" and not is_written else outcome
        hides = outcome == "shown" and _replaces(own, _alpha_of(execution, sites))
        return Fragment(number, position, copy, held.instance, outcome, execution, corners), hides


def _alpha_of(execution: Execution, sites: Sequence[Site]) -> float:
    colour = next((value for at, value in execution.values if sites[at].role == "output"), None)
    return float(colour[3]) if isinstance(colour, list) and len(colour) == 4 and not isinstance(colour[3], list) else 0


def _replaces(state: DrawState[list[float]], alpha: float) -> bool:
    """Whether nothing is left of the colour that was there."""
    (source, kept, _, _), (equation, _) = state.blend_func_separate, state.blend_equation_separate
    is_dropped = kept == gl.GL_ZERO or (kept == gl.GL_ONE_MINUS_SRC_ALPHA and alpha >= 1)
    is_opaque = is_dropped and equation == gl.GL_FUNC_ADD and source in (gl.GL_ZERO, gl.GL_ONE, gl.GL_SRC_ALPHA)
    return all(state.color_mask[:3]) and (is_opaque or not state.blend[0])


def _covered(fragments: list[Fragment]) -> list[Fragment]:
    return [each._replace(outcome="covered") if each.outcome == "shown" else each for each in fragments]
