"""Meshes on the GPU, wired to programs' attributes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np
from vispy import gloo
from vispy.gloo import gl

from runner.geometry.mesh import Mesh, Rows, plain_name
from runner.plan.draws import Draw
from runner.render.driver import Driver, Owned
from runner.render.program import Attribute, Program
from runner.source.diagnostic import Report, fault
from runner.source.hints import choices

_DEFAULTS = {"a_normal": (0, 0, 1, 1), "a_uv": (0, 0, 0, 1), "a_color": (1, 1, 1, 1)}
_INTEGERS = {"i": (np.int32, gl.GL_INT), "u": (np.uint32, gl.GL_UNSIGNED_INT)}


@dataclass(frozen=True, eq=False)
class Wiring:
    """What a vertex array object would hold; OpenGL 2.1 has none."""

    arrays: dict[Attribute, tuple[Owned, int]]  # and the width of a row
    constants: dict[int, tuple[int, int, int, int]]
    indices: Owned | None
    emit: Callable[[], object]


class Buffers:
    """Objects share a mesh's buffers, which go when the mesh does."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._buffers: WeakKeyDictionary[Mesh, dict[tuple[str, type], Owned]] = WeakKeyDictionary()
        self._wirings: WeakKeyDictionary[Mesh, dict[Program, Wiring]] = WeakKeyDictionary()
        self._enabled: set[int] = set()

    def wire(self, mesh: Mesh, program: Program, draw: Draw) -> Wiring:
        wirings = self._wirings.setdefault(mesh, {})
        if program not in wirings:
            needs_faces = any(_wanted(name, mesh) == "face" for name in program.attributes)
            wirings[program] = self._wire(mesh.with_faces if needs_faces else mesh, program, draw)
        return wirings[program]

    def _wire(self, mesh: Mesh, program: Program, draw: Draw) -> Wiring:
        report, arrays, constants = Report(), {}, {}
        for name, attribute in program.attributes.items():
            with report:
                if draw.vertex.is_default and name in _DEFAULTS and not mesh.matching(name):
                    constants[attribute.location] = _DEFAULTS[name]
                elif mesh.attributes:
                    source = _source(name, attribute, mesh, draw)
                    dtype = _INTEGERS.get(attribute.type[0], [np.float32])[0]
                    arrays[attribute] = self._buffer(mesh, source, dtype), mesh.attributes[source].shape[1]
        report.stop_if_failed()
        if mesh.indices is None:
            emits = [partial(self._driver.draw_arrays, _mode(kind), first, count) for kind, first, count in mesh.runs]
            return Wiring(arrays, constants, None, emits[0] if len(emits) == 1 else lambda: [emit() for emit in emits])
        emit = partial(
            self._driver.draw_elements, _mode(mesh.primitive), len(mesh.indices), int(gl.GL_UNSIGNED_INT), None
        )
        return Wiring(arrays, constants, self._buffer(mesh, "", np.uint32), emit)

    def _buffer(self, mesh: Mesh, name: str, dtype: type) -> Owned:
        buffers = self._buffers.setdefault(mesh, {})
        if (name, dtype) not in buffers:
            rows: Rows = np.ascontiguousarray(mesh.attributes[name] if name else mesh.indices, dtype)
            buffers[name, dtype] = self._driver.adopt((gloo.VertexBuffer if name else gloo.IndexBuffer)(rows))
        return buffers[name, dtype]

    def bind(self, wiring: Wiring | None) -> None:
        """With None, leave no array enabled: the context is shared with other lessons."""
        wanted = {attribute.location for attribute in wiring.arrays} if wiring else set()
        for location in wanted ^ self._enabled:
            (gl.glEnableVertexAttribArray if location in wanted else gl.glDisableVertexAttribArray)(location)
        self._enabled = wanted
        if wiring is None:
            return
        for (location, type), (buffer, width) in wiring.arrays.items():
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.handle)
            if type[0] in _INTEGERS:
                self._driver.integer_attribute(location, width, _INTEGERS[type[0]][1])
            else:
                gl.glVertexAttribPointer(location, width, gl.GL_FLOAT, False, 0, 0)
        for location, value in wiring.constants.items():
            gl.glVertexAttrib4f(location, *value)
        if wiring.indices:
            gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, wiring.indices.handle)


def _mode(primitive: str) -> int:
    return int(getattr(gl, f"GL_{primitive.upper().replace('-', '_')}"))


def _wanted(name: str, mesh: Mesh) -> str:
    return name if name in mesh.attributes else plain_name(name.removeprefix("lesson_"))


def _source(name: str, attribute: Attribute, mesh: Mesh, draw: Draw) -> str:
    """The geometry attribute that a shader's takes."""
    place, matches = draw.node.place, mesh.matching(name.removeprefix("lesson_"))
    if attribute.type.startswith(("mat", "type")):
        raise fault(draw.vertex.place_of(name), f'"{name}" cannot be a matrix attribute', "give each column its own")
    if len(matches) > 1:
        message = f'the shader\'s "{name}" could be ' + " or ".join(f'"{match}"' for match in matches)
        raise fault(place, message, f'rename the one that it means to "{name}"')
    if not matches:
        wanted = plain_name(name)
        hint = f'add "{wanted}" under "attributes"; to give it another\'s data, write {name}: and that one\'s name'
        message = f'the vertex shader needs the attribute "{name}", and this geometry has no "{wanted}"'
        raise fault(place, message, f"{hint}\n{choices(wanted, mesh.attributes, 'it has')}")
    return matches[0]
