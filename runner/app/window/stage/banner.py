"""Faults and warnings, under the canvas, in the words that `--validate` uses."""

from PySide6.QtWidgets import QPlainTextEdit

from runner.app.window.look.text import restyle
from runner.app.window.look.theme import code_font
from runner.app.window.running.open_lesson import OpenLesson
from runner.source.display import display

_MOST_LINES = 9


class Banner(QPlainTextEdit):
    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened = opened
        self.setObjectName("banner")
        self.setReadOnly(True)
        self.setFont(code_font())
        self.hide()
        opened.diagnosed.connect(self._show)

    def _show(self) -> None:
        diagnostics = sorted(self._opened.diagnostics, key=lambda each: each.severity)
        text = "\n\n".join(map(display, diagnostics))
        self.setPlainText(text)
        restyle(self, failed=any(each.severity == "error" for each in diagnostics))
        self.setFixedHeight(min(text.count("\n") + 3, _MOST_LINES) * self.fontMetrics().lineSpacing() + 16)
        self.setVisible(bool(diagnostics))
