"""Vertices on the GPU, wired to the shaders' attributes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from vispy import gloo
from vispy.gloo import gl

from runner.program.graph import Array
from runner.program.picture import Draw
from runner.program.vertices import FACE, Run, Vertices
from runner.render.driver import Driver, Owned, function
from runner.render.shaders import LinkedShaders

_TYPES = {"i": (np.int32, gl.GL_INT), "u": (np.uint32, gl.GL_UNSIGNED_INT)}
_FLOATS = np.float32, gl.GL_FLOAT


class _Feed(NamedTuple):
    buffer: Owned
    width: int
    type: int


@dataclass(frozen=True, eq=False)
class Wiring:
    """What a vertex array object would hold; OpenGL 2.1 has none."""

    arrays: dict[int, _Feed]
    constants: dict[int, tuple[float, ...]]
    indices: Owned | None
    emit: Callable[[], object]


def live_vertices(draw: Draw, counts: Array, *attributes: Array) -> list[Vertices]:
    """For each copy."""

    def own(rows: Array, name: str, copy: int) -> Array:
        whole: Array = rows[copy * len(rows) // draw.copies].reshape(-1, draw.vertices.attributes[name].shape[1])
        return whole[: int(counts[copy * len(counts) // draw.copies, 0])].astype(np.float32)

    each = [
        {name: own(rows, name, copy) for name, rows in zip(draw.live, attributes, strict=True)}
        for copy in range(draw.copies)
    ]
    return [
        Vertices(rows, None, (Run(draw.vertices.runs[0].primitive, 0, min(map(len, rows.values()))),)) for rows in each
    ]


class Buffers:
    """Objects share their vertices' buffers, which go when the vertices do."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._buffers: WeakKeyDictionary[Vertices, dict[tuple[str, type], Owned]] = WeakKeyDictionary()
        self._wirings: WeakKeyDictionary[Vertices, dict[tuple[LinkedShaders, int | None], Wiring]] = WeakKeyDictionary()
        self._enabled: set[int] = set()

    def wire(self, vertices: Vertices, shaders: LinkedShaders, draw: Draw, instances: int | None = None) -> Wiring:
        wirings = self._wirings.setdefault(vertices, {})
        if (shaders, instances) not in wirings:
            sources = {name: draw.attributes[name] for name in shaders.locations if name in draw.attributes}
            faced = vertices.with_faces if FACE in sources.values() else vertices
            wirings[shaders, instances] = self._wire(faced, shaders, sources, instances)
        return wirings[shaders, instances]

    def _wire(
        self,
        vertices: Vertices,
        shaders: LinkedShaders,
        sources: dict[str, str | tuple[float, ...]],
        instances: int | None,
    ) -> Wiring:
        arrays, constants = {}, {}
        for name, source in sources.items():
            if isinstance(source, str):
                dtype, type = _TYPES.get(shaders.interface.attributes[name][0], _FLOATS)
                arrays[shaders.locations[name]] = _Feed(
                    self._buffer(vertices, source, dtype), vertices.attributes[source].shape[1], type
                )
            else:
                constants[shaders.locations[name]] = source
        indices = None if vertices.indices is None else self._buffer(vertices, "", np.uint32)
        emits = [_emitter(run, bool(indices), instances) for run in vertices.runs]
        return Wiring(arrays, constants, indices, emits[0] if len(emits) == 1 else lambda: [emit() for emit in emits])

    def _buffer(self, vertices: Vertices, name: str, dtype: type) -> Owned:
        buffers = self._buffers.setdefault(vertices, {})
        if (name, dtype) not in buffers:
            rows: Array = np.ascontiguousarray(vertices.attributes[name] if name else vertices.indices, dtype)
            buffers[name, dtype] = self._driver.adopt((gloo.VertexBuffer if name else gloo.IndexBuffer)(rows))
        return buffers[name, dtype]

    def bind(self, wiring: Wiring | None) -> None:
        """With None, leave no array enabled: the context is shared with other lessons."""
        wanted = set(wiring.arrays) if wiring else set()
        for location in wanted ^ self._enabled:
            (gl.glEnableVertexAttribArray if location in wanted else gl.glDisableVertexAttribArray)(location)
        self._enabled = wanted
        if wiring is None:
            return
        for location, (buffer, width, type) in wiring.arrays.items():
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.handle)
            if type == gl.GL_FLOAT:
                function("glVertexAttribPointer")(location, width, type, False, 0, None)
            else:
                function("glVertexAttribIPointer")(location, width, type, 0, None)
        for location, value in wiring.constants.items():
            gl.glVertexAttrib4f(location, *value)
        if wiring.indices:
            gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, wiring.indices.handle)


def _emitter(run: Run, is_indexed: bool, instances: int | None) -> Callable[[], object]:
    mode = int(getattr(gl, f"GL_{run.primitive.upper().replace('-', '_')}"))
    name, given = (
        ("glDrawElements", (run.length, int(gl.GL_UNSIGNED_INT), None)) if is_indexed else ("glDrawArrays", run[1:])
    )
    return (
        partial(function(name), mode, *given)
        if instances is None
        else partial(function(f"{name}Instanced"), mode, *given, instances)
    )
