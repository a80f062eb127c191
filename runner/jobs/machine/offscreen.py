"""A GL context with no window: EGL where it exists, else a Qt canvas that is never shown."""

import logging
import os
from functools import cache
from typing import TYPE_CHECKING

from runner.jobs.machine import packages, qt
from runner.source.diagnostic import GraphicsError
from runner.source.messages import Message, clauses, lines

if TYPE_CHECKING:
    from runner.player.render.driver import Driver


@cache
def offscreen_driver() -> "Driver":
    """Gives the one GL context that this process uses. LESSON_RUN_BACKEND can ask for `egl` or `qt`."""
    usual = ["qt"] if packages.HAS_OWN_DESKTOP else ["egl", "qt"] if packages.has_display() else ["egl"]
    asked = os.environ.get("LESSON_RUN_BACKEND")
    causes = []
    for backend in [asked] if asked else usual:
        logging.disable(logging.WARNING)  # vispy logs what it then raises.
        try:
            return _open(backend)
        except (ImportError, RuntimeError, OSError, ValueError, GraphicsError) as error:
            cause = error.message if isinstance(error, GraphicsError) else " ".join(str(error).split())
            causes.append(Message("{backend}: {cause}", backend=backend, cause=cause))
        finally:
            logging.disable(logging.NOTSET)
    message = Message("there is no usable OpenGL ({causes})", causes=clauses(causes))
    raise GraphicsError(lines(message, how_to_get_opengl()))


def how_to_get_opengl() -> Message:
    lacking = packages.missing(packages.FOR_DRAWING) or list(packages.FOR_DRAWING.values())
    return packages.how_to_install([*lacking, packages.DRIVER])


def _open(backend: str) -> "Driver":
    if backend == "qt":
        qt.application()
    else:
        os.environ.setdefault("EGL_PLATFORM", "surfaceless")
    from vispy import app

    from runner.player.render.driver import Driver

    canvas = qt.new_canvas(size=(1, 1)) if backend == "qt" else app.Canvas(app=backend, size=(1, 1), dpi=96)
    if backend == "qt":
        canvas.native.grabFramebuffer()  # This makes its context.
        if not canvas.native.isValid():
            raise qt.no_opengl()
    return Driver(canvas)
