"""A column of text that keeps the reader's place, however the text is laid out again."""

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from runner.app.window.look import theme
from runner.app.window.reading.prose import Markdown

_MEASURE = 68  # A line has room for at most this many letters.
_MARGIN = 24
_SETTLE_MS = 30  # A new text finds its height over several turns of the event loop.
_DWELL_MS = 1500  # The end must be in view this long, or paging through a course would count as reading it.


class Reader(QScrollArea):
    """A place is counted in headings, so it holds in another language and at another width."""

    finished = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # Its coming would change the width.
        self.place: list[float] = []  # It holds how many sections lie above the view, and how many there are.
        self._anchor = ""
        self._settling = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._dwelling = QTimer(self, interval=_DWELL_MS, singleShot=True)
        self._settling.timeout.connect(self._return_to_place)
        self._dwelling.timeout.connect(self._dwelt)
        self.verticalScrollBar().rangeChanged.connect(self._unsettle)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().actionTriggered.connect(self._settling.stop)

    def show_page(self, page: QWidget) -> None:
        self._unsettle()
        self._set_margins(page)
        self.setWidget(page)

    def go_to(self, anchor: str) -> None:
        self._anchor = anchor
        self._unsettle()

    def turn(self, pages: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() * 9 // 10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._unsettle()
        if page := self.widget():
            self._set_margins(page)
        super().resizeEvent(event)

    def showEvent(self, _event: QShowEvent) -> None:
        self._unsettle()

    def _set_margins(self, page: QWidget) -> None:
        measure = _MEASURE * QFontMetrics(theme.reading_font()).horizontalAdvance("n")
        side = max((self.viewport().width() - measure) // 2, _MARGIN)
        page.setContentsMargins(side, 20, side, 24)

    def _unsettle(self) -> None:
        self._settling.start()

    def _sections(self) -> list[int]:
        """Gives the top of each section, and then the foot of the last."""
        page = self.widget()
        texts = [text for text in page.findChildren(Markdown) if text.parent() is page] if page else []
        return [0, *(text.y() + top for text in texts for top in text.heading_tops()), page.height() if page else 1]

    def _place_at(self, height: int) -> list[float]:
        tops = self._sections()
        return [float(np.interp(height, tops, range(len(tops)))), len(tops) - 1]

    def _scrolled(self, value: int) -> None:
        if self.isVisible() and not self._settling.isActive():
            self.place = self._place_at(value)
            self._dwelling.start()

    def _return_to_place(self) -> None:
        if not (self.isVisible() and (page := self.widget())):
            return
        anchor, self._anchor = self._anchor, ""
        for text in page.findChildren(Markdown) if anchor else ():
            if (point := text.place_of(anchor)) is not None:
                self.place = self._place_at(text.mapTo(page, point).y() - 8)
        tops, place = self._sections(), self.place
        above, count = place or (0, 1)
        self.verticalScrollBar().setValue(round(np.interp(above * (len(tops) - 1) / count, range(len(tops)), tops)))
        self.place = place  # A text that is too short for it just now must not make it forgotten.
        self._dwelling.start()

    def _dwelt(self) -> None:
        bar = self.verticalScrollBar()
        if self.isVisible() and bar.maximum() - bar.value() < 5 * self.fontMetrics().lineSpacing():
            self.finished.emit()
