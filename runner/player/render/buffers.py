"""Vertices on the GPU, wired to the shaders' attributes."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

import numpy as np
from vispy import gloo
from vispy.gloo import gl

from runner.player.render.driver import BufferObject, Driver, Owned, function
from runner.player.render.feedback import Capture
from runner.player.render.shaders import LinkedShaders, Slot
from runner.program.graph import Array, Expr
from runner.program.picture import Binding, Draw
from runner.program.vertices import FACE, Run, Vertices

_TYPES = {"i": (np.int32, gl.GL_INT), "u": (np.uint32, gl.GL_UNSIGNED_INT)}
_FLOATS = np.float32, gl.GL_FLOAT
_NUMBER_BYTES = 4


class _Feed(NamedTuple):
    """One location's share of a buffer. A matrix takes a location for each column."""

    buffer: Owned
    width: int
    type: int
    stride: int
    start: ctypes.c_void_p


class Stream:
    """A buffer that is filled again whenever its slot is sent another address."""

    def __init__(self, driver: Driver, size: int) -> None:
        self.buffer = driver.adopt(BufferObject())
        self.slot = Slot(partial(_refill, self.buffer.handle, size))
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self.buffer.handle)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, size, gl.GL_DYNAMIC_DRAW)


def _refill(handle: int, size: int, numbers: ctypes.c_void_p) -> None:
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, handle)
    function("glBufferSubData")(int(gl.GL_ARRAY_BUFFER), ctypes.c_ssize_t(0), ctypes.c_ssize_t(size), numbers)


@dataclass(frozen=True, eq=False)
class Wiring:
    """What a vertex array object would hold; OpenGL 2.1 has none."""

    arrays: dict[int, _Feed]
    per_instance: set[int]
    constants: dict[int, tuple[float, ...]]
    indices: Owned | None
    emit: Callable[[], object]


class Buffers:
    """Each array is uploaded once, whoever draws it, and its buffer goes when it does."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._buffers: dict[tuple[int, type], tuple[Owned, ref[Array]]] = {}
        self._wirings: WeakKeyDictionary[Vertices, dict[object, Wiring]] = WeakKeyDictionary()
        self._streams: dict[Expr, Stream] = {}
        self._captured: dict[Owned, Array] = {}  # the first values of each buffer that transform feedback stores
        self._enabled, self._per_instance = set[int](), set[int]()

    def stream(self, binding: Binding) -> Stream:
        if binding.value not in self._streams:
            size = binding.value.copies * binding.value.width * _NUMBER_BYTES
            self._streams[binding.value] = Stream(self._driver, size)
        return self._streams[binding.value]

    def wire(self, vertices: Vertices, shaders: LinkedShaders, draw: Draw, instances: int | None) -> Wiring:
        wirings = self._wirings.setdefault(vertices, {})
        key = (shaders, instances, draw.feedback, *(it.value for it in draw.streams))
        if key not in wirings:
            wirings[key] = self._wire(vertices, shaders, draw, instances)
        return wirings[key]

    def _wire(self, vertices: Vertices, shaders: LinkedShaders, draw: Draw, instances: int | None) -> Wiring:
        sources = {name: draw.attributes[name] for name in shaders.locations if name in draw.attributes}
        vertices = vertices.with_faces if FACE in sources.values() else vertices
        arrays, per_instance, constants = dict[int, _Feed](), set[int](), {}

        def feed(name: str, buffer: Owned, numbers: int, is_per_instance: bool) -> None:
            columns = _feeds(buffer, numbers, shaders.interface.attributes[name])
            feeds = dict(enumerate(columns, shaders.locations[name]))
            arrays.update(feeds)
            per_instance.update(feeds if is_per_instance else ())

        for name, source in sources.items():
            if isinstance(source, str):
                rows = (vertices.per_instance | vertices.attributes)[source]
                dtype, _ = _TYPES.get(shaders.interface.attributes[name][0], _FLOATS)
                feed(name, self._buffer(rows, dtype), rows.shape[1], source in vertices.per_instance)
            else:
                constants[shaders.locations[name]] = source
        for each in (each for each in draw.streams if each.path in shaders.locations):
            feed(each.path, self.stream(each).buffer, each.value.width, is_per_instance=True)
        if draw.feedback:
            return Wiring(arrays, per_instance, constants, None, self._capture(vertices, draw))
        indices = None if vertices.indices is None else self._buffer(vertices.indices, np.uint32)
        emits = [_emitter(run, bool(indices), instances) for run in vertices.runs]
        emit = emits[0] if len(emits) == 1 else lambda: [each() for each in emits]
        return Wiring(arrays, per_instance, constants, indices, emit)

    def _capture(self, vertices: Vertices, draw: Draw) -> Capture:
        destinations = []
        for name, type in draw.feedback:
            rows, (dtype, _) = (vertices.per_instance | vertices.attributes)[name], _TYPES.get(type[0], _FLOATS)
            destinations.append((buffer := self._buffer(rows, dtype), rows.nbytes))
            self._captured[buffer] = np.ascontiguousarray(rows, dtype)
        count, instances = (1, len(rows)) if name in vertices.per_instance else (len(rows), None)
        return Capture(self._driver, destinations, _emitter(Run("points", 0, count), False, instances))

    def rewind(self) -> None:
        """Puts the first values back in the attributes that transform feedback stores."""
        for buffer, rows in self._captured.items():
            _refill(buffer.handle, rows.nbytes, rows.ctypes.data_as(ctypes.c_void_p))

    def _buffer(self, rows: Array, dtype: type) -> Owned:
        """The GL buffer that holds these rows. A flat array is taken to be indices, as nothing else is flat."""
        key, buffers = (id(rows), dtype), self._buffers
        if key not in buffers:
            flat: Array = np.ascontiguousarray(rows, dtype).ravel()
            owned = self._driver.adopt(gloo.IndexBuffer(flat) if rows.ndim == 1 else gloo.VertexBuffer(flat))
            buffers[key] = owned, ref(rows, lambda _: buffers.pop(key))
        return buffers[key][0]

    def bind(self, wiring: Wiring | None) -> None:
        """With None, leave everything as it was found: the context is shared with other lessons."""
        wanted, per_instance = (set(wiring.arrays), wiring.per_instance) if wiring else (set(), set())
        for location in wanted ^ self._enabled:
            (gl.glEnableVertexAttribArray if location in wanted else gl.glDisableVertexAttribArray)(location)
        for location in per_instance ^ self._per_instance:
            function("glVertexAttribDivisor")(location, location in per_instance)
        self._enabled, self._per_instance = wanted, per_instance
        if wiring is None:
            return
        for location, (buffer, width, type, stride, start) in wiring.arrays.items():
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.handle)
            if type == gl.GL_FLOAT:
                function("glVertexAttribPointer")(location, width, type, False, stride, start)
            else:
                function("glVertexAttribIPointer")(location, width, type, stride, start)
        for location, value in wiring.constants.items():
            gl.glVertexAttrib4f(location, *value)
        if wiring.indices:
            gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, wiring.indices.handle)


def _feeds(buffer: Owned, numbers: int, declared: str) -> Iterator[_Feed]:
    """The feeds for an attribute that has that many `numbers` in each row."""
    width = int(declared[-1]) if declared.startswith("mat") else numbers
    _, type = _TYPES.get(declared[0], _FLOATS)
    for start in range(0, numbers, width):
        yield _Feed(buffer, width, int(type), numbers * _NUMBER_BYTES, ctypes.c_void_p(start * _NUMBER_BYTES))


def _emitter(run: Run, is_indexed: bool, instances: int | None) -> Callable[[], object]:
    if run.primitive == "triangles" and run.length == 9 and instances is None:
        # llvmpipe drops a draw of exactly three triangles if the last has no height on the screen.
        two, last = run._replace(length=6), run._replace(first=run.first + 6, length=3)
        emits = [_emitter(each, is_indexed, None) for each in (two, last)]
        return lambda: [each() for each in emits]
    mode = int(getattr(gl, f"GL_{run.primitive.upper().replace('-', '_')}"))
    start = ctypes.c_void_p(run.first * _NUMBER_BYTES) if run.first else None
    name = "glDrawElements" if is_indexed else "glDrawArrays"
    given = (run.length, int(gl.GL_UNSIGNED_INT), start) if is_indexed else (run.first, run.length)
    if instances is None:
        return partial(function(name), mode, *given)
    return partial(function(f"{name}Instanced"), mode, *given, instances)
