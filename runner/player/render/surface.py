"""Framebuffers of our own: a context's default one may have no depth, no alpha or no readable pixels."""

import ctypes
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from vispy import gloo
from vispy.gloo import gl

from runner.player.render.driver import Driver, Owned, TextureObject, function
from runner.program.graph import Array
from runner.source.diagnostic import GraphicsError
from runner.source.messages import Message, all_of

Size = tuple[int, int]
Box = tuple[int, int, int, int]  # left, bottom, right and top
_READ, _DRAW, _SRGB = 0x8CA8, 0x8CA9, 0x8DB9
_DEPTH_ATTACHMENTS = {"depth": 0x821A, "depth24": 0x8D00}
_BYTES = (gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
_FLOATS = (gl.GL_RGBA, gl.GL_FLOAT)
_RGBA_INTEGER, _COLOR = 0x8D99, 0x1800
# How GL stores each, and the format and type in which it is handed over.
FORMATS = {
    "rgba8": (0x8058, *_BYTES),
    "srgb8": (0x8C43, *_BYTES),
    "rgba16f": (0x881A, *_FLOATS),
    "rgba32f": (0x8814, *_FLOATS),
    "rgba8ui": (0x8D7C, _RGBA_INTEGER, gl.GL_UNSIGNED_BYTE),
    "rgba32ui": (0x8D70, _RGBA_INTEGER, gl.GL_UNSIGNED_INT),
    "rgba32i": (0x8D82, _RGBA_INTEGER, gl.GL_INT),
    "depth": (0x88F0, 0x84F9, 0x84FA),
    "depth24": (0x81A6, gl.GL_DEPTH_COMPONENT, gl.GL_UNSIGNED_INT),  # With no stencil, software draws sooner.
}
_DTYPES = {gl.GL_UNSIGNED_BYTE: np.uint8, gl.GL_FLOAT: np.float32, gl.GL_INT: np.int32, gl.GL_UNSIGNED_INT: np.uint32}
_CLEAR_BITS = int(gl.GL_COLOR_BUFFER_BIT), int(gl.GL_DEPTH_BUFFER_BIT), int(gl.GL_STENCIL_BUFFER_BIT)


def store_image(face: int, format: str, size: Size, rows: Array | None = None) -> None:
    """Stores one image in the bound texture. Without rows, it only makes room."""
    stored, *given = FORMATS[format]
    function("glTexImage2D")(face, 0, stored, *size, 0, *given, None if rows is None else rows.tobytes())


def new_texture(driver: Driver, kind: int) -> Owned:
    """Makes a GL texture, and leaves it bound."""
    owned = driver.adopt(TextureObject())
    gl.glBindTexture(kind, owned.handle)
    return owned


class Layer(NamedTuple):
    """Something to draw into: a renderbuffer, or one face and level of a texture."""

    owned: Owned
    format: str
    face: int = gl.GL_RENDERBUFFER
    level: int = 0

    @classmethod
    def buffer(cls, driver: Driver, size: Size, format: str, samples: int = 0) -> "Layer":
        owned = driver.adopt(gloo.RenderBuffer((1, 1)))
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, owned.handle)
        function("glRenderbufferStorageMultisample")(gl.GL_RENDERBUFFER, samples, FORMATS[format][0], *size)
        return cls(owned, format)

    def attach(self, attachment: int) -> None:
        if self.face == gl.GL_RENDERBUFFER:
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, self.face, self.owned.handle)
        else:
            gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, attachment, self.face, self.owned.handle, self.level)


class Surface:
    """A colour layer for each of the shaders' outputs, and one for 24-bit depth and the stencil. It is left bound."""

    def __init__(self, driver: Driver, size: Size, colours: Sequence[Layer], depth: Layer | None) -> None:
        self.size, self._colours, self._depth = size, colours, depth
        self.formats = [each.format for each in colours]
        self._framebuffer = driver.adopt(gloo.FrameBuffer())
        self.is_srgb = not driver.is_es and any(each.format == "srgb8" for each in colours)  # ES needs no telling.
        self.bind()
        outputs = [gl.GL_COLOR_ATTACHMENT0 + at for at in range(len(colours))]
        for layer, attachment in zip(colours, outputs, strict=True):
            layer.attach(attachment)
        if depth:
            depth.attach(_DEPTH_ATTACHMENTS[depth.format])
        if len(colours) != 1:
            function("glDrawBuffers")(len(outputs) or 1, np.array(outputs or [0], np.uint32).tobytes())
            function("glReadBuffer")(outputs[0] if outputs else 0)
        what = Message(
            "{width}x{height} pixels of {formats}",
            width=size[0],
            height=size[1],
            formats=all_of(each.format for each in colours) or "depth",
        )
        driver.check(Message("making room for {what}", what=what))
        if gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER) != gl.GL_FRAMEBUFFER_COMPLETE:
            raise GraphicsError(Message("this OpenGL cannot draw into {what}", what=what))

    @classmethod
    def plain(
        cls, driver: Driver, size: Size, format: str = "rgba8", samples: int = 0, stencil: bool = True
    ) -> "Surface":
        """Makes a surface that no shader can read. It starts with no colour, and at the greatest depth."""
        colour, depth = (
            Layer.buffer(driver, size, each, samples) for each in (format, "depth" if stencil else "depth24")
        )
        surface = cls(driver, size, [colour], depth)
        cls.clear((0, 0, 0, 0))
        return surface

    @classmethod
    def showing(cls, driver: Driver, picture: Array) -> "Surface":
        """A surface that holds a picture, given as rows of RGB bytes from the top."""
        texture = new_texture(driver, gl.GL_TEXTURE_2D)
        size = (picture.shape[1], picture.shape[0])
        store_image(gl.GL_TEXTURE_2D, "rgba8", size, np.dstack([picture[::-1], np.full_like(picture[..., 0], 255)]))
        return cls(driver, size, [Layer(texture, "rgba8", gl.GL_TEXTURE_2D)], None)

    def bind(self) -> None:
        function("glBindFramebuffer")(int(gl.GL_FRAMEBUFFER), self._framebuffer.handle)

    def encode(self, is_on: bool) -> None:
        """Switches the storing of linear light as sRGB on before a pass, and off after it."""
        if self.is_srgb:
            (gl.glEnable if is_on else gl.glDisable)(_SRGB)

    @staticmethod
    def clear(colour: Sequence[float], parts: Sequence[float] = (1, 1, 1), formats: Sequence[str] = ()) -> None:
        """Clears the bound surface's colour, depth and stencil, or some of them. This lifts the write masks.

        Whole numbers need their `formats`. Beside a colour they are cleared to zero.
        """
        function("glDepthMask")(True)
        function("glColorMask")(True, True, True, True)
        function("glStencilMask")(0xFF)
        if parts[0] and any(are_whole := [each.endswith("i") for each in formats]):
            whole = np.array(colour).clip(-(2**31), 2**32 - 1).astype(np.int64).astype(np.uint32) * all(are_whole)
            for at, format in enumerate(formats):
                letters = "ui" if format.endswith("ui") else "i" if are_whole[at] else "f"
                numbers = whole if are_whole[at] else np.array(colour, np.float32)
                function(f"glClearBuffer{letters}v")(_COLOR, at, numbers.tobytes())
            parts = (0, *parts[1:])
        gl.glClearColor(*colour)
        function("glClear")(sum(itertools.compress(_CLEAR_BITS, parts)))

    def copy_to(self, destination: "Surface | int", box: Box | None = None) -> None:
        """Copies its colour, or else its depth, to another surface or a window's framebuffer, stretched to `box`."""
        handle = destination if isinstance(destination, int) else destination._framebuffer.handle
        gl.glBindFramebuffer(_READ, self._framebuffer.handle)
        gl.glBindFramebuffer(_DRAW, handle)
        function("glColorMask")(True, True, True, True)
        bits = _CLEAR_BITS[not self._colours]
        filter = gl.GL_LINEAR if box else gl.GL_NEAREST
        function("glBlitFramebuffer")(0, 0, *self.size, *(box or (0, 0, *self.size)), bits, filter)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, handle)

    def read(self, pixel: tuple[int, int] | None = None) -> Array:
        """Rows from the top of RGBA, in its own numbers, or else of depths: all, or GL's pixel (x, y)."""
        x, y, width, height = (*pixel, 1, 1) if pixel else (0, 0, *self.size)
        format, type = FORMATS[self._colours[0].format][1:] if self._colours else (gl.GL_DEPTH_COMPONENT, gl.GL_FLOAT)
        type = gl.GL_UNSIGNED_INT if self.formats[:1] == ["rgba8ui"] else type  # OpenGL ES reads it no other way.
        rows = np.empty((height, width, 4 if self._colours else 1), _DTYPES[type])
        self.bind()
        function("glReadPixels")(x, y, width, height, format, type, ctypes.byref(ctypes.c_char.from_buffer(rows.data)))
        Driver.check()
        return rows[::-1]
