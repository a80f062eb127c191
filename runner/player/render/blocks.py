"""Uniform blocks: a buffer for each, laid out as the driver says."""

import ctypes
from collections.abc import Callable

import numpy as np
from vispy.gloo import gl

from runner.player.render.driver import BufferObject, Driver, function

_UNIFORM_BUFFER, _BLOCK_COUNT, _DATA_SIZE = 0x8A11, 0x8A36, 0x8A40
_BLOCK_INDEX, _OFFSET, _ARRAY_STRIDE, _MATRIX_STRIDE, _IS_ROW_MAJOR = range(0x8A3A, 0x8A3F)


class Blocks:
    """The uniform blocks of one linked program."""

    def __init__(self, driver: Driver, program: int) -> None:
        self._program, self._names, self._buffers = program, list[str](), []
        for number in range(gl.glGetProgramParameter(program, _BLOCK_COUNT)):
            name, size = ctypes.create_string_buffer(1024), ctypes.c_int()
            function("glGetActiveUniformBlockName")(program, number, len(name), None, name)
            function("glGetActiveUniformBlockiv")(program, number, _DATA_SIZE, ctypes.byref(size))
            function("glUniformBlockBinding")(program, number, number)
            self._names.append(name.value.decode())
            self._buffers.append(driver.adopt(BufferObject()))
            gl.glBindBuffer(_UNIFORM_BUFFER, self._buffers[-1].handle)
            gl.glBufferData(_UNIFORM_BUFFER, np.zeros(size.value, np.uint8), gl.GL_DYNAMIC_DRAW)

    def bind(self) -> None:
        for number, buffer in enumerate(self._buffers):
            function("glBindBufferBase")(_UNIFORM_BUFFER, number, buffer.handle)

    def _ask(self, uniform: int, what: int) -> int:
        answer = ctypes.c_int()
        function("glGetActiveUniformsiv")(
            self._program, 1, ctypes.byref(ctypes.c_uint(uniform)), what, ctypes.byref(answer)
        )
        return answer.value

    def name_of(self, uniform: int) -> str:
        """The name of the block that holds an active uniform, which is empty if none does."""
        block = self._ask(uniform, _BLOCK_INDEX)
        return self._names[block] if block >= 0 else ""

    def sender(self, uniform: int, item: int, type: str) -> Callable[[bytes], None]:
        """A function that sends a uniform's bytes. `item` is its index in an array, and otherwise 0."""
        block, offset, array_stride, matrix_stride, is_row_major = (
            self._ask(uniform, what) for what in (_BLOCK_INDEX, _OFFSET, _ARRAY_STRIDE, _MATRIX_STRIDE, _IS_ROW_MAJOR)
        )

        def send(data: bytes) -> None:
            lines = np.frombuffer(data, np.uint32).reshape(int(type[-1]) if type.startswith("mat") else 1, -1)
            gl.glBindBuffer(_UNIFORM_BUFFER, self._buffers[block].handle)
            for at, line in enumerate(lines.T if is_row_major and len(lines) > 1 else lines):
                gl.glBufferSubData(_UNIFORM_BUFFER, offset + item * array_stride + at * matrix_stride, line.copy())

        return send
