"""The system libraries that drawing needs, and the Debian packages that have them."""

import ctypes
import os
import sys

from runner.source.messages import Message

FOR_DRAWING = {"libGL.so.1": "libgl1", "libEGL.so.1": "libegl1", "libfontconfig.so.1": "libfontconfig1"}
DRIVER = "libgl1-mesa-dri"
FOR_WINDOW = {
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}
HAS_OWN_DESKTOP = sys.platform in ("darwin", "win32")


def has_display() -> bool:
    return HAS_OWN_DESKTOP or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def missing(libraries: dict[str, str]) -> list[str]:
    def loads(library: str) -> bool:
        try:
            return bool(ctypes.CDLL(library))
        except OSError:
            return False

    return [] if HAS_OWN_DESKTOP else [package for library, package in libraries.items() if not loads(library)]


def how_to_install(packages: list[str]) -> Message:
    if HAS_OWN_DESKTOP:
        return Message("install your graphics card's driver; OpenGL 2.1 is needed")
    return Message("on Debian or Ubuntu: sudo apt-get install {packages}", packages=" ".join(packages))
