"""One GL context. Every use of vispy's internals is in this file.

gloo creates and deletes the GL objects. Drawing calls GL directly, since gloo's queue costs several times more than a
draw does.
"""

import ctypes
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from vispy import gloo
from vispy.gloo import gl, glir
from vispy.gloo.gl import _gl2, gl2

from runner.source.diagnostic import GraphicsError
from runner.source.messages import Message

_CUBE_MAP_SEAMLESS, _MAX_SAMPLES, _POINT_SIZE, _POINT_SPRITE = 0x884F, 0x8D57, 0x8642, 0x8861
_EXTENSION_COUNT, _PROFILE, _FLAGS, _LOG_LENGTH, _MAX_3D_SIZE = 0x821D, 0x9126, 0x821E, 0x8B84, 0x8073
_ERRORS = {
    0x500: Message("invalid enum"),
    0x501: Message("invalid value"),
    0x502: Message("invalid operation"),
    0x505: Message("out of memory"),
    0x506: Message("incomplete framebuffer"),
}
_DRAWING = Message("drawing")


class ProgramObject(gloo.GLObject):  # type: ignore[misc]
    """An empty GL program. gloo's own Program rewrites the GLSL, and guesses at its variables."""

    _GLIR_TYPE = "Program"


class TextureObject(gloo.GLObject):  # type: ignore[misc]
    """A texture of no kind yet. gloo has no arrays or depths, and its 3D ones need PyOpenGL."""

    _GLIR_TYPE = "Texture2D"


class BufferObject(gloo.GLObject):  # type: ignore[misc]
    """An empty buffer, for a uniform block or a stream."""

    _GLIR_TYPE = "VertexBuffer"


class _Parser(glir.GlirParser):  # type: ignore[misc]
    def _gl_initialize(self) -> None:
        """gloo would switch on what only a compatibility profile has."""


class Owned:
    """A gloo object and its GL name. When this is dropped, the next `collect` deletes it."""

    def __init__(self, owner: Any, handle: int) -> None:
        self._owner, self.handle = owner, handle


def call_through_qt(canvas: Any, qt_context: Callable[[], Any]) -> None:
    """Call it before a Qt canvas first paints. Qt may choose its own software library, or ES, over the system's."""

    def find(name: str, restype: Any, argtypes: tuple[Any, ...]) -> Any:
        if not (address := qt_context().getProcAddress(name.encode())):
            raise AttributeError(name)
        return ctypes.CFUNCTYPE(restype, *argtypes)(int(address))

    _gl2._get_gl_func, canvas.context.shared.parser = find, _Parser()


@cache
def function(name: str, restype: Any = None) -> Callable[..., Any]:
    """A GL function that takes ints, bytes and pointers. With no wrapper and no argtypes, a call costs least."""
    # Those that are made for every copy only queue their work, and keep the interpreter's lock.
    prototype = ctypes.PYFUNCTYPE if name.startswith(("glUniform", "glDraw")) else ctypes.CFUNCTYPE
    try:
        found = ctypes.cast(_gl2._get_gl_func(name, None, ()), prototype(restype))
    except (AttributeError, RuntimeError):
        raise GraphicsError(
            Message("this OpenGL has no {name}; install your graphics card's driver", name=name)
        ) from None
    # That has wiped the types of the one that vispy's wrapper holds, so it must ask again.
    getattr(getattr(_gl2, name, None), "__dict__", {}).pop("_native", None)
    found.argtypes = None  # type: ignore[assignment]
    return found


def integer(name: int) -> int:
    value = ctypes.c_int()
    function("glGetIntegerv")(name, ctypes.byref(value))
    return value.value


def info_log(kind: str, handle: int) -> str:
    """The whole log of a "Shader" or a "Program", as vispy's own function stops at 1,024 bytes."""
    length = ctypes.c_int()
    function(f"glGet{kind}iv")(handle, _LOG_LENGTH, ctypes.byref(length))
    text = ctypes.create_string_buffer(length.value + 1)
    function(f"glGet{kind}InfoLog")(handle, len(text), None, text)
    return text.value.decode(errors="replace")


def _number_in(version: str) -> int:
    """OpenGL 4.1 is 41, and GLSL 4.10 is 410."""
    found = re.search(r"(\d)\.(\d+)", version)
    return int(found[1] + found[2]) if found else 0


class Driver:
    def __init__(self, canvas: Any) -> None:
        if gl2._lib is None and _gl2._get_gl_func is gl2._get_gl_func:  # vispy has then turned to OpenGL ES.
            raise RuntimeError("libGL is not installed")
        self._canvas = canvas
        self._context = canvas.context
        self._vertex_array = ctypes.c_uint()
        # Objects of an earlier context must not be looked for in this one.
        self._context.glir.clear()
        self._parser = self._context.shared.parser = _Parser()
        self.make_current()
        self._describe()
        self._switch_on_what_webgl_has()
        self.check(Message("setting up"))

    def _describe(self) -> None:
        text = function("glGetString", ctypes.c_char_p)
        renderer, version, glsl = (
            (text(name) or b"").decode(errors="replace")
            for name in (gl.GL_RENDERER, gl.GL_VERSION, gl.GL_SHADING_LANGUAGE_VERSION)
        )
        number, self.glsl = _number_in(version), _number_in(glsl)
        self.is_es = version.startswith("OpenGL ES")
        self.name = f"{renderer}, {version if self.is_es else f'OpenGL {version}'}"
        if number < (30 if self.is_es else 21):
            raise GraphicsError(Message("OpenGL 2.1 or OpenGL ES 3.0 is needed, and this is {name}", name=self.name))
        if number >= 30:
            name_of = function("glGetStringi", ctypes.c_char_p)
            self._extensions = {name_of(gl.GL_EXTENSIONS, at).decode() for at in range(integer(_EXTENSION_COUNT))}
        else:
            self._extensions = set(text(gl.GL_EXTENSIONS).decode().split())
        self.is_core = not self.is_es and number >= 32 and bool(integer(_PROFILE) & 1 or integer(_FLAGS) & 1)
        offered = {"100": "GL_ARB_ES2_compatibility", "300 es": "GL_ARB_ES3_compatibility"}
        self.es_versions = tuple(
            each for each, extension in offered.items() if self.is_es or extension in self._extensions
        )
        self.largest = {"2d": integer(gl.GL_MAX_TEXTURE_SIZE), "cube": integer(gl.GL_MAX_CUBE_MAP_TEXTURE_SIZE)}
        self.largest |= {"3d": integer(_MAX_3D_SIZE), "array": self.largest["2d"]}
        self.greys_depths = number >= 30 and not (self.is_es or self.is_core)  # WebGL reads a depth as red alone.
        self.has_integers = number >= 30
        self.has_blocks = self.is_es or number >= 31
        self.samples = min(4, integer(_MAX_SAMPLES))

    def _switch_on_what_webgl_has(self) -> None:
        if self.is_core or self.is_es:
            function("glGenVertexArrays")(1, ctypes.byref(self._vertex_array))
        if self.is_es:
            return
        gl.glEnable(_POINT_SIZE)
        if not self.is_core:
            gl.glEnable(_POINT_SPRITE)
        if self.is_core or "GL_ARB_seamless_cube_map" in self._extensions:
            gl.glEnable(_CUBE_MAP_SEAMLESS)

    def make_current(self) -> None:
        self._canvas.set_current()
        self._context.flush_commands()

    def begin_drawing(self) -> None:
        if self._vertex_array.value:
            function("glBindVertexArray")(self._vertex_array)

    def adopt(self, owner: Any) -> Owned:
        """Run a new object's commands now. A flush would also look through every other live object."""
        self.begin_drawing()  # Index buffers belong to a vertex array.
        for command in owner.glir.clear():
            self._parser._parse(command)
        self._context.glir.associate(owner.glir)
        return Owned(owner, self._parser.get_object(owner.id).handle)

    def collect(self) -> None:
        if self._context.glir._shared._commands:
            self._context.flush_commands()

    @staticmethod
    def check(doing: Message = _DRAWING) -> None:
        """GL carries on after an error, and would leave a wrong or empty picture."""
        next_error = function("glGetError", ctypes.c_uint)
        if error := next_error():
            for _ in range(8):
                next_error()
            raise GraphicsError(
                Message("OpenGL failed while {doing}: {error}", doing=doing, error=_ERRORS.get(error, hex(error)))
            )
