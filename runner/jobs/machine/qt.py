"""Starts Qt, which would abort the process over a missing library or display."""

import os
import sys
from typing import TYPE_CHECKING, Any

from runner.jobs.machine import packages
from runner.source.diagnostic import GraphicsError
from runner.source.language import translated
from runner.source.messages import Message, lines

if TYPE_CHECKING:
    from PySide6.QtGui import QSurfaceFormat
    from PySide6.QtWidgets import QApplication

_NO_GRAPHICS = 3


def _advice() -> Message:
    if lacking := packages.missing(packages.FOR_DRAWING | packages.FOR_WINDOW):
        return packages.how_to_install(lacking)
    return Message("check that DISPLAY names a running desktop, or use --screenshot")


def application() -> "QApplication":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtGui import QSurfaceFormat
        from PySide6.QtWidgets import QApplication
        from vispy import app
    except (ImportError, OSError) as error:
        raise GraphicsError(lines(Message("Qt cannot be loaded: {cause}", cause=str(error)), _advice())) from None

    def on_message(kind: QtMsgType, _context: object, _text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns.
            message = lines(Message("Qt cannot open a window"), _advice())
            print(f"lesson-run: {translated(message)}", file=sys.stderr, flush=True)
            os._exit(_NO_GRAPHICS)

    if not isinstance(running := QApplication.instance(), QApplication):
        try:
            app.use_app("pyside6")
        except (RuntimeError, OSError) as error:
            raise GraphicsError(lines(Message("Qt cannot be used: {cause}", cause=str(error)), _advice())) from None
        qInstallMessageHandler(on_message)  # This follows vispy, which installs its own.
        QSurfaceFormat.setDefaultFormat(_format())
        running = QApplication(["lesson-run"])
    return running


def _format() -> "QSurfaceFormat":
    """macOS has GLSL past 1.20 only in a core profile. Left to choose, Qt takes OpenGL ES on some Wayland desktops.

    LESSON_RUN_GL can ask for `compatibility`, `core` or `es`.
    """
    from PySide6.QtGui import QSurfaceFormat

    wanted = os.environ.get("LESSON_RUN_GL", "core" if sys.platform == "darwin" else "")
    format = QSurfaceFormat()
    format.setRenderableType(format.RenderableType.OpenGLES if wanted == "es" else format.RenderableType.OpenGL)
    if wanted == "es":
        format.setVersion(3, 0)
    if wanted == "core":
        format.setVersion(4, 1)
        format.setProfile(format.OpenGLContextProfile.CoreProfile)
    return format


def new_canvas(**options: Any) -> Any:
    """Makes a vispy canvas, with desktop OpenGL if there is any, and else with OpenGL ES."""
    from PySide6.QtGui import QOpenGLContext, QSurfaceFormat
    from vispy import app

    from runner.player.render.driver import call_through_qt

    format, trial = QSurfaceFormat.defaultFormat(), QOpenGLContext()
    if not trial.create():
        format.setRenderableType(format.RenderableType.OpenGLES)
        format.setVersion(3, 0)
        QSurfaceFormat.setDefaultFormat(format)
    canvas = app.Canvas(app="pyside6", dpi=96, autoswap=False, **options)
    canvas.native.setFormat(format)
    call_through_qt(canvas, QOpenGLContext.currentContext)
    return canvas


def no_opengl() -> GraphicsError:
    advice = packages.how_to_install(["libgl1", packages.DRIVER])
    return GraphicsError(lines(Message("this display has no OpenGL"), advice))
