"""The first tab: the text, and under it the controls, the keys and the last message."""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QVBoxLayout, QWidget

from runner.app.window.look.text import plain_label
from runner.app.window.reading.exercise import ExercisePanel
from runner.app.window.reading.prose import Markdown
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.controls import WIDGETS, Button, ControlWidget
from runner.app.window.storage import own_copies
from runner.assets.texts.article import read_article
from runner.assets.texts.markdown import Link
from runner.program.behaviour import Action
from runner.source.diagnostic import Report
from runner.source.files import is_yaml
from runner.source.language import tr, translated

_LAYOUT_MS = 50  # A new text finds its height over several turns of the event loop.
_CONTROLS_SHARE = 0.45  # of the tab's height, at most, where there is a long text to read


def _scroll_area() -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def _column(page: QWidget, top: int, spacing: int) -> QVBoxLayout:
    column = QVBoxLayout(page)
    column.setContentsMargins(20, top, 20, top)
    column.setSpacing(spacing)
    return column


class LessonTab(QWidget):
    lesson_asked_for = Signal(Path)

    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._widgets = opened, list[ControlWidget]()
        self._texts: object = None
        self._anchor = ""  # where a link leads, until that text is shown
        self.reading, self._controls = _scroll_area(), _scroll_area()
        self._controls.setObjectName("controls")
        self.message = plain_label(style="message")
        self.exercise = ExercisePanel(opened, self._follow_link)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for widget in (self.reading, self._controls, self.message):
            layout.addWidget(widget, widget is self.reading)
        self.message.hide()
        opened.loaded.connect(self._rebuild)
        opened.tried.connect(self._explain_absence)
        opened.changed.connect(self._follow)

    def restyle(self) -> None:
        self._texts = None
        self.exercise.rebuild(anew=True)
        self._rebuild()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_controls()

    def _fit_controls(self) -> None:
        page = self._controls.widget()
        room = QSize(self.width(), round(self.height() * _CONTROLS_SHARE))
        if page:
            self._controls.setFixedHeight(
                min(max(page.heightForWidth(room.width()), page.minimumSizeHint().height()) + 2, room.height())
            )

    def _rebuild(self) -> None:
        self._show_texts(self._opened.live)
        self._show_controls(self._opened.live)
        if self._anchor and self._opened.live:
            QTimer.singleShot(_LAYOUT_MS, self, self._go_to_anchor)

    def _follow_link(self, link: Link) -> None:
        here, self._anchor = self._opened.path, link.anchor
        if link.file is None:
            self._go_to_anchor()
        elif is_yaml(file := link.file):
            if original := own_copies.original_of(here):  # The other lessons were not copied with it.
                file = original.parent / os.path.relpath(file, here.parent)
            if os.path.isfile(file):
                # Opening it deletes the text whose click is being handled.
                QTimer.singleShot(0, self, lambda: self.lesson_asked_for.emit(file.resolve()))

    def _go_to_anchor(self) -> None:
        anchor, self._anchor = self._anchor, ""
        if page := self.reading.widget():
            for text in page.findChildren(Markdown):
                if anchor and (place := text.place_of(anchor)) is not None:
                    self.reading.verticalScrollBar().setValue(text.mapTo(page, place).y() - 8)

    def _explain_absence(self) -> None:
        if self._opened.live is None and self._opened.errors:
            self._show_texts(None)

    def _show_texts(self, live: LiveLesson | None) -> None:
        """Only if they have changed, so that the reader keeps their place through an edit."""
        report, article, home = Report(), None, self._opened.path.parent
        with report:
            article = (
                read_article(live.wording.article, live.plan.source, report) if live and live.wording.article else None
            )
        title, description = (live.wording.title, live.wording.description) if live else (self._opened.path.stem, "")
        if (texts := (title, description, article, bool(live), not live and bool(self._opened.errors))) == self._texts:
            return
        place = (
            self.reading.verticalScrollBar().value()
            if isinstance(self._texts, tuple) and self._texts[0] == title
            else 0
        )
        self._texts, column = texts, _column(page := QWidget(), 18, 12)
        column.addWidget(plain_label(title, "title"))
        if live is None and self._opened.errors:
            column.addWidget(plain_label(tr("This lesson has a fault. Mend it in Source, and it will open."), "faint"))
        for each in report.diagnostics if report.failed else ():
            column.addWidget(plain_label(translated(each.message), "faint"))
        if description:
            column.addWidget(Markdown(description, home, on_link=self._follow_link))
        column.addWidget(self.exercise)
        if article:
            column.addWidget(Markdown(article[1], home, article[0], self._follow_link))
        column.addStretch(1)
        self.reading.setWidget(page)
        self.reading.verticalScrollBar().setValue(place)

    def _show_controls(self, live: LiveLesson | None) -> None:
        column, self._widgets = _column(page := QWidget(), 10, 8), []
        if live:
            kinds = (each for each in live.program.controls if each.kind in WIDGETS)
            self._widgets = [WIDGETS[each.kind](each, self._apply, live.wording.words) for each in kinds]
        for are_buttons, widgets in itertools.groupby(self._widgets, lambda widget: isinstance(widget, Button)):
            column.addLayout(grid := QGridLayout())
            for number, widget in enumerate(widgets):
                grid.addWidget(widget, *divmod(number, 2 if are_buttons else 1))
        if live and live.program.keys:
            column.addLayout(grid := QGridLayout())
            grid.setColumnStretch(1, 1)
            grid.setHorizontalSpacing(16)
            grid.setVerticalSpacing(4)
            for row, (keys, label) in enumerate(live.program.key_table):
                grid.addWidget(plain_label(" / ".join(keys), "faint", wraps=len(keys) > 4), row, 0)
                grid.addWidget(plain_label(translated(label) if label == "Hold" else live.wording.words(label)), row, 1)
        self._controls.setWidget(page)
        self._controls.setVisible(bool(column.count()))
        self._fit_controls()

    def _apply(self, action: Action, entered: Sequence[float]) -> None:
        self._opened.act(lambda live: live.apply(action, entered))

    def _follow(self) -> None:
        message = ""
        if live := self._opened.live:
            for widget in self._widgets:
                widget.follow(live.player.state.values)
            message = live.player.notice.text(live.wording.words.template)
        self.message.setText(message)
        self.message.setVisible(bool(message))
