"""An exercise's task, its verdict, and its hints one at a time."""

from collections import Counter
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from runner import bundled
from runner.hosts.window.open_lesson import OpenLesson
from runner.hosts.window.text import Markdown, plain_label, restyle
from runner.hosts.window.verdicts import Verdicts

_GET_A_COPY = "This copy came with lesson-run. To edit your own, run:\nlesson-run --new my-exercises --from exercises"


class ExercisePanel(QWidget):
    def __init__(self, opened: OpenLesson, verdicts: Verdicts) -> None:
        super().__init__()
        self._opened, self._verdicts = opened, verdicts
        self._hints_shown: Counter[Path] = Counter()
        self.verdict, self.hint_button = plain_label(style="verdict"), QPushButton()
        self._task, self._hints = QVBoxLayout(), QVBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(12)
        column.addLayout(self._task)
        column.addWidget(self.verdict)
        column.addLayout(self._hints)
        column.addWidget(self.hint_button)
        self.hint_button.clicked.connect(self._next_hint)
        opened.loaded.connect(self._rebuild)
        opened.saved.connect(self.grade)
        verdicts.changed.connect(self._show_verdict)

    def grade(self) -> None:
        if self._opened.live and self._opened.live.plan.spec.exercise:
            self._verdicts.ask([self._opened.path])

    def _next_hint(self) -> None:
        self._hints_shown[self._opened.path] += 1
        self._rebuild()

    def _rebuild(self) -> None:
        for layout in (self._task, self._hints):
            while (item := layout.takeAt(0)) and (widget := item.widget()):
                widget.hide()
                widget.deleteLater()
        path, exercise = self._opened.path, self._opened.live and self._opened.live.plan.spec.exercise
        self.setVisible(bool(exercise))
        if exercise:
            self._task.addWidget(Markdown(exercise.task, path.parent))
            if path.resolve().parent == bundled.EXERCISES:
                self._task.addWidget(plain_label(_GET_A_COPY, "faint"))
            shown = self._hints_shown[path]
            for number, hint in enumerate(exercise.hints[:shown], 1):
                self._hints.addWidget(plain_label(f"Hint {number}", "heading"))
                self._hints.addWidget(Markdown(hint, path.parent))
            self.hint_button.setText(f"Show hint {shown + 1} of {len(exercise.hints)}")
            self.hint_button.setVisible(shown < len(exercise.hints))
            self._show_verdict()

    def _show_verdict(self) -> None:
        verdict = self._verdicts.known.get(self._opened.path)
        self.verdict.setText(
            "Checking…" if verdict is None else "✓ Solved" if verdict.is_solved else f"Not yet solved\n{verdict.detail}"
        )
        restyle(self.verdict, solved=bool(verdict and verdict.is_solved))
