"""The one way of drawing: bring each slot up to date for each copy, and emit the geometry."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np
from vispy.gloo import gl

from runner.expr.graph import TRUE, Const, Expr, Type, call
from runner.expr.values import Values
from runner.plan.draw_state import DrawState
from runner.plan.draws import Draw, Uniform
from runner.plan.fitting import fit_uniforms
from runner.plan.packing import packed
from runner.render.driver import Driver
from runner.render.geometry import Buffers
from runner.render.program import Program, Slot
from runner.render.programs import Form, Programs
from runner.render.textures import Textures
from runner.source.diagnostic import Report

_DEPTH_FUNCS = {
    "less-equal": gl.GL_LEQUAL, "less": gl.GL_LESS, "greater": gl.GL_GREATER, "greater-equal": gl.GL_GEQUAL,
    "equal": gl.GL_EQUAL, "not-equal": gl.GL_NOTEQUAL, "always": gl.GL_ALWAYS, "never": gl.GL_NEVER,
}  # fmt: skip
_BLENDS = {
    "alpha": (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA),
    "add": (gl.GL_SRC_ALPHA, gl.GL_ONE),
    "premultiplied": (gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA),
}


@dataclass(frozen=True, eq=False)
class Batch:
    """A draw, ready for one program. Each input's value is a list: one entry, or one for each copy."""

    inputs: list[tuple[Slot, Expr]]
    visible: Expr
    copies: int
    uniforms: dict[str, Uniform]  # those that the program uses, as it receives them


def _set_state(state: DrawState, is_blended: bool) -> None:
    is_blended &= state.blend != "none"
    switches = {
        gl.GL_DEPTH_TEST: state.depth_test,
        gl.GL_BLEND: is_blended,
        gl.GL_CULL_FACE: state.cull != "none",
        gl.GL_POLYGON_OFFSET_FILL: any(state.polygon_offset),
    }
    for switch, is_on in switches.items():
        (gl.glEnable if is_on else gl.glDisable)(switch)
    gl.glDepthFunc(_DEPTH_FUNCS[state.depth_func])
    gl.glDepthMask(state.depth_write)
    if is_blended:
        gl.glBlendFunc(*_BLENDS[state.blend])
    if state.cull != "none":
        gl.glCullFace(gl.GL_BACK if state.cull == "back" else gl.GL_FRONT)
    if any(state.polygon_offset):
        gl.glPolygonOffset(*state.polygon_offset)


class Painter:
    def __init__(self, driver: Driver, textures: Textures, on_progress: Callable[[], None]) -> None:
        self._on_progress = on_progress
        self._programs, self._buffers, self._textures = Programs(driver), Buffers(driver), textures
        self._program, self._wiring = Slot(gl.glUseProgram), Slot(self._buffers.bind)
        self._states = {is_blended: Slot(partial(_set_state, is_blended=is_blended)) for is_blended in (True, False)}
        self._units: dict[int, Slot] = {}
        self._packed: dict[tuple[Expr, str, Expr, int], Expr] = {}

    def prepare(self, draw: Draw, form: Form, is_blended: bool, report: Report, first_id: int = 0) -> Batch:
        """Faults in uniforms go to `report`; any other is raised."""
        self._on_progress()
        node, program = draw.node, self._programs.get((draw.vertex, draw.fragment), form)
        inputs = [(self._program, Const(Type.OPAQUE, [program.handle])), (self._states[is_blended], draw.state)]
        types = {path: type for path, type in program.uniforms.items() if path != "lesson_id"}
        uniforms = dict(fit_uniforms(draw, types, report))
        if "lesson_id" in program.uniforms:
            numbers = first_id + np.arange(node.copies, dtype=float)[:, None]
            uniforms["lesson_id"] = Uniform(Const(Type.NUMBER, numbers, node.copies), node.place)
        for path, uniform in uniforms.items():
            type = program.uniforms[path]
            identity = uniform.value, type, node.visible, node.copies
            with report:
                if identity not in self._packed:
                    self._packed[identity] = packed(uniform, path, type, node.visible, node.copies)
                inputs.append((self._slot(program, path), self._packed[identity]))
        buffers = self._buffers
        meshes = node.live_meshes or Const(Type.OPAQUE, [node.mesh])
        wirings = call("wire", lambda each: [buffers.wire(mesh, program, draw) for mesh in each], Type.OPAQUE, meshes)
        if node.live_meshes and node.mesh:
            buffers.wire(node.mesh, program, draw)  # Find a missing attribute before the first press does.
        return Batch([*inputs, (self._wiring, wirings)], node.visible, node.copies, uniforms)

    def _slot(self, program: Program, path: str) -> Slot:
        if path in program.slots:
            return program.slots[path]
        unit = program.units[path]
        return self._units.setdefault(unit, Slot(partial(self._textures.bind, unit)))

    @np.errstate(all="ignore")
    def paint(self, runs: Iterable[tuple[Batch, int, int]], values: Values) -> None:
        """Draw these copies into the bound surface."""
        wiring = self._wiring
        for slot in (self._program, wiring, *self._states.values(), *self._units.values()):
            slot.last = None  # Unlike uniforms, these belong to the context, which others use too.
        try:
            for batch, first, end in runs:
                copies: Iterable[int] = range(first, end)
                if batch.visible is not TRUE:
                    is_shown = values[batch.visible][:, 0]
                    copies = [copy for copy in copies if is_shown[copy * len(is_shown) // batch.copies]]
                    if not copies:
                        continue
                varying = []
                for slot, expr in batch.inputs:
                    entries = values[expr]
                    if len(entries) > 1:
                        varying.append((slot, entries))
                    elif entries[0] != slot.last:
                        slot.send(entries[0])
                        slot.last = entries[0]
                for copy in copies:
                    for slot, entries in varying:
                        if (entry := entries[copy]) != slot.last:
                            slot.send(entry)
                            slot.last = entry
                    wiring.last.emit()
        finally:
            self._buffers.bind(None)
