"""Starts the driver while Python is still importing. Loading it takes as long, and needs no interpreter."""

import ctypes
import os
import sys
import threading
from contextlib import suppress
from importlib import import_module


def _start_egl() -> None:
    with suppress(OSError):  # Whoever asks for a context explains what is missing.
        egl = ctypes.CDLL("libEGL.so.1")
        egl.eglGetDisplay.restype = ctypes.c_void_p
        egl.eglInitialize(ctypes.c_void_p(egl.eglGetDisplay(None)), None, None)


def warm_up_offscreen_driver() -> None:
    if sys.platform == "linux" and os.environ.get("LESSON_RUN_BACKEND", "egl") == "egl":
        os.environ.setdefault("EGL_PLATFORM", "surfaceless")
        # A process loads one library at a time. After these, importing is mostly Python's own work.
        for name in ("numpy", "yaml", "PIL.Image", "pydantic.main"):
            import_module(name)
        threading.Thread(target=_start_egl, daemon=True).start()
