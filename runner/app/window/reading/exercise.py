"""An exercise's task and hints, and its verdict."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from runner.app.window.look.text import plain_label, restyle
from runner.app.window.reading.prose import Markdown
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.verdicts import Verdicts
from runner.assets.texts.markdown import Link
from runner.jobs.grading.results import Grade, PartMark
from runner.source.language import tr, translated
from runner.source.messages import Message

_THUMBNAIL = 72


class ExercisePanel(QWidget):
    def __init__(self, opened: OpenLesson, on_link: Callable[[Link], None]) -> None:
        super().__init__()
        self._on_link = on_link
        self._opened = opened
        self._hints_shown: Counter[Path] = Counter()
        self._shown: object = None
        self.hint_button = QPushButton()
        self.edit_button = QPushButton(tr("Edit the source"))
        self._task = QVBoxLayout()
        self._hints = QVBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addLayout(self._task)
        column.addWidget(self.edit_button)
        column.addLayout(self._hints)
        column.addWidget(self.hint_button)
        self.hint_button.clicked.connect(self._next_hint)
        opened.loaded.connect(self.rebuild)

    def _next_hint(self) -> None:
        self._hints_shown[Path(self._opened.path.name)] += 1
        self.rebuild()

    def rebuild(self, anew: bool = False) -> None:
        live, path = self._opened.live, self._opened.path
        wording = live.wording if live and live.plan.spec.exercise else None
        shown = self._hints_shown[Path(path.name)]
        self.setVisible(bool(wording))
        if not wording or ((wording.task, wording.hints, shown) == self._shown and not anew):
            return
        self._shown = wording.task, wording.hints, shown
        for layout in (self._task, self._hints):
            while (item := layout.takeAt(0)) and (widget := item.widget()):
                widget.hide()
                widget.deleteLater()
        self._task.addWidget(Markdown(wording.task, path.parent, on_link=self._on_link))
        for number, hint in enumerate(wording.hints[:shown], 1):
            self._hints.addWidget(plain_label(tr("Hint {number}", number=number), "heading"))
            self._hints.addWidget(Markdown(hint, path.parent, on_link=self._on_link))
        self.hint_button.setText(tr("Show hint {shown} of {count}", shown=shown + 1, count=len(wording.hints)))
        self.hint_button.setVisible(shown < len(wording.hints))


class VerdictBar(QWidget):
    """It lies under the canvas, so that it can be seen while one types."""

    def __init__(self, opened: OpenLesson, verdicts: Verdicts) -> None:
        super().__init__()
        self._opened, self._verdicts = opened, verdicts
        self.text = plain_label(style="verdict")
        self.frames = [QLabel() for _ in range(3)]
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for widget in (self.text, *self.frames):
            row.addWidget(widget, widget is self.text)
        for frame, name in zip(self.frames, (Message("Yours"), Message("Target"), Message("Difference")), strict=True):
            frame.setToolTip(translated(name))
        self.hide()
        opened.tried.connect(self._ask)
        verdicts.changed.connect(self._show)

    def _ask(self) -> None:
        opened = self._opened
        if opened.live and opened.live.plan.spec.exercise and not opened.errors:
            self._verdicts.ask(opened.path, opened.drafts.texts)
        self._show()

    def _show(self) -> None:
        opened, live = self._opened, self._opened.live
        self.setVisible(bool(live and live.plan.spec.exercise))
        grade = (
            Grade(opened.path, "broken", opened.errors[0].message)
            if opened.errors
            else self._verdicts.known.get(opened.path)
        )
        if not live or grade is None:
            self.text.setText(tr("Checking…"))
        elif grade.status == "solved":
            self.text.setText(tr("✓ Solved. Press Ctrl+S to save it.") if opened.drafts.texts else tr("✓ Solved"))
        else:
            self.text.setText("\n".join(filter(None, _reasons(grade))))
        restyle(self.text, solved=bool(grade and grade.status == "solved"))
        pictures = grade.failure.pictures if grade and grade.failure else ()
        for at, frame in enumerate(self.frames):
            frame.setVisible(at < len(pictures))
        for frame, png in zip(self.frames, pictures, strict=False):
            frame.setPixmap(_thumbnail(png, self.devicePixelRatioF()))


def _thumbnail(png: bytes, pixel_ratio: float) -> QPixmap:
    whole, side = QPixmap(), round(_THUMBNAIL * pixel_ratio)
    whole.loadFromData(png)
    small = whole.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    small.setDevicePixelRatio(pixel_ratio)
    return small


def _sign(part: PartMark) -> str:
    return "✓" if part.is_solved else "?" if part.is_unchecked else "✗"


def _reasons(grade: Grade) -> list[str]:
    failure = grade.failure
    if not failure or not failure.pictures:
        return [tr("Not yet solved"), translated(grade.detail)]
    parts = "  ".join(f"{_sign(part)} {grade.words(part.name)}" for part in grade.parts if part.name)
    heading = translated(Message("Cannot be checked here") if failure.is_unchecked else Message("Not yet solved"))
    return [
        f"{heading} · {translated(failure.when)}",
        parts,
        grade.words(failure.advice) or translated(failure.explanation),
    ]
