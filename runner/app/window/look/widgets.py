"""Small widgets, and ways to put text in them. A lesson's plain words never become markup."""

import re
from html import escape
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFontMetricsF, QTextCursor
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QScrollArea, QToolButton, QWidget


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


def plain_tip(text: str) -> str:
    """Qt guesses whether a tool tip is markup, so it is always given markup."""
    return f'<p style="white-space: pre">{escape(text)}</p>'


def action_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    return button


def scroll_area(content: QWidget | None = None) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    if content:
        area.setWidget(content)
    return area


def hanging_indent(line: str, font: QFontMetricsF, width: float) -> float:
    """The rest of a wrapped line of code starts well inside its first word, and any dashes before that."""
    margin = len(line) - len(re.sub(r"^[ \t]*([-+] +)*", "", line))
    return min(font.horizontalAdvance(" " * (len(line[:margin].expandtabs()) + 4)), width * 0.7)


def units(text: str) -> int:
    """Gives a text's length as Qt counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le", "replace")) // 2


def replace_text(view: QPlainTextEdit, text: str) -> None:
    """Changes only the characters that differ, so the reader's place and selection stay as numbers change."""
    old, new = view.toPlainText().split("\n"), text.split("\n")
    if len(old) != len(new):
        place = view.verticalScrollBar().value()
        view.setPlainText(text)
        view.verticalScrollBar().setValue(place)
        return
    cursor = QTextCursor(view.document())
    cursor.beginEditBlock()
    for number, (before, after) in enumerate(zip(old, new, strict=True)):
        if before != after:
            same = next(at for at, (one, other) in enumerate(zip_longest(before, after)) if one != other)
            block = view.document().findBlockByNumber(number)
            cursor.setPosition(block.position() + units(before[:same]))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(after[same:])
    cursor.endEditBlock()


def set_states(widget: QWidget, **properties: bool) -> None:
    """Sets properties that the theme's style sheet selects by, and has the widget styled again."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    widget.style().polish(widget)
