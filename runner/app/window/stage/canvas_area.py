"""The area that holds the canvas, and beside it an exercise's target."""

import numpy as np
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from runner.app.window.look.text import plain_label
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.canvas import Canvas
from runner.app.window.stage.moment_chooser import MomentChooser
from runner.source import limits
from runner.source.language import tr, translated
from runner.source.messages import Message

_MARGIN, _CAPTION = 16, 28


def room_for(size: tuple[int, int], is_exercise: bool) -> QSize:
    panes = 1 + is_exercise
    return QSize(panes * (size[0] + _MARGIN) + _MARGIN, size[1] + 2 * _MARGIN + is_exercise * _CAPTION)


class CanvasArea(QWidget):
    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self.setObjectName("well")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setMinimumSize(160, 150)
        self.keeps_lesson_size = False
        self._opened, self.canvas = opened, Canvas(opened)
        self.target, self.difference = QLabel(), QCheckBox(tr("Difference"))
        self._captions = [
            plain_label(translated(text), "faint", wraps=False) for text in (Message("Yours"), Message("Target"))
        ]
        self._beside = [self.target, self.difference, *self._captions]
        self.moments = MomentChooser(opened)
        for widget in [self.canvas.widget, *self._beside, self.moments.list, self.moments.back]:
            widget.setParent(self)
        opened.ready.connect(self.arrange)
        opened.outdated.connect(self._show_target)  # Both are then shown in one frame.
        opened.ready.connect(self._show_target)
        self.difference.toggled.connect(self._show_target)
        self.moments.changed.connect(self._show_target)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        live = self._opened.live
        is_exercise = bool(live and live.has_target)
        spare = self.size() - room_for((0, 0), is_exercise)
        room = QSize(spare.width() // (1 + is_exercise), spare.height()).boundedTo(
            QSize(*[limits.CANVAS_SIDE // 2] * 2)
        )
        size = self._canvas_size(live, room.expandedTo(QSize(1, 1))) if live else room
        needed = room_for((size.width(), size.height()), is_exercise)
        left = (self.width() - needed.width()) // 2 + _MARGIN
        top = (self.height() - needed.height()) // 2 + _MARGIN
        panes = [
            QRect(left + pane * (size.width() + _MARGIN), top + is_exercise * _CAPTION, size.width(), size.height())
            for pane in (0, 1)
        ]
        for widget, caption, pane in zip([self.canvas.widget, self.target], self._captions, panes, strict=True):
            widget.setGeometry(pane)
            caption.setGeometry(pane.x(), top, 60, _CAPTION)
        width = self.difference.sizeHint().width()
        self.difference.setGeometry(panes[1].right() - width + 1, top, width, _CAPTION)
        self._arrange_moments(panes[0], panes[1])
        for widget in self._beside:
            widget.setVisible(is_exercise)
        self.canvas.fit_lesson()

    def _arrange_moments(self, yours: QRect, target: QRect) -> None:
        """The list lies above the learner's picture, and the way back on the faded target."""
        self.moments.list.setGeometry(yours.x() + 60, yours.y() - _CAPTION, max(yours.width() - 60, 0), _CAPTION - 2)
        back = QRect(target.topLeft(), self.moments.back.sizeHint().boundedTo(target.size()))
        back.moveCenter(target.center())
        self.moments.back.setGeometry(back)

    def _canvas_size(self, live: LiveLesson, room: QSize) -> QSize:
        own = QSize(*live.program.size)
        if self.keeps_lesson_size and own.boundedTo(room) == own:
            return own
        fitted = own.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        # A wider canvas shows more of the scene, but a taller one would cut off its sides.
        return QSize(room.width(), fitted.height()) if live.program.follows_size and not live.has_target else fitted

    def _show_target(self) -> None:
        if self._opened.live and self._opened.live.has_target:
            self._opened.look(self._paint_target)

    def _paint_target(self, live: LiveLesson) -> None:
        live.make_current()
        if live.stills and not live.is_at_the_still:
            picture = live.target_picture() // 6
        else:
            picture = live.difference() if self.difference.isChecked() else live.target_picture()
        rows = np.ascontiguousarray(picture)
        image = QImage(rows.data, rows.shape[1], rows.shape[0], rows.strides[0], QImage.Format.Format_RGB888)
        image.setDevicePixelRatio(image.width() / max(self.target.width(), 1))
        self.target.setPixmap(QPixmap.fromImage(image))
