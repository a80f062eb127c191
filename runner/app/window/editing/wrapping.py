"""Wraps long lines of code so that the rest of a line never looks less deeply indented than its start."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QTextBlock, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout, QPlainTextEdit

from runner.app.window.look.widgets import hanging_indent

_LONGEST_LINE = 5000


def wrap_unless_too_long(view: QPlainTextEdit, text: str) -> None:
    """Qt's time to wrap a line grows with the square of its length, so a text with a huge one scrolls sideways."""
    is_too_long = max(map(len, text.split("\n"))) > _LONGEST_LINE
    view.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap if is_too_long else QPlainTextEdit.LineWrapMode.WidgetWidth)


def wrap_as_code(view: QPlainTextEdit) -> None:
    document = QTextDocument(view)
    document.setDocumentLayout(_HangingLayout(document))
    view.setDocument(document)


class _HangingLayout(QPlainTextDocumentLayout):
    """Qt's plain layout ignores a block's margins, so a block that it has wrapped is laid out again here."""

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        box = super().blockBoundingRect(block)
        layout = block.layout()
        if not block.isValid() or layout.lineCount() < 2 or layout.lineAt(1).x() > layout.lineAt(0).x():
            return box
        left, width, count = layout.lineAt(0).x(), layout.lineAt(0).width(), layout.lineCount()
        indent = max(hanging_indent(block.text(), QFontMetricsF(self.document().defaultFont()), width), 1)
        top = 0.0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            shift = indent if top else 0
            line.setLeadingIncluded(True)
            line.setLineWidth(width - shift)
            line.setPosition(QPointF(left + shift, top))
            top += line.height()
        layout.endLayout()
        block.setLineCount(layout.lineCount())
        if layout.lineCount() != count:
            self.documentSizeChanged.emit(self.documentSize())
        return super().blockBoundingRect(block)
