"""Choose a pixel, see what covered it, and read the shader that coloured it."""

import numpy as np
from PIL import Image
from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QIcon, QMouseEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from runner.app.window.look.widgets import plain_label, scroll_area
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.canvas import Canvas
from runner.app.window.tracing.lines import Lines
from runner.app.window.tracing.pictures import Magnifier, Ring, Thumbnail
from runner.player.render.inspection import PICTURE, VALUE
from runner.player.render.trace.reading import most_different, swatch_of
from runner.program.tracing import OUTCOMES, PROBLEMS, Fragment, Tracing, legend_of, spelt
from runner.source.language import tr, translated

_REFRESH_MS = 100
_LISTED = 4  # This many fragments show without scrolling.


class TracePanel(QWidget):
    wanted = Signal()  # It has something to show, and asks to be brought forward.

    def __init__(self, opened: OpenLesson, canvas: Canvas) -> None:
        super().__init__()
        self._opened, self._canvas = opened, canvas
        self._spot = 0.5, 0.5  # It is in shares of the picture, so it keeps its place when the canvas changes size.
        self._traced: object = None
        self._fragments: list[Fragment] = []
        self._choice: tuple[int, ...] = ()  # The reader chose this pass, draw and copy.
        self.overview, self.magnifier, self.value = Thumbnail(), Magnifier(), Thumbnail()
        self.target, self.fragments, self.stages, self.lines = QComboBox(), QListWidget(), QTabBar(), Lines()
        self.pixel, self.note, self.legend = plain_label(), plain_label(style="message"), plain_label(style="faint")
        self.enlarge = QCheckBox(tr("Show it on the canvas"))
        self._rings = Ring(self.overview), Ring(canvas.widget)
        self._rings[1].hide()
        self._lay_out()
        self._due = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._due.timeout.connect(lambda: opened.look(self._refresh))
        for signal in (opened.changed, self.target.activated):
            signal.connect(self._schedule)
        self.overview.pressed.connect(self._choose)
        self.magnifier.moved.connect(self._move_by)
        self.fragments.currentRowChanged.connect(self._fragment_chosen)
        self.stages.currentChanged.connect(lambda _: opened.look(self._show_fragment))
        for signal in (self.lines.chose, self.enlarge.clicked):
            signal.connect(lambda: opened.look(self._show_value))
        canvas.widget.installEventFilter(self)

    def _lay_out(self) -> None:
        page, self._found, self._pictured = QWidget(), QWidget(), QWidget()
        column, found, pictured = QVBoxLayout(page), QVBoxLayout(self._found), QHBoxLayout(self._pictured)
        choosing, beside, caption = QHBoxLayout(), QVBoxLayout(), QVBoxLayout()
        hint = plain_label(tr("Press on the picture, or use the arrow keys in the magnifier."), "faint")
        contents: list[tuple[QBoxLayout, list[QWidget]]] = [
            (choosing, [self.overview, self.magnifier]),
            (beside, [self.target, self.pixel, hint]),
            (found, [self.fragments, self.stages, self.lines, self._pictured]),
            (pictured, [self.value]),
            (caption, [self.legend, self.enlarge]),
        ]
        for layout, widgets in contents:
            layout.setContentsMargins(0, 0, 0, 0)
            for widget in widgets:
                layout.addWidget(widget, 1 if widget is self.lines else 0)
        choosing.addLayout(beside, 1)
        pictured.addLayout(caption, 1)
        column.setContentsMargins(16, 12, 16, 8)
        column.addLayout(choosing)
        column.addWidget(self.note)
        column.addWidget(self._found, 100)
        column.addStretch(1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scroll_area(page))  # Its least height would otherwise be every tab's, and squeeze the picture.
        self.stages.setStyleSheet("QTabBar::tab { padding: 4px 6px; }")
        self.stages.setDrawBase(False)
        self.magnifier.setAccessibleName(tr("Magnifier"))
        self.legend.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusProxy(self.magnifier)

    def restyle(self) -> None:
        self.lines.render_lines()

    def showEvent(self, _event: QShowEvent) -> None:
        self._traced = None
        self._canvas.widget.setCursor(Qt.CursorShape.CrossCursor)
        self._opened.look(self._refresh)

    def hideEvent(self, _event: QHideEvent) -> None:
        self._due.stop()
        self._rings[1].hide()
        self._canvas.widget.unsetCursor()
        self.enlarge.setChecked(False)
        self._canvas.overlay_view(None)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """While the tab is shown, a press on the picture chooses a pixel, and the lesson does not hear it."""
        if not (self.isVisible() and isinstance(event, QMouseEvent) and (event.buttons() or event.button().value)):
            return False
        if not self.enlarge.isChecked():
            self.target.setCurrentIndex(0)
        widget = self._canvas.widget
        self._choose(event.position().x() / widget.width(), event.position().y() / widget.height())
        self.magnifier.setFocus()
        return True

    def choose_differing(self) -> None:
        """Chooses a pixel at which an exercise is not yet like its target."""

        def choose(live: LiveLesson) -> None:
            live.make_current()
            own = live.graphics.view(live.player.state)
            target = np.asarray(Image.fromarray(live.target_picture()).resize(own.shape[1::-1]))
            self.target.setCurrentIndex(0)
            if found := most_different(own, target):
                self._choose((found[0] + 0.5) / own.shape[1], (found[1] + 0.5) / own.shape[0])
            self.wanted.emit()
            if not found:
                self._say(tr("No pixel differs from the target at this moment."))

        self._opened.look(choose)

    def _schedule(self) -> None:
        if self.isVisible() and not self._due.isActive():
            self._due.start()

    @property
    def _pixel(self) -> tuple[int, int]:
        return int(self._spot[0] * self.overview.image.width()), int(self._spot[1] * self.overview.image.height())

    def _choose(self, x: float, y: float) -> None:
        self._spot = min(max(x, 0), 1 - 1e-9), min(max(y, 0), 1 - 1e-9)
        if (live := self._opened.live) and live.is_animated:
            self._opened.pause(True)
        self._schedule()

    def _move_by(self, x: int, y: int) -> None:
        (left, top), image = self._pixel, self.overview.image
        self._choose((left + x + 0.5) / max(image.width(), 1), (top + y + 0.5) / max(image.height(), 1))

    def _say(self, *notes: str | None) -> None:
        self.note.setText("\n".join(filter(None, notes)))
        self.note.setVisible(any(notes))

    def _list_targets(self, live: LiveLesson) -> None:
        targets = [(each.name, at) for at, each in enumerate(live.program.textures) if each.size]
        if targets != [(self.target.itemText(at), self.target.itemData(at)) for at in range(1, self.target.count())]:
            self.target.clear()
        if not self.target.count():
            for name, number in [(tr("The screen"), None), *targets]:
                self.target.addItem(name, number)
        self.target.setVisible(bool(targets))

    def _refresh(self, live: LiveLesson) -> None:
        self._list_targets(live)
        graphics, state, texture = live.graphics, live.player.state, self.target.currentData()
        is_running = live.is_animated and not self._opened.is_paused
        if (now := (graphics, state, state.revision, self._spot, texture, is_running)) == self._traced:
            return
        self._traced, self._fragments = now, []
        live.make_current()
        view = PICTURE if texture is None else f"target:{self.target.currentText()}"
        self.overview.show_picture(graphics.renderer.picture(state) if view == PICTURE else graphics.view(state, view))
        x, y = self._pixel
        self.magnifier.show_around(self.overview.image, x, y)
        self._rings[1].setVisible(texture is None)
        for ring in self._rings:
            ring.place(self._spot)
        self.pixel.setText(tr("pixel {x},{y}", x=x, y=y))
        if is_running:
            self._say(tr("Choose a pixel, or pause the clock, to trace it."))
        else:
            colour, self._fragments = graphics.tracer.trace(state, (x, y), texture)
            if colour:
                self.pixel.setText(tr("pixel {x},{y} is {colour}", x=x, y=y, colour=spelt(colour)))
            self._say(tr("nothing covers it, so it has the background's colour"))
            self._list_fragments(graphics.tracer.tracing)
            self._show_fragment(live)
        self._found.setVisible(bool(self._fragments))

    def _list_fragments(self, tracing: Tracing) -> None:
        def preference(at: int) -> tuple[bool, bool, int]:
            return self._fragments[at][:3] == self._choice, self._fragments[at].outcome == "shown", at

        with QSignalBlocker(self.fragments):
            self.fragments.clear()
            for each in self._fragments:
                self.fragments.addItem(_item_for(each, tracing))
            self.fragments.setCurrentRow(max(range(len(self._fragments)), key=preference, default=-1))
        self.fragments.setFixedHeight(max(self.fragments.sizeHintForRow(0), 0) * min(len(self._fragments), _LISTED) + 4)

    def _fragment_chosen(self, row: int) -> None:
        self._choice = self._fragments[row][:3] if self._fragments else ()
        self._opened.look(self._show_fragment)

    def _show_fragment(self, live: LiveLesson) -> None:
        if not self._fragments or not isinstance(self._traced, tuple) or self._traced[0] is not live.graphics:
            return
        fragment, tracing = self._fragments[self.fragments.currentRow()], live.graphics.tracer.tracing
        shaders, corners = tracing.shaders_of(fragment.within, fragment.draw), fragment.corners
        titles = [
            tr("Vertex {vertex}, weight {weight:.3f}", vertex=each.vertex, weight=each.weight) for each in corners
        ]
        with QSignalBlocker(self.stages):
            stage = min(max(self.stages.currentIndex(), 0), len(corners))
            while self.stages.count():
                self.stages.removeTab(0)
            for title in (tr("Fragment"), *titles):
                self.stages.addTab(title)
            self.stages.setCurrentIndex(stage)
        executions = [fragment.execution, *(each.execution for each in corners)]
        notes = [translated(PROBLEMS[problem]) if (problem := tracing.problem_of(fragment)) else None]
        if (nan := shaders.first_nan(*executions)) is not None:
            site = shaders.sites[nan]
            where = {"file": shaders.texts[site.text].name, "line": site.line, "name": site.name}
            notes.append(tr('the first NaN is made in {file}, line {line}, as "{name}"', **where))
        if executions[stage].is_truncated:
            notes.append(tr("the trace stops here, at the limit of {limit:,} steps", limit=tracing.most_steps))
        self._say(*notes)
        self.lines.show_run(shaders, executions[stage], "vertex" if stage else "fragment")
        self._show_value(live)

    def _show_value(self, live: LiveLesson) -> None:
        place = f"@{self.target.currentText()}" if self.target.currentIndex() else ""
        view = next(
            (name for each in self.lines.views if (name := VALUE + each + place) in live.graphics.value_views), None
        )
        self._pictured.setVisible(bool(view))
        self._canvas.overlay_view(view if self.enlarge.isChecked() else None)
        if view:
            live.make_current()
            picture, range = live.graphics.value(live.player.state, view)
            self.value.show_picture(picture)
            self.legend.setText(f"{view}\n{translated(legend_of(range))}")


def _item_for(fragment: Fragment, tracing: Tracing) -> QListWidgetItem:
    within, sites = tracing.passes[fragment.within], tracing.shaders_of(fragment.within, fragment.draw).sites
    name, path, parts, repeat, _ = within.objects[fragment.draw]
    words = tr(
        "pass {number}, {object}, copy {copy}: {outcome}",
        number=within.number,
        object=name or (tr("object {number}", number=path) if path else tr("the lesson")),
        copy=fragment.copy // parts % repeat,
        outcome=OUTCOMES[fragment.outcome],
    )
    colour = next((value for site, value in fragment.execution.values if sites[site].role == "output"), None)
    square = QPixmap(14, 14)
    square.fill(QColor(swatch_of(colour) or "transparent"))
    icon = QIcon(square)
    icon.addPixmap(square, QIcon.Mode.Selected)  # Qt would tint it.
    return QListWidgetItem(icon, words)
