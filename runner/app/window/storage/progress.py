"""What the learner has done in each lesson, and where in it they were."""

from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from runner.app.window.storage import own_copies
from runner.app.window.storage.preferences import recall, remember


class Record(NamedTuple):
    is_read: bool = False
    is_solved: bool = False
    hints_shown: int = 0
    questions: list[str] = []  # noqa: RUF012  # The article had questions with these keys when it was last open.
    answers: dict[str, float] = {}  # noqa: RUF012  # It maps a question's key to the number or choice given.
    reading: list[float] = []  # noqa: RUF012  # This is the place in the article.
    editing: dict[str, Any] = {}  # noqa: RUF012  # It holds the file that was shown, and the place in it.

    @property
    def answered(self) -> int:
        return sum(key in self.answers for key in self.questions)

    def is_done(self, is_exercise: bool) -> bool:
        return self.is_solved if is_exercise else self.is_read and self.answered == len(self.questions)


class Progress(QObject):
    """A bundled lesson and the learner's copy of it share a record, which outlasts a new installation."""

    changed = Signal(Path)

    def of(self, lesson: Path) -> Record:
        stored = recall("progress", own_copies.home_of(lesson)) or {}
        return Record(**{name: value for name, value in stored.items() if name in Record._fields})

    def note(self, lesson: Path, **changes: Any) -> None:
        before = self.of(lesson)
        if (after := before._replace(**changes)) != before:
            remember("progress", after._asdict(), own_copies.home_of(lesson))
            self.changed.emit(lesson)
