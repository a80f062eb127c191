"""What lies behind the picture: other views, what is under the pointer, variables and uniforms."""

from collections.abc import Iterator, Mapping

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QPlainTextEdit, QSpinBox, QVBoxLayout, QWidget

from runner.expr.graph import MATRICES, WIDTHS, Expr, Type
from runner.expr.operators import as_value
from runner.expr.template import format_number, format_value
from runner.plan.passes import Pass
from runner.render.views import view_names
from runner.scene.builtins import MOUSE, RESOLUTION, TIME
from runner.scene.node import Node
from runner.source.display import cell_width, padded
from runner.window import theme
from runner.window.canvas import Canvas
from runner.window.desk import Desk
from runner.window.running import Running
from runner.window.text import plain_label, replace_text

_REFRESH_MS = 100


def _view_title(name: str) -> str:
    kind, _, target = name.partition(":")
    return f"Target: {target}" if target else {"pick": "Pick buffer"}.get(kind, kind.title())


class Inspector(QWidget):
    def __init__(self, desk: Desk, canvas: Canvas) -> None:
        super().__init__()
        self._desk, self._canvas, self._drawn = desk, canvas, list[tuple[Pass, Node]]()
        self.view, self.object, self.copy = QComboBox(), QComboBox(), QSpinBox()
        self.pointer, self.values = plain_label(), QPlainTextEdit(readOnly=True)
        self.pointer.setMinimumHeight(2 * self.pointer.fontMetrics().lineSpacing())
        self.values.setFont(theme.code_font())
        self.values.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        column, self._form = QVBoxLayout(self), QFormLayout()
        for label, widget in [
            ("View", self.view),
            ("Pointer", self.pointer),
            ("Object", self.object),
            ("Copy", self.copy),
        ]:
            self._form.addRow(plain_label(label, "faint", wraps=False), widget)
        column.setContentsMargins(16, 14, 16, 8)
        column.addLayout(self._form)
        column.addWidget(self.values)
        self._due = QTimer(self, interval=_REFRESH_MS, singleShot=True)
        self._due.timeout.connect(self._refresh)
        self.view.currentIndexChanged.connect(self._view_chosen)
        for signal in (desk.changed, self.object.currentIndexChanged, self.copy.valueChanged):
            signal.connect(self._schedule)
        desk.loaded.connect(self._list_choices)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _schedule(self) -> None:
        if self.isVisible() and not self._due.isActive():
            self._due.start()

    def _view_chosen(self) -> None:
        self._canvas.show_view(self.view.currentData() or "")

    def _list_choices(self) -> None:
        view, chosen, running = self.view.currentData(), self.object.currentText(), self._desk.running
        self.view.clear()
        self.object.clear()
        self._drawn = [(each, node) for each in running.plan.passes for node in each.draws] if running else []
        for name in view_names(running.plan) if running else ():
            self.view.addItem(_view_title(name), name)
        self.object.addItems(
            [
                (node.label or "the lesson") + (f" → {each.target.name}" if each.target else "")
                for each, node in self._drawn
            ]
        )
        self.view.setCurrentIndex(max(self.view.findData(view), 0))
        self.object.setCurrentIndex(max(self.object.findText(chosen), 0))

    def _refresh(self) -> None:
        if self._desk.running is None:
            self.values.clear()
            self.pointer.clear()
        self._desk.look(self._show_values)
        self._desk.look(self._show_pointer)

    def _show_pointer(self, running: Running) -> None:
        stage, state, point = running.stage, running.player.state, np.array(running.player.pointer)
        running.make_current()
        colour, hit = stage.renderer.colour_at(state, point), stage.picker.hit(state, point)
        what = "the background"
        if hit:
            copy = f", copy {hit.copy}" if hit.node.copies > 1 else ""
            what = f"{hit.node.label or 'the lesson'}{copy}, face {hit.face}"
        where = format_value(point.round(), Type.VEC2)
        self.pointer.setText(
            f"{where} is off the canvas" if colour is None else f"{where}  #{colour.tobytes().hex()}\n{what}"
        )

    def _show_values(self, running: Running) -> None:
        each, node = self._drawn[self.object.currentIndex()] if self._drawn else (None, running.plan.root)
        self.copy.setMaximum(node.copies - 1)
        self._form.setRowVisible(self.copy, node.copies > 1)
        names = running.plan.root.names
        variables: dict[str, Expr | None] = {variable.name: variable for variable in (TIME, RESOLUTION, MOUSE)}
        variables |= {name: names.value(name) for name in [*running.plan.spec.state, *running.plan.spec.derived]}
        variables |= {name: node.variable(name) for name in node.visible_variables} | {"index": node.index}
        uniforms = running.stage.renderer.batches[each][node].uniforms if each else {}
        sections: dict[str, Mapping[str, Expr | None]] = {"Variables": variables}
        sections["Uniforms"] = {name: uniform.value for name, uniform in uniforms.items()}
        tables = [
            "\n".join([title, *_table(exprs, running, self.copy.value(), node.copies)])
            for title, exprs in sections.items()
        ]
        if (text := "\n\n".join(tables)) != self.values.toPlainText():
            replace_text(self.values, text)


def _table(exprs: Mapping[str, Expr | None], running: Running, copy: int, of: int) -> Iterator[str]:
    width = max(map(cell_width, exprs), default=0)
    for name, expr in ((name, as_value(expr)) for name, expr in exprs.items() if expr):
        head = f"  {padded(name, width)}  "
        if expr.type in (Type.LIST, Type.MAPPING):
            yield f"{head}a {expr.type} of {len(expr.args)}"
            continue
        value = running.player.state.values.read(expr, copy, of)
        if expr.type in MATRICES:
            yield head
            yield from ("    │" + "".join(f"{format_number(cell, 2):>8}" for cell in row) + " │" for row in value)
        else:
            yield head + (
                format_value(value, expr.type) if expr.type in WIDTHS else running.plan.textures[int(value[0])].name
            )
