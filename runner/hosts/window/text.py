"""Showing a lesson's words. They never become markup, and load nothing from outside its folder."""

import os
from pathlib import Path

from PySide6.QtCore import QSizeF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QFrame, QLabel, QPlainTextEdit, QTextBrowser, QWidget

from runner.hosts.window.theme import code_font
from runner.source.files import is_inside

_WIDEST_IMAGE = 320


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
    """Without losing the reader's place."""
    position = view.verticalScrollBar().value()
    view.setPlainText(text)
    view.verticalScrollBar().setValue(position)


def restyle(widget: QWidget, **properties: bool) -> None:
    for name, value in properties.items():
        widget.setProperty(name, value)
    widget.style().polish(widget)


class _Document(QTextDocument):
    def __init__(self, folder: Path, parent: QWidget) -> None:
        super().__init__(parent)
        self._folder = folder

    def loadResource(self, _type: int, name: QUrl | str) -> QImage:
        url, image = QUrl(name), QImage()
        if url.isRelative() and not url.host() and "\0" not in url.path():
            path = self._folder / url.path()
            if is_inside(path, self._folder) and os.path.isfile(path):
                image.load(str(path))
        if image.isNull():  # Given nothing, Qt would go and look for the file itself.
            image = QImage(16, 16, QImage.Format.Format_RGB32)
            image.fill(Qt.GlobalColor.gray)
        image.setDevicePixelRatio(max(image.width() / _WIDEST_IMAGE, 1))
        return image


class Markdown(QTextBrowser):
    """As tall as its text."""

    def __init__(self, text: str, folder: Path) -> None:
        super().__init__()
        document = _Document(folder, self)
        document.setDocumentMargin(0)
        document.setIndentWidth(20)
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(text, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        _loosen(document)
        self.setDocument(document)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setOpenLinks(False)
        self.anchorClicked.connect(_open_in_browser)
        document.documentLayout().documentSizeChanged.connect(self._fit)

    def _fit(self, size: QSizeF) -> None:
        self.setFixedHeight(int(size.height()) + 2)


def _loosen(document: QTextDocument) -> None:
    """Qt sets lines tightly, and code in a font of another size."""
    block, code = document.begin(), []
    while block.isValid():
        spacing = block.blockFormat()
        spacing.setLineHeight(4, spacing.LineHeightTypes.LineDistanceHeight.value)
        QTextCursor(block).setBlockFormat(spacing)
        code += [(block.position(), part) for part in block.textFormats() if part.format.fontFixedPitch()]
        block = block.next()
    for position, part in code:
        cursor, style = QTextCursor(document), part.format
        cursor.setPosition(position + part.start)
        cursor.setPosition(position + part.start + part.length, QTextCursor.MoveMode.KeepAnchor)
        style.setFont(code_font())
        cursor.setCharFormat(style)


def _open_in_browser(url: QUrl) -> None:
    if url.scheme() in ("http", "https"):
        QDesktopServices.openUrl(url)
