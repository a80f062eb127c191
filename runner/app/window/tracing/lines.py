"""One run of one shader: its text with the values beside it, a slider through its steps, and a plot of a loop."""

import math
from html import escape

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QSlider, QTextBrowser, QToolButton, QVBoxLayout, QWidget

from runner.app.window.look import theme
from runner.app.window.look.widgets import plain_label
from runner.app.window.tracing.pictures import Plot
from runner.player.render.trace.reading import Note, Row, annotated, numbers_in, steps_of, swatch_of
from runner.program.tracing import Execution, TracedShaders, spelt
from runner.source.language import tr

_LEAD = 10  # This many lines stay in view above the first step.


class Lines(QWidget):
    chose = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shaders: TracedShaders | None = None
        self.chosen: int | None = None  # This site's value is plotted and pictured.
        self._execution, self._stage, self._steps = Execution([], False), "", list[int]()
        self.slider, self.code, self.plot = QSlider(Qt.Orientation.Horizontal), QTextBrowser(), Plot()
        self._count, self._caption = plain_label(style="faint", wraps=False), plain_label(style="faint")
        self.code.setOpenLinks(False)
        self.code.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.slider.setAccessibleName(tr("Step through the shader"))
        self._loop = QWidget()
        column, stepping, loop, turning = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout(self._loop), QHBoxLayout()
        for layout in (column, loop):
            layout.setContentsMargins(0, 0, 0, 0)
        stepping.addWidget(self._count)
        stepping.addWidget(self.slider)
        turning.addWidget(self._caption, 1)
        for by, title in ((-1, tr("Earlier turn")), (1, tr("Later turn"))):
            turning.addWidget(button := QToolButton())
            button.setText(title)
            button.clicked.connect(lambda _=False, by=by: self._go_to_turn(self._turn + by))
        loop.addLayout(turning)
        loop.addWidget(self.plot)
        column.addLayout(stepping)
        column.addWidget(self.code, 1)
        column.addWidget(self._loop)
        self.slider.valueChanged.connect(self._stepped)
        self.code.anchorClicked.connect(self._choose)
        self.plot.turned.connect(self._go_to_turn)

    def show_run(self, shaders: TracedShaders, execution: Execution, stage: str) -> None:
        """It stays at its step while the run keeps its length, and with its value through an edit."""
        steps, views = steps_of(shaders, execution), self.views
        is_same = stage == self._stage and len(steps) == len(self._steps)
        is_another = stage != self._stage or _names_in(shaders) != _names_in(self.shaders)
        if shaders is not self.shaders or stage != self._stage:
            named = (at for at, site in enumerate(shaders.sites) if views and views[-1] in site.views)
            self.chosen = next(named, None) if stage == self._stage else None
        self.shaders, self._execution, self._stage, self._steps = shaders, execution, stage, steps
        if not is_same:
            self.slider.setMaximum(len(steps))
            self.slider.setValue(len(steps))
        self.render_lines()
        if is_another:  # A long shader starts with pages of declarations, which have no values to show.
            self.code.verticalScrollBar().setValue(0)
            self.code.scrollToAnchor("start")

    @property
    def views(self) -> tuple[str, ...]:
        """Gives the names by which a view knows the chosen value."""
        return self.shaders.sites[self.chosen].views if self.shaders and self.chosen is not None else ()

    @property
    def _cursor(self) -> int:
        """Gives the position of the last value that has been told."""
        return [*self._steps, len(self._execution.values)][min(self.slider.value(), len(self._steps))] - 1

    @property
    def _turns(self) -> list[int]:
        return [at for at, (site, _) in enumerate(self._execution.values) if site == self.chosen]

    @property
    def _turn(self) -> int:
        cursor = self._cursor
        return sum(at <= cursor for at in self._turns)

    def _go_to_turn(self, turn: int) -> None:
        if 1 <= turn <= len(self._turns):
            self.slider.setValue(self._steps.index(self._turns[turn - 1]) + 1)

    def _stepped(self) -> None:
        self.render_lines()
        if self.slider.hasFocus():
            self.code.scrollToAnchor("current")
            bar = self.code.verticalScrollBar()
            bar.setValue(bar.value() - bar.pageStep() // 2 * (bar.value() < bar.maximum()))

    def _choose(self, address: QUrl) -> None:
        site = int(address.path())
        self.chosen = None if site == self.chosen else site
        self.render_lines()
        self.chose.emit()

    def render_lines(self) -> None:
        if not (shaders := self.shaders):
            return
        values, step = self._execution.values, min(self.slider.value(), len(self._steps))
        current = values[self._steps[step - 1]][0] if step else None
        first = values[self._steps[0]][0] if self._steps else None
        built_in = (Note(at, it, 1, 1) for at, it in values if shaders.sites[at].role == "input")
        parts = [f"<p>{' '.join(self._note(shaders, it) for it in built_in if not shaders.sites[it.site].line)}</p>"]
        for name, rows in annotated(shaders, self._execution, self._stage, self._cursor):
            start = next((at for at, row in enumerate(rows) if any(it.site == first for it in row.notes)), 0) - _LEAD
            table = "".join(self._row(shaders, row, current, at == start) for at, row in enumerate(rows))
            parts.append(f'<b>{escape(name)}</b><table width="100%" cellspacing="0">{table}</table><br>')
        bar = self.code.verticalScrollBar()
        place = bar.value()
        self.code.setFont(theme.code_font())
        self.code.setHtml("".join(parts))
        bar.setValue(place)
        self._count.setText(tr("Step {step} of {count}", step=step, count=len(self._steps)))
        self._loop.setVisible(len(turns := self._turns) > 1)
        if len(turns) > 1:
            self.plot.show_turns([numbers_in(values[at][1]) for at in turns], self._turn)
            name, (low, high) = shaders.sites[values[turns[0]][0]].name, map(spelt, self.plot.range)
            words = {"name": name, "turn": self._turn, "turns": len(turns), "low": low, "high": high}
            self._caption.setText(tr("{name}, turn {turn} of {turns}, from {low} to {high}", **words))

    def _row(self, shaders: TracedShaders, row: Row, current: int | None, is_start: bool) -> str:
        colours, is_current = theme.colours, any(note.site == current for note in row.notes)
        ink = QColor(colours["text"])
        ink.setAlphaF(0.35 if row.is_dimmed else 1)
        anchor = "current" if is_current else "start" if is_start else None
        number = f'<a name="{anchor}">{row.line}</a>' if anchor else row.line
        notes = "".join(f"  {self._note(shaders, note)}" for note in row.notes)
        return (
            f'<tr bgcolor="{colours["well" if is_current else "panel"]}">'
            f'<td width="30" style="color: {colours["faint"]}">{number}</td><td style="white-space: pre-wrap">'
            f'<span style="color: {ink.name(QColor.NameFormat.HexArgb)}">{escape(row.code)}</span>{notes}</td></tr>'
        )

    def _note(self, shaders: TracedShaders, note: Note) -> str:
        site, colours = shaders.sites[note.site], theme.colours
        text = site.name if site.role == "discard" else f"{site.name} = {spelt(note.value)}"
        text += f" [{note.turn}/{note.turns}]" if note.turns > 1 else ""
        ink = "accent" if all(map(math.isfinite, numbers_in(note.value))) else "bad"
        ink, paper = ("on_accent", "accent") if note.site == self.chosen else (ink, "field")
        swatch = swatch_of(note.value, site.type)
        style = f"color: {colours[ink]}; background: {colours[paper]}; text-decoration: none"
        square = f'<span style="background: {swatch}">&nbsp;&nbsp;</span>' if swatch else ""
        unbroken = escape(text).replace(" = ", "&nbsp;=&nbsp;")
        return f'{square}<a href="site:{note.site}" style="{style}">{unbroken}</a>'


def _names_in(shaders: TracedShaders | None) -> list[str]:
    return [text.name for text in shaders.texts] if shaders else []
