"""Framebuffers of our own: a context's default one may have no depth, no alpha or no readable pixels."""

import ctypes

import numpy as np
from vispy import gloo
from vispy.gloo import gl

from runner.expr.graph import Array
from runner.render.driver import Driver
from runner.source.diagnostic import GraphicsError

_DEPTH24, _RGBA8 = 0x81A6, 0x8058
_READ, _DRAW = 0x8CA8, 0x8CA9


class Surface:
    """Colour and 24-bit depth, at first all zero and as far as can be. With `samples` it has no texture."""

    def __init__(
        self, driver: Driver, size: tuple[int, int], format: str = "rgba8", samples: int = 0, mipmaps: bool = False
    ) -> None:
        self._driver, self.size, self._is_float = driver, size, format != "rgba8"
        self._framebuffer = driver.adopt(gloo.FrameBuffer())
        self._depth = driver.adopt(gloo.RenderBuffer((1, 1)))
        gl.glActiveTexture(gl.GL_TEXTURE0)
        self.colour = driver.adopt(
            gloo.RenderBuffer((1, 1)) if samples else gloo.Texture2D((size[1], size[0], 4), internalformat=format)
        )
        self.bind()
        self._attach(self._depth.handle, gl.GL_DEPTH_ATTACHMENT, _DEPTH24, samples)
        if samples:
            self._attach(self.colour.handle, gl.GL_COLOR_ATTACHMENT0, _RGBA8, samples)
        else:
            if mipmaps:  # Mesa moves a texture that gains levels, and a framebuffer would keep the old one.
                gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
            gl.glFramebufferTexture2D(
                gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.colour.handle, 0
            )
        if driver.is_out_of_memory() or gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER) != gl.GL_FRAMEBUFFER_COMPLETE:
            raise GraphicsError(f"this OpenGL cannot draw into {size[0]}x{size[1]} pixels of {format}")
        self.clear((0, 0, 0, 0))

    def _attach(self, renderbuffer: int, attachment: int, format: int, samples: int) -> None:
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
        self._driver.multisample_storage(gl.GL_RENDERBUFFER, samples, format, *self.size)
        gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, renderbuffer)

    def bind(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer.handle)
        gl.glViewport(0, 0, *self.size)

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
        self._driver.blit(0, 0, *self.size, 0, 0, *self.size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, handle)

    def read(self, pixel: tuple[int, int] | None = None) -> Array:
        """Rows of RGBA from the top, as bytes or floats: all, or the one pixel that GL calls (x, y)."""
        x, y, width, height = (*pixel, 1, 1) if pixel else (0, 0, *self.size)
        rows = np.empty((height, width, 4), np.float32 if self._is_float else np.uint8)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer.handle)
        type = gl.GL_FLOAT if self._is_float else gl.GL_UNSIGNED_BYTE
        self._driver.read_pixels(x, y, width, height, gl.GL_RGBA, type, ctypes.c_void_p(rows.ctypes.data))
        return rows[::-1]

    def write(self, picture: Array) -> None:
        """Rows of RGB bytes from the top."""
        opaque = np.dstack([picture[::-1], np.full(picture.shape[:2], 255, np.uint8)])
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.colour.handle)
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, opaque)
