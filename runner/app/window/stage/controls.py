"""A widget for each type of control. Each follows its variable, whoever changes it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QColorDialog,
    QGridLayout,
    QLabel,
    QPushButton,
    QRadioButton,
    QSlider,
    QWidget,
)

from runner.app.window.look import theme
from runner.app.window.look.widgets import button_text, plain_label
from runner.assets.texts.wording import Catalogue
from runner.player.runtime.text import format_number, has_matrix, laid_out
from runner.player.runtime.values import Values
from runner.program.behaviour import Action, Control
from runner.program.graph import Array, Type

_FINE_STEPS, _MOST_STEPS = 1000, 1_000_000


class ControlWidget(QWidget):
    def __init__(self, control: Control, apply: Callable[[Action, Sequence[float]], None], words: Catalogue) -> None:
        super().__init__()
        self.control = control
        self.apply = apply
        self.words = words
        self.label = words(control.label)
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setVerticalSpacing(2)
        self.grid.setColumnStretch(0, 1)
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def follow(self, values: Values) -> None:
        pass

    def go_in_line(self, room: int) -> None:
        """Makes it fit to stand in a sentence."""
        for label in self.findChildren(QLabel):
            label.setWordWrap(False)
            label.setMinimumWidth(0)

    def value_in(self, values: Values) -> Array:
        assert self.control.value
        return values.read(self.control.value)

    def store(self, *entered: float) -> None:
        self.apply(self.control.action, entered)


class Slider(ControlWidget):
    def build(self) -> None:
        self._least, self._greatest, step = self.control.range
        span = self._greatest / 2 - self._least / 2
        self._step = max(step or span / _FINE_STEPS * 2, span / _MOST_STEPS * 2)
        self._number, self._slider = (plain_label(style="faint", wraps=False), QSlider(Qt.Orientation.Horizontal))
        self._slider.setRange(0, max(int(span / self._step * 2 + 1e-9), 1))
        self._slider.setSingleStep(1 if step else _FINE_STEPS // 100)
        self._slider.setPageStep(max(self._slider.maximum() // 10, 1))
        self._slider.setAccessibleName(self.label)
        self._slider.valueChanged.connect(self._moved)
        self.grid.addWidget(plain_label(self.label), 0, 0)
        self.grid.addWidget(self._number, 0, 1)
        self.grid.addWidget(self._slider, 1, 0, 1, 2)

    def go_in_line(self, room: int) -> None:
        super().go_in_line(room)
        self._slider.setFixedWidth(110)
        self._number.setFixedWidth(self.fontMetrics().horizontalAdvance("-00.000"))
        self.grid.addWidget(self._slider, 0, 1)
        self.grid.addWidget(self._number, 0, 2)

    def _moved(self, position: int) -> None:
        self.store(min(float(f"{self._least + position * self._step:.12g}"), self._greatest))

    def follow(self, values: Values) -> None:
        value = float(self.value_in(values)[0])
        self._number.setText(format_number(value))
        with QSignalBlocker(self._slider):
            self._slider.setValue(round(min(max((value - self._least) / self._step, 0), _MOST_STEPS)))


class Choice(ControlWidget):
    def build(self) -> None:
        self._group = QButtonGroup(self)
        self.grid.addWidget(plain_label(self.label), 0, 0, 1, -1)
        for number, option in enumerate(self.control.options):
            self._group.addButton(button := QRadioButton(button_text(self.words(option.label))), number)
            button.setAutoExclusive(False)
            self.grid.addWidget(button)
        self._group.idClicked.connect(self._chosen)

    def spread(self, room: int) -> None:
        """Sets the options side by side, in as few rows as fit."""
        buttons, gap = self._group.buttons(), 14
        widths = [button.sizeHint().width() + gap for button in buttons]
        counts = range(len(buttons), 1, -1)
        count = next((each for each in counts if sum(max(widths[at::each]) for at in range(each)) <= room), 1)
        for number, button in enumerate(buttons):
            self.grid.addWidget(button, 1 + number // count, number % count)
        self.grid.setHorizontalSpacing(gap)
        self.grid.setColumnStretch(0, 0)
        self.grid.setColumnStretch(count - 1, 1)

    def go_in_line(self, room: int) -> None:
        super().go_in_line(room)
        self.spread(room)

    def _chosen(self, number: int) -> None:
        self.apply(self.control.options[number].action, ())

    def follow(self, values: Values) -> None:
        matches = [bool(values.number(option.is_chosen)) for option in self.control.options]
        if (checked := self._group.checkedId()) < 0 or not matches[checked]:
            self._group.setExclusive(False)  # The variable may be none of the options.
            for number, button in enumerate(self._group.buttons()):
                button.setChecked(matches[number] and not any(matches[:number]))
            self._group.setExclusive(True)


class Toggle(ControlWidget):
    def build(self) -> None:
        self._box = QCheckBox(button_text(self.label))
        self._box.clicked.connect(self._toggled)
        self.grid.addWidget(self._box)

    def _toggled(self) -> None:
        self.store(self._box.isChecked())

    def follow(self, values: Values) -> None:
        self._box.setChecked(bool(self.value_in(values)[0]))


class Color(ControlWidget):
    def build(self) -> None:
        self._colour, self._swatch = QColor(), QPushButton()
        self._has_alpha = bool(self.control.value and self.control.value.type == Type.VEC4)
        self._swatch.setFixedWidth(64)
        self._swatch.setAccessibleName(self.label)
        self._swatch.clicked.connect(self._ask)
        self.grid.addWidget(plain_label(self.label), 0, 0)
        self.grid.addWidget(self._swatch, 0, 1)

    def _ask(self) -> None:
        before, dialog = self._colour, QColorDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setOption(QColorDialog.ColorDialogOption.ShowAlphaChannel, self._has_alpha)
        dialog.setCurrentColor(before)
        dialog.currentColorChanged.connect(self._chosen)
        dialog.rejected.connect(lambda: self._chosen(before))
        dialog.open()

    def _chosen(self, colour: QColor) -> None:
        self.store(colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF())

    def follow(self, values: Values) -> None:
        if (colour := QColor.fromRgbF(*self.value_in(values).clip(0, 1))) != self._colour:
            self._colour = colour
            self._swatch.setStyleSheet(f"QPushButton {{ background: {colour.name()}; }}")


class Button(ControlWidget):
    def build(self) -> None:
        button = QPushButton(button_text(self.label))
        button.clicked.connect(self._pushed)
        self.grid.addWidget(button)

    def _pushed(self) -> None:
        self.store()


class Readout(ControlWidget):
    def build(self) -> None:
        self._text = plain_label(style="faint")
        self._template = self.words.template(self.control.text or ())
        if has_matrix(self._template):
            self._text.setFont(theme.code_font())
            self._text.setWordWrap(False)
        self.grid.addWidget(self._text)

    def natural_width(self) -> int:
        return max(map(self._text.fontMetrics().horizontalAdvance, self._text.text().split("\n")))

    def follow(self, values: Values) -> None:
        head = (f"{self.label}: ",) if self.label else ()
        self._text.setText(laid_out(head + self._template, values.read))


WIDGETS: dict[str, type[ControlWidget]] = {
    each.__name__.lower(): each for each in (Slider, Choice, Toggle, Color, Button, Readout)
}
