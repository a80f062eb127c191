"""A figure is a picture in the text. A click gives it the canvas, where it runs with its controls."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from runner.app.window.look import theme
from runner.app.window.look.pictures import as_image
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.variations import VariantLesson, Variations
from runner.source.language import tr
from runner.spec.articles import Figure

HEIGHT = 280
_DELAY_MS = 40  # The text is shown first, and a figure that is only scrolled past is never made.


class FigurePicture(QAbstractButton):
    def __init__(self, spec: Figure, name: str, opened: OpenLesson, variations: Variations) -> None:
        super().__init__()
        self._spec, self._opened, self._variations = spec, opened, variations
        self.image, self._is_stale, self._was_running = QImage(), True, False
        self._due = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._due.timeout.connect(self._draw)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._switch)
        opened.shown.connect(self._follow)
        opened.loaded.connect(self._outdate)
        variations.readied.connect(self.update)

    @property
    def is_running(self) -> bool:
        return self._opened.live is not None and self._opened.live is self._variations.made(self._spec)

    def run(self) -> VariantLesson | None:
        if (live := self._variations.of(self._spec)) and not self.is_running:
            self._opened.vary(live)
        return live

    def _switch(self) -> None:
        if self.is_running:
            self._opened.vary(None)
        else:
            self.run()

    def _follow(self) -> None:
        if self._was_running != self.is_running:
            self._was_running = self.is_running
            self._is_stale |= not self.is_running  # It is shown as the reader left it.
            self.update()

    def _outdate(self) -> None:
        self._is_stale = True
        self.update()

    def _draw(self) -> None:
        if self.visibleRegion().isEmpty():
            return
        if live := self._variations.of(self._spec):
            self._is_stale = False
            self._opened.look(lambda _: self._take_picture(live))
        elif self._spec.place.line in self._variations.faults:
            self._is_stale, self.image = False, QImage()
        else:
            return
        self.update()

    def _take_picture(self, live: VariantLesson) -> None:
        live.make_current()
        if not self.is_running and not live.program.accumulates:  # Its own size is the one that its labels suit.
            live.player.fit(live.program.size, self.devicePixelRatioF())
        self.image = as_image(live.graphics.view(live.player.state, live.view, live.wording.words.template))
        self._opened.outdated.emit()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._is_stale and not self._due.isActive():
            self._due.start()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.image.isNull():
                painter.fillRect(self.rect(), QColor(theme.colours["field"]))
                fault = self._variations.faults.get(self._spec.place.line)
                words = tr("This figure cannot be drawn: {reason}", reason=fault) if fault else ""
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, words)
                return
            box, ratio = QRect(), self.devicePixelRatioF()
            box.setSize(self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
            box.moveCenter(self.rect().center())
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(box, self.image.scaled(box.size() * ratio, Qt.AspectRatioMode.IgnoreAspectRatio, smooth))
            if self.is_running or self.hasFocus() or self.underMouse():
                painter.setPen(QPen(QColor(theme.colours["accent"]), 3))
                painter.drawRect(box.adjusted(1, 1, -1, -1))
            self._paint_badge(painter, box)

    def _paint_badge(self, painter: QPainter, picture: QRect) -> None:
        words = tr("On the canvas") if self.is_running else tr("▶ Run")
        badge = QRect(picture.topLeft(), painter.fontMetrics().size(0, words) + QSize(16, 6))
        badge.moveBottomRight(picture.adjusted(0, 0, -6, -6).bottomRight())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.colours["accent"]))
        painter.drawRoundedRect(badge, 5, 5)
        painter.setPen(QColor(theme.colours["on_accent"]))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, words)
