"""The first tab: the title, the text, the controls, the keys and the last message."""

import itertools

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QVBoxLayout, QWidget

from runner.plan.controls import Action
from runner.plan.plan import Plan
from runner.window.controls import WIDGETS, Button, ControlWidget
from runner.window.desk import Desk
from runner.window.exercise import ExercisePanel
from runner.window.text import Markdown, plain_label
from runner.window.verdicts import Verdicts


class LessonTab(QWidget):
    def __init__(self, desk: Desk, verdicts: Verdicts) -> None:
        super().__init__()
        self._desk, self._widgets = desk, list[ControlWidget]()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.message, self.exercise = plain_label(style="message"), ExercisePanel(desk, verdicts)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._scroll)
        layout.addWidget(self.message)
        self.message.hide()
        desk.loaded.connect(self._rebuild)
        desk.changed.connect(self._follow)

    def _rebuild(self) -> None:
        page, running = QWidget(), self._desk.running
        column = QVBoxLayout(page)
        column.setContentsMargins(20, 18, 20, 18)
        column.setSpacing(12)
        column.addWidget(plain_label(running.plan.title if running else self._desk.path.stem, "title"))
        if running is None:
            column.addWidget(plain_label("This lesson has a fault. Mend it and save, and it will open.", "faint"))
        elif running.plan.spec.description:
            column.addWidget(Markdown(running.plan.spec.description, running.plan.path.parent))
        column.addWidget(self.exercise)
        self._widgets = []
        if running:
            self._add_controls(running.plan, column)
            _add_keys(running.plan, column)
        column.addStretch(1)
        self._scroll.setWidget(page)

    def _add_controls(self, plan: Plan, column: QVBoxLayout) -> None:
        self._widgets = [
            WIDGETS[type(each.spec)](each, self._apply) for each in plan.controls if type(each.spec) in WIDGETS
        ]
        if self._widgets:
            column.addWidget(plain_label("Controls", "heading"))
        for are_buttons, widgets in itertools.groupby(self._widgets, lambda widget: isinstance(widget, Button)):
            column.addLayout(grid := QGridLayout())
            for number, widget in enumerate(widgets):
                grid.addWidget(widget, *divmod(number, 2 if are_buttons else 1))

    def _apply(self, action: Action) -> None:
        self._desk.act(lambda running: running.apply(action))

    def _follow(self) -> None:
        message = ""
        if running := self._desk.running:
            for widget in self._widgets:
                widget.follow(running.player.state.values)
            message = running.player.state.message or ""
        self.message.setText(message)
        self.message.setVisible(bool(message))


def _add_keys(plan: Plan, column: QVBoxLayout) -> None:
    if plan.keys:
        column.addWidget(plain_label("Keys", "heading"))
        column.addLayout(grid := QGridLayout())
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(4)
        for row, control in enumerate(control for control in plan.controls if control.keys):
            grid.addWidget(plain_label(" / ".join(control.keys), "faint", wraps=False), row, 0)
            grid.addWidget(plain_label(control.label), row, 1)
