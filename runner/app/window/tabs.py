"""The tabs that one reads and works in, and which of them a lesson opens at."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QWidget

from runner.app.window.editing.source_tab import SourceTab
from runner.app.window.look.widgets import action_button
from runner.app.window.menus import Command
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.storage.own_copies import home_of
from runner.app.window.storage.preferences import recall, remember
from runner.app.window.tracing.panel import TracePanel
from runner.source.language import translated


class Tabs(QTabWidget):
    def __init__(self, opened: OpenLesson, panels: dict[str, QWidget]) -> None:
        """Each panel gets a tab and a shortcut, and its `restyle` is called when the look changes."""
        super().__init__(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)  # No tab may be hidden.
        self._opened, self._panels, self._is_arriving = opened, panels, False
        for title, panel in panels.items():
            self.addTab(panel, translated(title))
        opened.begun.connect(self._await_lesson)
        opened.tried.connect(self._arrive)
        self.currentChanged.connect(self._stay)

    def commands(self) -> list[Command]:
        return [
            Command(title, f"Ctrl+{number}", partial(self.show_panel, panel))
            for number, (title, panel) in enumerate(self._panels.items(), 1)
        ]

    def put_in_corner(self, corner: Qt.Corner, signs: dict[QAction, str]) -> None:
        """Each action gets a button, which shows its sign or, if that is empty, its text."""
        row = QHBoxLayout(buttons := QWidget())
        row.setContentsMargins(4, 3, 4, 3)
        row.setSpacing(0)
        for action, sign in signs.items():
            action.setIconText(sign)
            row.addWidget(action_button(action))
        self.setCornerWidget(buttons, corner)

    def show_panel(self, panel: QWidget) -> None:
        self.setCurrentWidget(panel)
        panel.setFocus()

    def restyle(self) -> None:
        for panel in self._panels.values():
            if restyle := getattr(panel, "restyle", None):
                restyle()

    def remember_choice(self) -> None:
        if self._opened.lesson:
            remember("tab", self.currentIndex(), home_of(self._opened.path))

    def recall_choice(self) -> None:
        if (tab := recall("tab", home_of(self._opened.path))) is not None:
            self.setCurrentIndex(tab)
            self._stay()

    def _await_lesson(self) -> None:
        self._is_arriving = True

    def _stay(self) -> None:
        """A tab that was chosen while the lesson was still on its way stays chosen."""
        self._is_arriving = False

    def _arrive(self) -> None:
        """An exercise opens at its task, unless there is an article to read first. Other lessons open to be read."""
        if self._is_arriving and (live := self._opened.lesson):
            if live.plan.spec.exercise and not (live.wording.article or live.wording.description):
                self.setCurrentWidget(next(each for each in self._panels.values() if isinstance(each, SourceTab)))
            elif isinstance(self.currentWidget(), SourceTab | TracePanel):  # Trace would take the lesson's pointer.
                self.setCurrentIndex(0)
        self._is_arriving = False
