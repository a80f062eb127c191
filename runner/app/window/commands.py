"""The menus, and the bar under the canvas. No shortcut can take a lesson's key."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QSizePolicy, QToolButton, QWidget

from runner.app.window.look.text import plain_label
from runner.app.window.running.open_lesson import OpenLesson
from runner.source.language import tr, translated


@dataclass(frozen=True)
class Command:
    text: str
    shortcut: str
    run: Callable[[], object]
    is_checked: bool | None = None  # None if it is not a switch


def add_menus(window: QMainWindow, menus: dict[str, list[Command]]) -> dict[str, QAction]:
    actions = {}
    for title, commands in menus.items():
        menu = window.menuBar().addMenu(translated(title))
        for command in commands:
            action = actions[command.text] = menu.addAction(translated(command.text))
            action.setShortcuts([QKeySequence(each) for each in command.shortcut.split(", ")])
            action.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            action.setCheckable(command.is_checked is not None)
            action.setChecked(bool(command.is_checked))
            action.triggered.connect(lambda _=False, run=command.run: run())
    return actions


class Bar(QWidget):
    def __init__(self, opened: OpenLesson, left: list[QAction], right: list[QAction]) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._opened = opened
        self._time = plain_label(style="faint", wraps=False)
        self._time.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 5, 8, 5)
        for widget in [*map(_button, left), self._time, *map(_button, right)]:
            row.addWidget(widget, widget is self._time)
        opened.changed.connect(self._show_time)

    def _show_time(self) -> None:
        live = self._opened.live
        decimals = 3 if self._opened.is_paused else 1
        self._time.setText(
            tr("{seconds} s", seconds=f"{float(live.player.time):.{decimals}f}") if live and live.is_animated else ""
        )


def _button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    return button
