"""Faults and warnings, in the words that `--validate` uses. It lies under the tabs, so it never moves the picture."""

import os
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit

from runner.app.window.editing.wrapping import wrap_as_code
from runner.app.window.look.theme import code_font
from runner.app.window.look.widgets import set_states
from runner.app.window.running.open_lesson import OpenLesson
from runner.source import bundled
from runner.source.diagnostic import Diagnostic
from runner.source.display import display
from runner.source.language import tr

_MOST_LINES = 8


def worded(diagnostic: Diagnostic, lesson: Path) -> str:
    """Files are named as the lesson names them, without the folder that it lies in."""
    file, home = Path(diagnostic.file).absolute(), lesson.absolute().parent
    text = display(replace(diagnostic, file=str(file.relative_to(home)) if file.is_relative_to(home) else file.name))
    for folder in (home, bundled.SHADERS):
        text = text.replace(f"{folder}{os.sep}", "")
    return text


class Banner(QPlainTextEdit):
    asked_for = Signal(Diagnostic)

    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._by_line = opened, list[Diagnostic]()
        wrap_as_code(self)
        self.setObjectName("banner")
        self.setReadOnly(True)
        self.setToolTip(tr("Click to go to the line."))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.restyle()
        opened.diagnosed.connect(self._show)

    def restyle(self) -> None:
        self.setFont(code_font())
        self._show()

    def _show(self) -> None:
        diagnostics = sorted(self._opened.diagnostics, key=lambda each: each.severity)
        shown = {worded(each, self._opened.path): each for each in diagnostics}
        self._by_line = [each for text, each in shown.items() for _ in range(text.count("\n") + 2)]
        self.setPlainText("\n\n".join(shown))
        set_states(self, failed=any(each.severity == "error" for each in diagnostics))
        self.setVisible(bool(diagnostics))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        font, room = self.fontMetrics(), max(self.width() - 70, 1)
        lines = sum(font.horizontalAdvance(line) // room + 1 for line in self.toPlainText().split("\n"))
        self.setFixedHeight(min(lines, _MOST_LINES) * font.lineSpacing() + 30)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._by_line and not self.textCursor().hasSelection():
            self.asked_for.emit(self._by_line[self.textCursor().blockNumber()])
