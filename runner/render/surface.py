"""Framebuffers of our own: a context's default one may have no depth, no alpha or no readable pixels."""

import ctypes
from collections.abc import Sequence

import numpy as np
from vispy import gloo
from vispy.gloo import gl

from runner.program.graph import Array
from runner.render.driver import Driver, Owned, function
from runner.source.diagnostic import GraphicsError

Size = tuple[int, int]
_DEPTH24, _READ, _DRAW = 0x81A6, 0x8CA8, 0x8CA9
_FORMATS = {"rgba8": 0x8058, "rgba16f": 0x881A, "rgba32f": 0x8814}


def store_image(face: int, format: str, size: Size, rows: Array | None = None) -> None:
    """Into the bound texture. Without rows, it only makes room."""
    type, data = gl.GL_UNSIGNED_BYTE if format == "rgba8" else gl.GL_FLOAT, None if rows is None else rows.tobytes()
    function("glTexImage2D")(face, 0, _FORMATS[format], *size, 0, gl.GL_RGBA, type, data)


def new_texture(driver: Driver, is_cube: bool = False) -> Owned:
    """It is left bound."""
    gl.glActiveTexture(gl.GL_TEXTURE0)
    owned = driver.adopt(gloo.TextureCube((6, 1, 1, 4)) if is_cube else gloo.Texture2D((1, 1, 4)))
    gl.glBindTexture(gl.GL_TEXTURE_CUBE_MAP if is_cube else gl.GL_TEXTURE_2D, owned.handle)
    return owned


class Surface:
    """Colour and 24-bit depth, at first all zero and as far as can be. With `samples` it has no texture."""

    def __init__(
        self, driver: Driver, size: Size, format: str = "rgba8", samples: int = 0, mipmaps: bool = False
    ) -> None:
        self.size, self._is_float, self._others = size, format != "rgba8", list[Surface]()
        self._framebuffer = driver.adopt(gloo.FrameBuffer())
        self._depth = driver.adopt(gloo.RenderBuffer((1, 1)))
        self.colour = driver.adopt(gloo.RenderBuffer((1, 1))) if samples else new_texture(driver)
        self.bind()
        self._attach(self._depth.handle, gl.GL_DEPTH_ATTACHMENT, _DEPTH24, samples)
        if samples:
            self._attach(self.colour.handle, gl.GL_COLOR_ATTACHMENT0, _FORMATS[format], samples)
        else:
            store_image(gl.GL_TEXTURE_2D, format, size)
            if mipmaps:  # Mesa moves a texture that gains levels, and a framebuffer would keep the old one.
                gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
            gl.glFramebufferTexture2D(
                gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.colour.handle, 0
            )
        driver.check(f"making room for {size[0]}x{size[1]} pixels of {format}")
        if gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER) != gl.GL_FRAMEBUFFER_COMPLETE:
            raise GraphicsError(f"this OpenGL cannot draw into {size[0]}x{size[1]} pixels of {format}")
        self.clear((0, 0, 0, 0))

    def _attach(self, renderbuffer: int, attachment: int, format: int, samples: int) -> None:
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
        function("glRenderbufferStorageMultisample")(gl.GL_RENDERBUFFER, samples, format, *self.size)
        gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, renderbuffer)

    def bind(self, others: Sequence["Surface"] = ()) -> None:
        """The others' colours take the shaders' further outputs, and share this one's depth."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer.handle)
        if others or self._others:
            attachments = [gl.GL_COLOR_ATTACHMENT0 + at for at in range(1 + max(len(others), len(self._others)))]
            for at, attachment in enumerate(attachments[1:]):
                handle = others[at].colour.handle if at < len(others) else 0
                gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, attachment, gl.GL_TEXTURE_2D, handle, 0)
            function("glDrawBuffers")(1 + len(others), np.array(attachments, np.uint32).tobytes())
            self._others = list(others)

    @staticmethod
    def clear(colour: tuple[float, ...]) -> None:
        """The bound one. This turns depth writes on."""
        gl.glDepthMask(True)
        gl.glClearColor(*colour)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)

    def copy_to(self, destination: "Surface | int") -> None:
        """Into another of the same size, or into a window's framebuffer."""
        handle = destination if isinstance(destination, int) else destination._framebuffer.handle
        gl.glBindFramebuffer(_READ, self._framebuffer.handle)
        gl.glBindFramebuffer(_DRAW, handle)
        function("glBlitFramebuffer")(0, 0, *self.size, 0, 0, *self.size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, handle)

    def read(self, pixel: tuple[int, int] | None = None) -> Array:
        """Rows of RGBA from the top, as bytes or floats: all, or the one pixel that GL calls (x, y)."""
        x, y, width, height = (*pixel, 1, 1) if pixel else (0, 0, *self.size)
        rows = np.empty((height, width, 4), np.float32 if self._is_float else np.uint8)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer.handle)
        type = gl.GL_FLOAT if self._is_float else gl.GL_UNSIGNED_BYTE
        function("glReadPixels")(x, y, width, height, gl.GL_RGBA, type, ctypes.c_void_p(rows.ctypes.data))
        Driver.check("drawing")
        return rows[::-1]

    def write(self, picture: Array) -> None:
        """Rows of RGB bytes from the top."""
        opaque = np.dstack([picture[::-1], np.full(picture.shape[:2], 255, np.uint8)])
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.colour.handle)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, opaque)
