"""Showing a lesson's plain words. They never become markup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget


def plain_label(text: str = "", style: str = "", wraps: bool = True) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setObjectName(style)
    label.setWordWrap(wraps)
    if wraps:
        label.setMinimumWidth(1)  # A long word must not widen the panel.
    return label


def button_text(text: str) -> str:
    return text.replace("&", "&&")


def replace_text(view: QPlainTextEdit, text: str) -> None:
    """Replaces the text without losing the reader's place."""
    places = {bar: bar.value() for bar in (view.verticalScrollBar(), view.horizontalScrollBar())}
    view.setPlainText(text)
    for bar, place in places.items():
        bar.setValue(place)


def restyle(widget: QWidget, **properties: bool) -> None:
    for name, value in properties.items():
        widget.setProperty(name, value)
    widget.style().polish(widget)
