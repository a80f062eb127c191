"""A try shows its change as a diff, with a button that applies it to the picture and takes it back."""

from contextlib import suppress
from html import escape

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QPushButton

from runner.app.window.look import theme
from runner.app.window.running.live_lesson import LiveLesson
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.variations import Variations
from runner.compile.changes import edits_for
from runner.source.diagnostic import LessonError
from runner.source.language import tr
from runner.spec.articles import Try


def diff_of(spec: Try, lesson: LiveLesson) -> str:
    """Where the reader has edited the lines away, it shows the change as the article words it."""
    files = {
        "": [
            (sign, line)
            for pair in spec.change
            for sign, text in zip("-+", pair, strict=True)
            for line in text.text.splitlines()
        ]
    }
    with suppress(LessonError):
        files = {edit.file.name: edit.diff for edit in edits_for(lesson.plan, spec.change, lesson.settings)}
    html = ""
    for name, rows in files.items():
        lines = [f'<span class="faint">{escape(name)}</span>'] * bool(name)
        for sign, line in rows:
            lines.append(
                f'<span style="color: {theme.colours["bad" if sign == "-" else "good"]}">{sign} {escape(line)}</span>'
            )
        html += "<pre>{}</pre>".format("\n".join(lines)) * bool(rows)
    return html


class TryButton(QPushButton):
    failed = Signal()

    def __init__(self, spec: Try, opened: OpenLesson, variations: Variations) -> None:
        super().__init__()
        self._spec, self._opened, self._variations, self._is_waiting = spec, opened, variations, False
        self.clicked.connect(self._switch)
        opened.shown.connect(self._follow)
        variations.readied.connect(self._ask_again)
        self._follow()

    def sizeHint(self) -> QSize:
        widest = max(map(self.fontMetrics().horizontalAdvance, (tr("Apply"), tr("Take it back"), tr("Checking…"))))
        return QSize(widest + 40, super().sizeHint().height())

    @property
    def _is_applied(self) -> bool:
        return self._opened.live is not None and self._opened.live is self._variations.made(self._spec)

    def _switch(self) -> None:
        opened = self._opened
        if self._is_applied:
            opened.vary(None)
        elif (live := self._variations.of(self._spec)) and (lesson := opened.lesson):
            live.make_current()
            opened.look(lambda _: live.take_over_from(lesson))
            opened.vary(live)
        elif self._spec.place.line in self._variations.faults:
            self._follow()
            self.failed.emit()
        else:
            self._is_waiting = True
            self.setText(tr("Checking…"))

    def _ask_again(self) -> None:
        if self._is_waiting:
            self._switch()

    def _follow(self) -> None:
        self._is_waiting = False
        self.setText(tr("Take it back") if self._is_applied else tr("Apply"))
