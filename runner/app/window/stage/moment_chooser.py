"""The widgets that choose which of a handout's stills is shown, and hold the lesson at its moment."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QPushButton

from runner.app.window.running.open_lesson import OpenLesson
from runner.source.language import tr, translated


class MomentChooser(QObject):
    changed = Signal()

    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._has_paused = opened, False
        self.list = QComboBox()
        self.back = QPushButton(tr("Show both at one moment"))
        self.list.setAccessibleName(tr("The target's moment"))
        self.list.activated.connect(self._go)
        self.back.clicked.connect(self._go)
        opened.ready.connect(self._rebuild)
        opened.changed.connect(self._follow)

    def _rebuild(self) -> None:
        live = self._opened.live
        self.list.clear()
        if live and live.stills:
            is_one_part = len({still.part for still in live.stills}) == 1
            for still in live.stills:
                moment = translated(still.when)
                self.list.addItem(moment if is_one_part else f"{live.wording.words(still.part)} · {moment}")
            self.list.setCurrentIndex(live.shown_still)
            if live.is_at_the_still:
                self._hold()
        elif self._has_paused:  # The next lesson has no reason to stand still.
            self._has_paused = False
            self._opened.pause(False)

    def _hold(self) -> None:
        if self._opened.live and self._opened.live.is_animated and not self._opened.is_paused:
            self._has_paused = True
            self._opened.pause(True)

    def _go(self) -> None:
        self._hold()
        if live := self._opened.live:
            live.make_current()
        self._opened.act(lambda live: live.go_to_still(self.list.currentIndex()))
        self.changed.emit()

    def _follow(self) -> None:
        live = self._opened.live
        stills = live.stills if live else []
        self.list.setVisible(len(stills) > 1)
        self.back.setVisible(bool(live and stills and not live.is_at_the_still))
