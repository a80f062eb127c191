"""The reader's choice of theme and of the text's size, which is remembered."""

from PySide6.QtCore import QObject, Signal

from runner.app.window.look import theme
from runner.app.window.storage.preferences import recall, remember

_LEAST_ZOOM, _MOST_ZOOM = -2, 12


class Appearance(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.is_dark = theme.is_dark_by_default() if (chosen := recall("dark")) is None else bool(chosen)
        self._zoom: int = recall("zoom") or 0
        self._apply()

    def zoom(self, by: int) -> None:
        self._zoom = min(max(self._zoom + by, _LEAST_ZOOM), _MOST_ZOOM)
        remember("zoom", self._zoom)
        self._apply()

    def switch_theme(self) -> None:
        self.is_dark = not self.is_dark
        remember("dark", self.is_dark)
        self._apply()

    def _apply(self) -> None:
        theme.apply(self.is_dark, self._zoom)
        self.changed.emit()
