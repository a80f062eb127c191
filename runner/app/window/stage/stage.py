"""Shares the stage among the picture, the verdict, the last message, the controls and the bar.

Each gets room for what it may come to show, so nothing that appears later moves the picture.
"""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QToolButton, QWidget

from runner.app.window.look.widgets import action_button, plain_label, scroll_area
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.verdicts import Verdicts
from runner.app.window.stage.canvas_area import CanvasArea
from runner.app.window.stage.control_panel import ControlPanel
from runner.app.window.stage.key_pointer import KeyPointer
from runner.app.window.stage.verdict import VerdictBar
from runner.source.language import tr

_SHELF_SHARE = 0.5  # The controls get at most this share of the height, unless the picture has no use for the rest.
_LYING = 1.7  # A stage that is this much wider than high has its controls beside the picture.
_VERDICT_LINES = 6


class Stage(QWidget):
    def __init__(self, opened: OpenLesson, verdicts: Verdicts) -> None:
        super().__init__()
        self._opened = opened
        self.area, self.controls = CanvasArea(opened), ControlPanel(opened)
        self.verdict, self.message = VerdictBar(opened, verdicts), plain_label(style="message")
        self.pointer = KeyPointer(self.area.canvas, opened)
        self.bar = _Bar(opened)
        self._verdict_room, self._message_room = scroll_area(self.verdict), scroll_area(self.message)
        for widget in (self.area, self._verdict_room, self._message_room, self.controls, self.bar):
            widget.setParent(self)
        for room in (self._verdict_room, self._message_room):
            room.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.canvas.widget.setAccessibleName(tr("Picture"))
        self.setMinimumSize(280, 220)
        self.pointer.used.connect(self.bar.explain_keys)
        opened.ready.connect(self.arrange)
        opened.changed.connect(self._show_message)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        live, line = self._opened.live, self.fontMetrics().lineSpacing()
        width, height = self.width(), self.height() - self.bar.sizeHint().height()
        is_lying = width > _LYING * height
        shelf_width = width * 2 // 5 if is_lying else width
        has_messages = bool(live and any(handler.message is not None for handler in live.program.handlers))
        verdict = (_VERDICT_LINES * line + 20) * bool(live and live.plan.spec.exercise)
        message, controls = (line + 20) * has_messages, self.controls.fit(shelf_width)
        if not (needed := verdict + message + controls):
            shelf = QRect(0, height, width, 0)
        elif is_lying:
            shelf = QRect(width - shelf_width, 0, shelf_width, height)
        else:
            top = self.area.height_for(width, height - min(needed, round(height * _SHELF_SHARE)))
            shelf = QRect(0, top, width, height - top)
        self.area.setGeometry(0, 0, *((shelf.left(), height) if is_lying and needed else (width, shelf.top())))
        self.bar.setGeometry(0, height, width, self.height() - height)
        spare = shelf.height() - needed
        if verdict:
            verdict = max(verdict + min(spare, 8 * line), min(verdict, shelf.height() // 2))
        elif message:
            message += min(max(spare, 0), line)
        top, rest = shelf.top(), shelf.height() - verdict - message
        for widget, share in ((self._verdict_room, verdict), (self._message_room, message), (self.controls, rest)):
            widget.setGeometry(shelf.left(), top, shelf.width(), max(share, 0))
            widget.setVisible(share > 0)
            top += share
        self.area.arrange()

    def _show_message(self) -> None:
        live = self._opened.live
        self.message.setText(live.player.notice.text(live.wording.words.template) if live else "")
        self.message.setVisible(bool(self.message.text()))


class _Bar(QWidget):
    """It holds the clock's buttons, and a word on what the picture is."""

    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._opened, self._explains_keys = opened, False
        self.status = plain_label(style="status")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.edited, self.back = QToolButton(), QPushButton(tr("Back to the lesson"))
        self.edited.setObjectName("edited")
        self.edited.setText(tr("✎ Edited"))
        self.back.setObjectName("back")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(8, 5, 8, 5)
        for widget in (self.status, self.edited, self.back):
            self._row.addWidget(widget, widget is self.status)
        self.back.clicked.connect(lambda: opened.vary(None))
        for signal in (opened.changed, opened.diagnosed):
            signal.connect(self._follow)

    def add(self, actions: list[QAction]) -> None:
        for at, action in enumerate(actions):
            self._row.insertWidget(at, action_button(action))

    def explain_keys(self, is_wanted: bool) -> None:
        self._explains_keys = is_wanted
        self._follow()

    def _follow(self) -> None:
        live, text = self._opened.live, ""
        if live and self._explains_keys and live.keys.isdisjoint(("Left", "Right", "Up", "Down")):
            text = tr("Arrows point, Shift+arrows drag, Enter clicks.")
        elif live and self._explains_keys:
            text = tr("Alt+arrows point, and with Shift they drag.")
        elif live and live.is_animated:
            text = tr(
                "{seconds} s", seconds=format(float(live.player.time), ".3f" if self._opened.is_paused else ".1f")
            )
        elif not live and self._opened.is_waiting:
            text = tr("Opening…")
        self.status.setText(text)
        self.back.setVisible(live is not self._opened.lesson)
