"""The first tab: the title, the text, the controls, the keys and the last message."""

import itertools
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QVBoxLayout, QWidget

from runner.hosts.window.controls import WIDGETS, Button, ControlWidget
from runner.hosts.window.exercise import ExercisePanel
from runner.hosts.window.open_lesson import OpenLesson
from runner.hosts.window.text import Markdown, plain_label
from runner.hosts.window.verdicts import Verdicts
from runner.program.behaviour import Action
from runner.program.program import Program


class LessonTab(QWidget):
    def __init__(self, opened: OpenLesson, verdicts: Verdicts) -> None:
        super().__init__()
        self._opened, self._widgets = opened, list[ControlWidget]()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.message, self.exercise = plain_label(style="message"), ExercisePanel(opened, verdicts)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._scroll)
        layout.addWidget(self.message)
        self.message.hide()
        opened.loaded.connect(self._rebuild)
        opened.changed.connect(self._follow)

    def _rebuild(self) -> None:
        page, live = QWidget(), self._opened.live
        column = QVBoxLayout(page)
        column.setContentsMargins(20, 18, 20, 18)
        column.setSpacing(12)
        column.addWidget(plain_label(live.plan.title if live else self._opened.path.stem, "title"))
        if live is None:
            column.addWidget(plain_label("This lesson has a fault. Mend it and save, and it will open.", "faint"))
        elif live.plan.spec.description:
            column.addWidget(Markdown(live.plan.spec.description, live.plan.path.parent))
        column.addWidget(self.exercise)
        self._widgets = []
        if live:
            self._add_controls(live.program, column)
            _add_keys(live.program, column)
        column.addStretch(1)
        self._scroll.setWidget(page)

    def _add_controls(self, program: Program, column: QVBoxLayout) -> None:
        self._widgets = [WIDGETS[each.kind](each, self._apply) for each in program.controls if each.kind in WIDGETS]
        if self._widgets:
            column.addWidget(plain_label("Controls", "heading"))
        for are_buttons, widgets in itertools.groupby(self._widgets, lambda widget: isinstance(widget, Button)):
            column.addLayout(grid := QGridLayout())
            for number, widget in enumerate(widgets):
                grid.addWidget(widget, *divmod(number, 2 if are_buttons else 1))

    def _apply(self, action: Action, entered: Sequence[float]) -> None:
        self._opened.act(lambda live: live.apply(action, entered))

    def _follow(self) -> None:
        message = ""
        if live := self._opened.live:
            for widget in self._widgets:
                widget.follow(live.player.state.values)
            message = live.player.message or ""
        self.message.setText(message)
        self.message.setVisible(bool(message))


def _add_keys(program: Program, column: QVBoxLayout) -> None:
    if program.keys:
        column.addWidget(plain_label("Keys", "heading"))
        column.addLayout(grid := QGridLayout())
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(4)
        for row, (keys, label) in enumerate(program.key_table):
            grid.addWidget(plain_label(" / ".join(keys), "faint", wraps=len(keys) > 4), row, 0)
            grid.addWidget(plain_label(label), row, 1)
