"""The three panes: the course, the tabs that one reads and works in, and the stage. It remembers their widths."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from runner.app.window.storage.preferences import recall, remember

_LIST_WIDTH, _WORK_WIDTH = 244, 570
_NARROW = 760  # In a narrower window the tabs go under the stage, and the list is put away.
_LEAST_STAGE = 0.3  # The stage gets this share of the room, whatever was remembered from a larger screen.


def work_width() -> int:
    return int(recall("work-width") or _WORK_WIDTH)


class Desk(QSplitter):
    rearranged = Signal()

    def __init__(self, course: QWidget | None, work: QWidget, stage: QWidget) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._course, self._work = course, work
        self.setMinimumSize(420, 440)  # The panes side by side would need more, but then they are stacked.
        self._is_narrow: bool | None = None
        self.panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        self.panes.addWidget(work)
        self.panes.addWidget(stage)
        for pane in filter(None, (course, self.panes)):
            self.addWidget(pane)
        for splitter in (self, self.panes):
            splitter.splitterMoved.connect(self._remember_widths)

    def show_course(self, is_shown: bool) -> None:
        if self._course:
            self._course.setVisible(is_shown)
            if not self._is_narrow:
                remember("hides-list", not is_shown)
            self._share_out()
            self.rearranged.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (is_narrow := self.width() < _NARROW) != self._is_narrow:
            self._is_narrow = is_narrow
            self.panes.setOrientation(Qt.Orientation.Vertical if is_narrow else Qt.Orientation.Horizontal)
            self.panes.insertWidget(int(is_narrow), self._work)
            self.show_course(not (is_narrow or recall("hides-list")))
        self._share_out()

    def _share_out(self) -> None:
        """The text keeps its width, and the picture gets whatever room there is beyond that."""
        room = self.width()
        if self._course and not self._course.isHidden():
            beside = min(recall("list-width") or _LIST_WIDTH, room // 2)
            room -= beside + 1
            self.setSizes([beside, room])
        work = min(
            work_width(), round(room * (1 - _LEAST_STAGE) if recall("work-width") or not self._course else room * 0.55)
        )
        height = self.height()
        self.panes.setSizes([height * 9 // 20, height * 11 // 20] if self._is_narrow else [work, room - work - 1])

    def _remember_widths(self) -> None:
        if not self._is_narrow:
            remember("work-width", self._work.width())
            if self._course and not self._course.isHidden():
                remember("list-width", self._course.width())
        self.rearranged.emit()
