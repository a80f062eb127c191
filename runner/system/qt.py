"""Starts Qt, which would abort the process over a missing library or display."""

import os
import sys
from typing import TYPE_CHECKING

from runner.source.diagnostic import GraphicsError
from runner.system import packages

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_NO_GRAPHICS = 3


def _advice() -> str:
    lacking = packages.missing(packages.FOR_DRAWING | packages.FOR_WINDOW)
    return packages.install(lacking) if lacking else "check that DISPLAY names a running desktop, or use --screenshot"


def application() -> "QApplication":
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
        from vispy import app
    except (ImportError, OSError) as error:
        raise GraphicsError(f"Qt cannot be loaded: {error}\n{_advice()}") from None

    def on_message(kind: QtMsgType, _context: object, _text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns.
            print(f"lesson-run: Qt cannot open a window\n{_advice()}", file=sys.stderr, flush=True)
            os._exit(_NO_GRAPHICS)

    if not isinstance(running := QApplication.instance(), QApplication):
        try:
            app.use_app("pyside6")
        except (RuntimeError, OSError) as error:
            raise GraphicsError(f"Qt cannot be used: {error}\n{_advice()}") from None
        qInstallMessageHandler(on_message)  # After vispy, which installs its own.
        running = QApplication(["lesson-run"])
    return running


def no_opengl() -> GraphicsError:
    return GraphicsError(f"this display has no OpenGL\n{packages.install(['libgl1', packages.DRIVER])}")
