"""Whether the exercise is solved, and if not, what still differs."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from runner.app.window.look.widgets import plain_label, set_states
from runner.app.window.running.open_lesson import OpenLesson
from runner.app.window.running.verdicts import Verdicts
from runner.jobs.grading.results import Grade, PartMark
from runner.source.language import tr, translated
from runner.source.messages import Message

_THUMBNAIL = 88


class VerdictBar(QWidget):
    """It lies under the pictures, so that it can be seen while one types."""

    def __init__(self, opened: OpenLesson, verdicts: Verdicts) -> None:
        super().__init__()
        self._opened, self._verdicts = opened, verdicts
        self.text = plain_label(style="verdict")
        self.frames = [QLabel() for _ in range(3)]
        self.differing = QPushButton(tr("Trace a pixel that differs"))
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        column, row = QVBoxLayout(self), QGridLayout()
        names = (tr("Yours"), tr("Target"), tr("Difference"))
        self._names = [plain_label(name, "faint", wraps=False) for name in names]
        column.setContentsMargins(10, 8, 10, 4)
        column.addWidget(self.text)
        column.addLayout(row)
        column.addStretch(1)
        for at, (frame, name) in enumerate(zip(self.frames, self._names, strict=True)):
            row.addWidget(frame, 0, at)
            row.addWidget(name, 1, at)
        row.addWidget(self.differing, 0, len(self.frames), Qt.AlignmentFlag.AlignLeft)
        row.setColumnStretch(len(self.frames), 1)
        opened.tried.connect(self._ask)
        verdicts.changed.connect(self._show)

    def _ask(self) -> None:
        opened = self._opened
        if opened.lesson and opened.lesson.plan.spec.exercise and not opened.errors:
            self._verdicts.ask(opened.path, opened.drafts.texts)
        self._show()

    def _show(self) -> None:
        opened, live = self._opened, self._opened.lesson
        grade = None if opened.errors else self._verdicts.known.get(opened.path)
        if opened.errors:  # The error itself is shown once, under the editor.
            self.text.setText(tr("Mend the error, and it will be checked again."))
        elif not live or grade is None:
            self.text.setText(tr("Checking…"))
        elif grade.status == "solved":
            self.text.setText(tr("✓ Solved. Press Ctrl+S to save it.") if opened.drafts.texts else tr("✓ Solved"))
        else:
            self.text.setText("\n".join(filter(None, _reasons(grade))))
        is_outdated = opened.path in self._verdicts.awaited  # It fades rather than goes, so that nothing jumps.
        set_states(self.text, solved=bool(grade and grade.status == "solved"), outdated=is_outdated)
        pictures = grade.failure.pictures if grade and grade.failure else ()
        self.differing.setVisible(bool(pictures and live and live.has_target))
        for at, frame in enumerate(self.frames):
            frame.setVisible(at < len(pictures))
            frame.setEnabled(not is_outdated)
            self._names[at].setVisible(at < len(pictures))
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
    heading = Message("Cannot be checked here") if failure.is_unchecked else Message("Not yet solved")
    advice = grade.words(failure.advice) or translated(failure.explanation)
    return [tr("{verdict} · {moment}", verdict=heading, moment=failure.when), parts, advice]
