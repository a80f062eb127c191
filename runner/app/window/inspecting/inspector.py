"""What lies behind the picture: other views, what is under the pointer, variables and uniforms."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QPlainTextEdit, QSpinBox, QVBoxLayout, QWidget

from runner.app.window.editing.wrapping import wrap_as_code
from runner.app.window.look import theme
from runner.app.window.look.widgets import plain_label, replace_text
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.canvas import Canvas
from runner.player.render.inspection import view_names
from runner.player.runtime.text import format_number, format_value
from runner.program.graph import MATRICES, WIDTHS, Expr, Type
from runner.program.inputs import MOUSE, RESOLUTION, TIME
from runner.program.picture import Draw, Pass
from runner.program.program import Program
from runner.source.display import cell_width, padded
from runner.source.language import tr, translated
from runner.source.messages import Message

_REFRESH_MS = 100


def _view_title(name: str) -> str:
    kind, _, target = name.partition(":")
    titles = {
        "picture": Message("Picture"),
        "wireframe": Message("Wireframe"),
        "depth": Message("Depth"),
        "pick": Message("Pick buffer"),
    }
    return Message("Target: {target}", target=target) if target else titles[kind]


class Inspector(QWidget):
    def __init__(self, opened: OpenLesson, canvas: Canvas) -> None:
        super().__init__()
        self._opened = opened
        self._canvas, self._had_own_view = canvas, False
        self._drawn = list[tuple[Pass, Draw]]()
        self.view, self.object, self.copy = QComboBox(), QComboBox(), QSpinBox()
        self.pointer, self.values = plain_label(), QPlainTextEdit(readOnly=True)
        self.pointer.setMinimumHeight(2 * self.pointer.fontMetrics().lineSpacing())
        wrap_as_code(self.values)
        self.values.setFont(theme.code_font())
        self.values.setUndoRedoEnabled(False)
        self.setFocusProxy(self.view)
        column, self._form = QVBoxLayout(self), QFormLayout()
        for label, widget in [
            (Message("View"), self.view),
            (Message("Pointer"), self.pointer),
            (Message("Object"), self.object),
            (Message("Copy number"), self.copy),
        ]:
            self._form.addRow(plain_label(translated(label), "faint", wraps=False), widget)
        column.setContentsMargins(16, 14, 16, 8)
        column.addLayout(self._form)
        column.addWidget(self.values)
        self._due = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._due.timeout.connect(self._refresh)
        self.view.currentIndexChanged.connect(self._view_chosen)
        for signal in (opened.changed, self.object.currentIndexChanged, self.copy.valueChanged):
            signal.connect(self._schedule)
        opened.shown.connect(self._list_choices)

    def restyle(self) -> None:
        self.values.setFont(theme.code_font())

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _schedule(self) -> None:
        if self.isVisible() and not self._due.isActive():
            self._due.start()

    def _view_chosen(self) -> None:
        self._canvas.show_view(self.view.currentData() or "")

    def _list_choices(self) -> None:
        view = self.view.currentData()
        chosen = self.object.currentText()
        live = self._opened.live
        if (own_view := live.view if live else None) or self._had_own_view:  # A figure or a try brings its view.
            view = own_view
        self._had_own_view = bool(own_view)
        self.view.clear()
        self.object.clear()
        self._drawn = (
            [(each, draw) for each in live.program.passes if not each.target.face for draw in each.draws]
            if live
            else []
        )
        if live:
            for name in view_names(live.program):
                self.view.addItem(translated(_view_title(name)), name)
            for each, draw in self._drawn:
                targets = "".join(f" → {live.program.textures[number].name}" for number in each.target.textures)
                stored = "".join(f" → {attribute}" for attribute, _ in draw.feedback)
                self.object.addItem(_label(live.program, draw.object) + targets + stored)
        self.view.setCurrentIndex(max(self.view.findData(view), 0))
        self.object.setCurrentIndex(max(self.object.findText(chosen), 0))

    def _refresh(self) -> None:
        if self._opened.live is None:
            self.values.clear()
            self.pointer.clear()
        self._opened.look(self._show_values)
        self._opened.look(self._show_pointer)

    def _show_pointer(self, live: LiveLesson) -> None:
        graphics = live.graphics
        state = live.player.state
        point = live.player.pointer
        live.make_current()
        colour = graphics.renderer.colour_at(state, point)
        hit = graphics.picker.hit(state, point)
        what = tr("the background")
        if hit:
            name = _label(live.program, hit.object)
            if live.program.objects[hit.object].copies > 1:
                what = tr("{name}, copy {copy}, face {face}", name=name, copy=hit.copy, face=hit.face)
            else:
                what = tr("{name}, face {face}", name=name, face=hit.face)
        where = format_value(np.round(point), Type.VEC2)
        self.pointer.setText(
            tr("{where} is off the canvas", where=where)
            if colour is None
            else f"{where}  #{colour.tobytes().hex()}\n{what}"
        )

    def _show_values(self, live: LiveLesson) -> None:
        draw = self._drawn[self.object.currentIndex()][1] if self._drawn else None
        number, copies = (draw.object, draw.copies) if draw else (0, 1)
        self.copy.setMaximum(copies - 1)
        self._form.setRowVisible(self.copy, copies > 1)
        sections = {
            Message("Variables"): {
                **{each.name: each for each in (TIME, RESOLUTION, MOUSE)},
                **_seen_by(live.program, number),
            },
            Message("Uniforms"): {
                binding.path: binding.value for binding in (draw.uniforms + draw.streams if draw else ())
            },
        }
        tables = [
            "\n".join([translated(title), *_table(exprs, live, self.copy.value(), copies)])
            for title, exprs in sections.items()
        ]
        if (text := "\n\n".join(tables)) != self.values.toPlainText():
            replace_text(self.values, text)


def _label(program: Program, number: int) -> str:
    return program.objects[number].label or tr("the lesson")


def _seen_by(program: Program, number: int | None) -> dict[str, Expr]:
    return {} if number is None else _seen_by(program, program.objects[number].parent) | program.objects[number].values


def _table(exprs: dict[str, Expr], live: LiveLesson, copy: int, of: int) -> Iterator[str]:
    width = max(map(cell_width, exprs), default=0)
    for name, expr in exprs.items():
        head = f"  {padded(name, width)}  "
        value = live.player.state.values.read(expr, copy, of)
        if expr.type in MATRICES:
            yield head
            rows = value.reshape(MATRICES[expr.type], -1).T
            yield from ("    │" + "".join(f"{format_number(cell, 2):>8}" for cell in row) + " │" for row in rows)
        else:
            yield head + (
                format_value(value, expr.type) if expr.type in WIDTHS else live.program.textures[int(value[0])].name
            )
