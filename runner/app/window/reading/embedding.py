"""Markdown with widgets in it. Each lies over a blank picture of its own size, which holds its place in the text."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeVar, cast

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QAbstractSlider, QWidget

from runner.app.window.reading.prose import Markdown
from runner.assets.texts.markdown import Link

W = TypeVar("W", bound=QWidget)


class Embedding(Markdown):
    def __init__(self, text: str, home: Path, article: Path, on_link: Callable[[Link], None]) -> None:
        self._widgets: dict[Hashable, QWidget] = {}
        self._slots: list[QWidget] = []
        self._cursors: dict[QWidget, QTextCursor] = {}
        super().__init__(text, home, article, on_link)
        self._placing = QTimer(self, interval=0, singleShot=True)
        self._placing.timeout.connect(self._place_widgets)
        self.document().documentLayout().documentSizeChanged.connect(lambda: self._placing.start())

    def widget(self, key: Hashable, make: Callable[[], W]) -> W:
        """It outlasts the text's being laid out again, so it keeps its state and the focus."""
        if key not in self._widgets:
            self._widgets[key] = made = make()
            made.setParent(self.viewport())
            made.setCursor(Qt.CursorShape.ArrowCursor)
            for slider in made.findChildren(QAbstractSlider):
                slider.installEventFilter(self)
        return cast(W, self._widgets[key])

    def drop(self, key: Hashable) -> None:
        if widget := self._widgets.pop(key, None):
            self._cursors.pop(widget, None)
            widget.hide()
            widget.deleteLater()

    def slot(self, widget: QWidget, size: QSize | None = None) -> str:
        """Gives the HTML that holds the widget's place."""
        widget.ensurePolished()
        widget.resize(size or widget.sizeHint().boundedTo(QSize(max(self.room, 1), 1000)))
        self._slots.append(widget)
        size, name = widget.size(), f"widget:{len(self._slots) - 1}"
        return f'<img src="{name}" width="{size.width()}" height="{size.height()}" style="vertical-align: middle">'

    def grow(self, widget: QWidget) -> None:
        """A place never shrinks, so that a number that keeps changing does not keep moving the words after it."""
        size = widget.sizeHint().expandedTo(widget.size())
        if size != widget.size() and (cursor := self._cursors.get(widget)):
            widget.resize(size)
            picture = cursor.charFormat().toImageFormat()
            picture.setWidth(size.width())
            picture.setHeight(size.height())
            cursor.setCharFormat(picture)
            self._place_widgets()

    def fill(self, room: int) -> None:
        self._slots, self._cursors = [], {}
        super().fill(room)
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        cursor = QTextCursor(self.document())
        while not (cursor := self.document().find("\ufffc", cursor)).isNull():
            if (name := QUrl(cursor.charFormat().toImageFormat().name())).scheme() == "widget":
                self.document().addResource(QTextDocument.ResourceType.ImageResource, name, blank)
                self._cursors[self._slots[int(name.path())]] = QTextCursor(cursor)
        for widget in self._widgets.values():
            widget.setVisible(widget in self._cursors)
        self._place_widgets()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_widgets()

    def _place_widgets(self) -> None:
        font = self.fontMetrics()
        for widget, selection in self._cursors.items():
            cursor = QTextCursor(self.document())
            cursor.setPosition(selection.selectionStart())
            corner = self.cursorRect(cursor).topLeft()
            line = cursor.block().layout().lineForTextPosition(cursor.positionInBlock())
            if line.isValid():  # Qt sets a picture a little low, which would take a short widget's words off the line.
                is_short = widget.height() < 2.5 * font.height()
                middle = (font.ascent() - font.descent()) / 2 if is_short else font.xHeight() / 4
                widget.move(corner.x(), round(corner.y() + line.ascent() - middle - widget.height() / 2))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A wheel that is scrolling the article must not move a slider that passes under it."""
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QAbstractSlider):
            event.ignore()
            return True
        return super().eventFilter(watched, event)
