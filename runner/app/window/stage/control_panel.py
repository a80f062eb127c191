"""A lesson's controls and keys, in as many columns as there is room for."""

import itertools
import string
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from runner.app.window.look.widgets import plain_label, scroll_area
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.stage.controls import WIDGETS, Button, Choice, ControlWidget, Readout
from runner.program.behaviour import Action
from runner.source.keys import name_of_key
from runner.source.language import translated
from runner.source.messages import Message

_MARGIN, _GAP = 14, 18
_COLUMN_LETTERS = 30  # A slider that is narrower has no room for its label and its number.


class ControlPanel(QWidget):
    def __init__(self, opened: OpenLesson) -> None:
        super().__init__()
        self._opened, self._widgets, self._has_any = opened, list[ControlWidget](), False
        self._built_for: object = None
        self._grids: list[tuple[QGridLayout, list[ControlWidget], int]] = []  # Each has its widgets and its columns.
        self._hidden: list[ControlWidget] = []
        self._kept_height = 0  # Room stays for hidden controls, so that the picture does not jump as they come and go.
        self._area = scroll_area()
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._area)
        opened.shown.connect(self._forget)
        opened.changed.connect(self._follow)

    def _forget(self) -> None:
        self._widgets, self._grids, self._hidden, self._built_for = [], [], [], None

    def fit(self, width: int) -> int:
        """Lays the controls out for this width, and gives the height that they then need."""
        live, room = self._opened.live, width - 2 * _MARGIN
        columns = max(room // (_COLUMN_LETTERS * self.fontMetrics().horizontalAdvance("n")), 1)
        if (built_for := (room // 40, columns, self.font().pointSizeF())) != self._built_for:
            self._built_for = built_for
            self._build(live, columns, room)
            self._kept_height = self._height_for(width) * any(
                each.control.visible is not None for each in self._widgets
            )
            self._follow()
        return max(self._height_for(width), self._kept_height)

    def _height_for(self, width: int) -> int:
        page = self._area.widget()
        assert page
        return max(page.heightForWidth(width), page.minimumSizeHint().height()) if self._has_any else 0

    def _build(self, live: LiveLesson | None, columns: int, room: int) -> None:
        column, self._widgets = QVBoxLayout(page := QWidget()), []
        self._grids, self._hidden = [], []
        column.setContentsMargins(_MARGIN, 8, _MARGIN, 8)
        column.setSpacing(8)
        if live:
            kinds = (each for each in live.controls if each.kind in WIDGETS)
            self._widgets = [WIDGETS[each.kind](each, self._apply, live.wording.words) for each in kinds]
            for widget in self._widgets:
                widget.follow(live.player.state.values)

        def in_a_row(widget: ControlWidget) -> int:
            if isinstance(widget, Choice):
                widget.spread(room)
            is_wide = isinstance(widget, Choice) or (
                isinstance(widget, Readout) and widget.natural_width() > room // columns - _GAP
            )
            return 1 if is_wide else columns + isinstance(widget, Button)

        for count, widgets in itertools.groupby(self._widgets, in_a_row):
            column.addLayout(grid := QGridLayout())
            self._grids.append((grid, list(widgets), count))
            _arrange(*self._grids[-1])
        if live and live.program.keys:
            column.addLayout(_key_table(live, columns))
        self._has_any = bool(column.count())
        column.addStretch(1)
        place = self._area.verticalScrollBar().value()
        self._area.setWidget(page)
        self._area.verticalScrollBar().setValue(place)

    def _apply(self, action: Action, entered: Sequence[float]) -> None:
        self._opened.act(lambda live: live.apply(action, entered))

    def _follow(self) -> None:
        if not (live := self._opened.live):
            return
        values = live.player.state.values
        for widget in self._widgets:
            widget.follow(values)
        hidden = [each for each in self._widgets if (shown := each.control.visible) and not values.read(shown).any()]
        if hidden != self._hidden:
            self._hidden = hidden
            for grid, widgets, columns in self._grids:
                for widget in widgets:
                    grid.removeWidget(widget)
                    widget.setHidden(widget in hidden)
                _arrange(grid, [each for each in widgets if each not in hidden], columns)


def _arrange(grid: QGridLayout, widgets: Sequence[QWidget], columns: int) -> None:
    grid.setHorizontalSpacing(_GAP)
    for number, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(number, columns))
        grid.setColumnStretch(number % columns, 1)


def _key_table(live: LiveLesson, columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(4)
    for number, (keys, label) in enumerate(live.program.key_table):
        row, place = divmod(number, columns)
        written = " / ".join(translated(name_of_key(key)) for key in keys)
        for run in (string.ascii_uppercase, string.digits):
            written = written.replace(" / ".join(run), f"{run[0]}–{run[-1]}")
        names = plain_label(written, "key", wraps=len(keys) > 4)
        meaning = plain_label(translated(label) if isinstance(label, Message) else live.wording.words(label))
        grid.addWidget(names, row, 2 * place, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(meaning, row, 2 * place + 1)
        grid.setColumnStretch(2 * place + 1, 1)
    return grid
