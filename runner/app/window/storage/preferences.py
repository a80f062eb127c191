"""What the window remembers between runs, and where the learner's own files go."""

import json
import os
from collections.abc import Mapping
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
    """The path is written in hexadecimal, since Qt would read its slashes as groups."""
    return f"{name}/{os.fsencode(path.resolve()).hex()}" if path else name


def recall(name: str, of: Path | None = None) -> Any:
    return json.loads(str(_store().value(_key(name, of), "null")))


def remember(name: str, value: object, of: Path | None = None) -> bool:
    """A value of None is forgotten. Returns False if the value could not be stored."""
    return _write({_key(name, of): value})


def recall_slots(name: str, of: Path) -> dict[str, Any]:
    """Gives the values that windows keep side by side. Release 1.1 stored only one, which is in the slot ""."""
    store, key = _store(), _key(name, of)
    slots = (each.partition("-") for each in store.allKeys())
    return {slot: json.loads(str(store.value(own + dash + slot))) for own, dash, slot in slots if own == key}


def remember_slots(name: str, changes: Mapping[str, object], of: Path) -> bool:
    """Stores all the changes or none. Qt merges by key, so the other slots stay as other windows left them."""
    return _write({f"{_key(name, of)}-{slot}".removesuffix("-"): value for slot, value in changes.items()})


def _write(changes: Mapping[str, object]) -> bool:
    store = _store()
    for key, value in changes.items():
        if value is None:
            store.remove(key)
        else:
            store.setValue(key, json.dumps(value))
    store.sync()
    return store.status() == QSettings.Status.NoError
