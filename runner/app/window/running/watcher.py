"""Notices saves, also those that replace the file by renaming another."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

_SETTLE_MS = 10  # One save is several events.

Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watcher(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._stamps: dict[Path, Stamp] = {}
        self._system = QFileSystemWatcher(self)
        self._settled = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._settled.timeout.connect(self._compare)
        self._system.fileChanged.connect(self._stirred)
        self._system.directoryChanged.connect(self._stirred)

    def watch(self, files: Iterable[Path]) -> None:
        """The files need not exist yet. A known one keeps its stamp, so a save during the reload is not missed."""
        self._stamps = {
            file: self._stamps[file] if file in self._stamps else _stamp(file) for file in map(Path.absolute, files)
        }
        self._subscribe()

    def _subscribe(self) -> None:
        if watched := self._system.files() + self._system.directories():
            self._system.removePaths(watched)
        folders = {next(filter(os.path.isdir, file.parents), file.parent) for file in self._stamps}
        if paths := [str(path) for path in [*filter(os.path.exists, self._stamps), *folders]]:
            self._system.addPaths(paths)

    def _stirred(self, _path: str) -> None:
        self._settled.start()

    def _compare(self) -> None:
        self._subscribe()
        before = self._stamps
        self._stamps = {file: _stamp(file) for file in self._stamps}
        if self._stamps != before:
            self.changed.emit()
