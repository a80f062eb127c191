"""The area that holds the canvas, and beside it an exercise's target."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from runner.app.window.look.pictures import as_image
from runner.app.window.look.widgets import plain_label
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.canvas import Canvas
from runner.app.window.stage.moment_chooser import MomentChooser
from runner.source import limits
from runner.source.language import tr, translated
from runner.source.messages import Message

_MARGIN, _CAPTION = 10, 28
_STACKING = 0.8  # Pictures are easier to compare side by side, so they are stacked only if that makes them much larger.


def room_for(size: tuple[int, int], is_exercise: bool, is_stacked: bool = False) -> QSize:
    across, down = 1 + (is_exercise and not is_stacked), 1 + is_stacked
    return QSize(
        across * (size[0] + _MARGIN) + _MARGIN, down * (size[1] + (_CAPTION if is_exercise else _MARGIN)) + _MARGIN
    )


class CanvasArea(QWidget):
    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self.setObjectName("well")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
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
        opened.outdated.connect(self._show_target)  # Both are then shown in one frame.
        self.difference.toggled.connect(self._show_target)
        self.moments.changed.connect(self._show_target)

    def height_for(self, width: int, most: int) -> int:
        """Says how much of that height the pictures can use."""
        return min(self._fitted(QSize(width, most))[2].height(), most)

    def _fitted(self, whole: QSize) -> tuple[QSize, bool, QSize]:
        """Gives a picture's size, whether the target lies under it, and the room that all of it takes."""
        live, ways = self._opened.live, []
        is_exercise = bool(live and live.has_target)
        for is_stacked in (False, True)[: 1 + is_exercise]:
            spare = whole - room_for((0, 0), is_exercise, is_stacked)
            room = QSize(spare.width() // (1 + is_exercise - is_stacked), spare.height() // (1 + is_stacked))
            room = room.boundedTo(QSize(*[limits.CANVAS_SIDE // 2] * 2)).expandedTo(QSize(1, 1))
            size = self._canvas_size(live, room) if live else room
            ways.append((size, is_stacked, room_for((size.width(), size.height()), is_exercise, is_stacked)))
        return max(ways, key=lambda way: way[0].width() * (_STACKING if way[1] else 1))

    def arrange(self) -> None:
        live = self._opened.live
        is_exercise = bool(live and live.has_target)
        size, is_stacked, needed = self._fitted(self.size())
        left = (self.width() - needed.width()) // 2 + _MARGIN
        top = (self.height() - needed.height()) // 2 + (_CAPTION if is_exercise else _MARGIN)
        yours = QRect(left, top, size.width(), size.height())
        step = (0, size.height() + _CAPTION) if is_stacked else (size.width() + _MARGIN, 0)
        panes = [yours, yours.translated(*step)]
        for widget, caption, pane in zip([self.canvas.widget, self.target], self._captions, panes, strict=True):
            widget.setGeometry(pane)
            caption.setGeometry(pane.x(), pane.y() - _CAPTION, caption.sizeHint().width(), _CAPTION)
        width = self.difference.sizeHint().width()
        self.difference.setGeometry(panes[1].right() - width + 1, panes[1].y() - _CAPTION, width, _CAPTION)
        self._arrange_moments(panes[0], panes[1])
        for widget in self._beside:
            widget.setVisible(is_exercise)
        self.canvas.fit_lesson()
        self._show_target()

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
        image = as_image(picture)
        image.setDevicePixelRatio(image.width() / max(self.target.width(), 1))
        self.target.setPixmap(QPixmap.fromImage(image))
