"""The menus. No shortcut can take a lesson's key."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from runner.source.language import tr, translated


@dataclass(frozen=True)
class Command:
    text: str
    shortcut: str
    run: Callable[[], object]
    is_checked: bool | None = None  # It is None for a command that is not a switch.


def add_menus(window: QMainWindow, menus: dict[str, list[Command]]) -> dict[str, QAction]:
    actions = {}
    for title, commands in menus.items():
        menu = window.menuBar().addMenu(translated(title))
        for command in commands:
            action = actions[command.text] = menu.addAction(translated(command.text))
            action.setShortcuts([QKeySequence(each) for each in command.shortcut.split(", ")])
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(tr("{command} ({keys})", command=command.text, keys=keys))
            action.setCheckable(command.is_checked is not None)
            action.setChecked(bool(command.is_checked))
            action.triggered.connect(lambda _=False, run=command.run: run())
    return actions
