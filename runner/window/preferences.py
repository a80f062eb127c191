"""What the window remembers between runs, and where the learner's own files go."""

import json
import os
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, QStandardPaths


def learners_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(os.environ.get("LESSON_RUN_HOME") or Path(documents, "lesson-run"))


def _store() -> QSettings:
    if os.environ.get("LESSON_RUN_HOME"):
        return QSettings(str(learners_folder() / "window.ini"), QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "lesson-run", "window")


def _key(name: str, path: Path | None) -> str:
    """Qt reads slashes as groups."""
    return f"{name}/{os.fsencode(path.resolve()).hex()}" if path else name


def recall(name: str, of: Path | None = None) -> Any:
    return json.loads(str(_store().value(_key(name, of), "null")))


def remember(name: str, value: object, of: Path | None = None) -> bool:
    """With None, it forgets. False if it could not be stored."""
    store = _store()
    if value is None:
        store.remove(_key(name, of))
    else:
        store.setValue(_key(name, of), json.dumps(value))
    store.sync()
    return store.status() == QSettings.Status.NoError
