"""Transform feedback: a draw whose vertex shader's outputs become its attributes."""

import ctypes
from collections.abc import Callable, Sequence

from vispy.gloo import gl

from runner.player.render.driver import BufferObject, Driver, Owned, function

_FEEDBACK_BUFFER, _RASTERIZER_DISCARD, _COPY_READ, _COPY_WRITE = 0x8C8E, 0x8C89, 0x8F36, 0x8F37
_DYNAMIC_COPY, _POINTS = 0x88EA, 0


class Capture:
    """A draw cannot write a buffer that it reads, so each output goes to a spare one, which is then copied."""

    def __init__(self, driver: Driver, destinations: Sequence[tuple[Owned, int]], emit: Callable[[], object]) -> None:
        """Each destination comes with its size in bytes. `emit` draws a point for each row."""
        self._emit = emit
        self._copies = [(driver.adopt(BufferObject()), buffer, size) for buffer, size in destinations]
        for spare, _, size in self._copies:
            gl.glBindBuffer(_COPY_READ, spare.handle)
            gl.glBufferData(_COPY_READ, size, _DYNAMIC_COPY)

    def __call__(self) -> None:
        for index, (spare, _, _) in enumerate(self._copies):
            function("glBindBufferBase")(_FEEDBACK_BUFFER, index, spare.handle)
        gl.glEnable(_RASTERIZER_DISCARD)
        function("glBeginTransformFeedback")(_POINTS)
        self._emit()
        function("glEndTransformFeedback")()
        gl.glDisable(_RASTERIZER_DISCARD)
        for index, (spare, buffer, size) in enumerate(self._copies):
            function("glBindBufferBase")(_FEEDBACK_BUFFER, index, 0)
            gl.glBindBuffer(_COPY_READ, spare.handle)
            gl.glBindBuffer(_COPY_WRITE, buffer.handle)
            function("glCopyBufferSubData")(_COPY_READ, _COPY_WRITE, *map(ctypes.c_ssize_t, (0, 0, size)))
