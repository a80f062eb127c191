"""One GL context. Every use of vispy's internals is in this file.

gloo creates, fills and deletes the GL objects. Drawing calls GL directly, since gloo's queue costs several
times more than a draw does.
"""

import ctypes
from collections.abc import Callable
from typing import Any

from vispy import gloo
from vispy.gloo import gl, glir
from vispy.gloo.gl import gl2

_CUBE_MAP_SEAMLESS, _MAX_SAMPLES = 0x884F, 0x8D57


class ProgramObject(gloo.GLObject):  # type: ignore[misc]
    """An empty GL program. gloo's own Program rewrites the GLSL, and guesses at its variables."""

    _GLIR_TYPE = "Program"


class Owned:
    """A gloo object and its GL name. When this is dropped, the next `collect` deletes it."""

    def __init__(self, owner: Any, handle: int) -> None:
        self._owner, self.handle = owner, handle


def _function(name: str) -> Callable[..., None]:
    """A GL function that takes ints, bytes and pointers. With no wrapper and no argtypes, a call costs least."""
    try:
        function = gl2._lib[name]
    except AttributeError:  # Windows hands out newer functions by address.
        function = ctypes.cast(gl2._get_gl_func(name, None, ()), ctypes.CFUNCTYPE(None))
    function.restype = None
    return function  # type: ignore[no-any-return]


class Driver:
    def __init__(self, canvas: Any) -> None:
        if gl2._lib is None:  # vispy has then turned to OpenGL ES.
            raise RuntimeError("libGL is not installed")
        self._canvas, self._context = canvas, canvas.context
        # Objects of an earlier context must not be looked for in this one.
        self._context.glir.clear()
        self._parser = self._context.shared.parser = glir.GlirParser()
        self.make_current()
        extensions = set(gl.glGetParameter(gl.GL_EXTENSIONS).split())
        self.name = f"{gl.glGetParameter(gl.GL_RENDERER)}, OpenGL {gl.glGetParameter(gl.GL_VERSION)}"
        self.has_es_100 = "GL_ARB_ES2_compatibility" in extensions
        self.has_es_300 = "GL_ARB_ES3_compatibility" in extensions
        self.largest_texture = self._integer(gl.GL_MAX_TEXTURE_SIZE)
        self.largest_cube_map = self._integer(gl.GL_MAX_CUBE_MAP_TEXTURE_SIZE)
        self.samples = min(4, self._integer(_MAX_SAMPLES))
        if "GL_ARB_seamless_cube_map" in extensions:
            gl.glEnable(_CUBE_MAP_SEAMLESS)
        self.draw_arrays = _function("glDrawArrays")
        self.draw_elements = _function("glDrawElements")
        self.read_pixels = _function("glReadPixels")
        self.blit = _function("glBlitFramebuffer")
        self.multisample_storage = _function("glRenderbufferStorageMultisample")
        self.polygon_mode = _function("glPolygonMode")

    @staticmethod
    def _integer(name: int) -> int:
        value = ctypes.c_int()
        _function("glGetIntegerv")(name, ctypes.byref(value))
        return value.value

    @staticmethod
    def uniform_function(suffix: str) -> Callable[..., None]:
        """Such as `3fv` or `Matrix4fv`. It takes its values as bytes."""
        return _function(f"glUniform{suffix}")

    @staticmethod
    def integer_attribute(location: int, width: int, type: int) -> None:
        _function("glVertexAttribIPointer")(location, width, type, 0, None)

    def make_current(self) -> None:
        self._canvas.set_current()
        self._context.flush_commands()

    def adopt(self, owner: Any) -> Owned:
        """Run a new object's commands now. A flush would also look through every other live object."""
        for command in owner.glir.clear():
            self._parser._parse(command)
        self._context.glir.associate(owner.glir)
        return Owned(owner, self._parser.get_object(owner.id).handle)

    def collect(self) -> None:
        if self._context.glir._shared._commands:
            self._context.flush_commands()

    @staticmethod
    def is_out_of_memory() -> bool:
        return gl.GL_OUT_OF_MEMORY in [gl.glGetError() for _ in range(4)]
