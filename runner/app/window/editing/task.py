"""An exercise's task and hints. They stand above the editor, so that they can be read while one types."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from runner.app.window.look.widgets import plain_label, scroll_area
from runner.app.window.reading.prose import Markdown
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.storage.own_copies import is_bundled
from runner.app.window.storage.progress import Progress
from runner.source.language import tr

_MOST_SHARE = 0.4  # The task takes at most this share of the tab's height.


def file_to_change(live: LiveLesson, sources: list[Path]) -> Path:
    """Gives the first shader that the task names, or else one that differs from the solution's, or else the lesson."""
    named = [file for file in sources[1:] if file.name in live.wording.task]
    wanted = {shader.code for shader in live.solution.shaders} if live.solution else None
    differing = [
        shader.file
        for shader in live.plan.shaders
        if wanted and shader.code not in wanted and shader.file in sources[1:] and shader.file
        if not is_bundled(shader.file) or shader.file.parent == live.plan.path.parent
    ]
    return [*named, *differing, sources[0]][0]


class TaskPanel(QWidget):
    link_followed = Signal(object)

    def __init__(self, opened: OpenLesson, progress: Progress) -> None:
        super().__init__()
        self._opened, self._progress = opened, progress
        self._shown: object = None
        self.setObjectName("task")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._title, self.hint_button, self._area = plain_label(style="subtitle"), QPushButton(), scroll_area()
        column, head = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(16, 10, 10, 4)
        head.addWidget(self._title, 1)
        head.addWidget(self.hint_button)
        column.addLayout(head)
        column.addWidget(self._area)
        self.hide()
        self.hint_button.clicked.connect(self._next_hint)
        opened.loaded.connect(self.rebuild)

    def _next_hint(self) -> None:
        self._progress.note(self._opened.path, hints_shown=self._progress.of(self._opened.path).hints_shown + 1)
        self.rebuild()
        bar = self._area.verticalScrollBar()
        QTimer.singleShot(50, self, lambda: bar.setValue(bar.maximum()))  # The new hint must find its height first.

    def restyle(self) -> None:
        self._shown = None
        self.rebuild()

    def rebuild(self) -> None:
        live, path = self._opened.lesson, self._opened.path
        wording = live.wording if live and live.plan.spec.exercise else None
        self.setVisible(bool(wording))
        if not wording:
            return
        count = self._progress.of(path).hints_shown
        if (shown := (wording.title, wording.task, wording.hints, count)) == self._shown:
            return
        self._shown, column = shown, QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 0, 6, 0)
        column.addWidget(Markdown(wording.task, path.parent, on_link=self.link_followed.emit))
        for number, hint in enumerate(wording.hints[:count], 1):
            column.addLayout(row := QHBoxLayout())
            label = plain_label(tr("Hint {number}", number=number), "heading", wraps=False)
            label.setContentsMargins(0, 6, 0, 0)
            row.addWidget(label, 0, Qt.AlignmentFlag.AlignTop)
            row.addWidget(Markdown(hint, path.parent, on_link=self.link_followed.emit), 1)
        page.installEventFilter(self)
        self._area.setWidget(page)
        self._title.setText(wording.title)
        self.hint_button.setText(tr("Show hint {shown} of {count}", shown=count + 1, count=len(wording.hints)))
        self.hint_button.setVisible(count < len(wording.hints))
        self.fit()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        return False

    def fit(self) -> None:
        if (page := self._area.widget()) and (tab := self.parentWidget()):
            self._area.setFixedHeight(min(page.minimumSizeHint().height(), round(tab.height() * _MOST_SHARE)))
