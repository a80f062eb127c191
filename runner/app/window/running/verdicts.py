"""Whether exercises are solved. The worker of `--check` says, so the window agrees with it and never waits."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from runner.app.window.running.background import Background, reason_for
from runner.app.window.storage.progress import Progress
from runner.jobs.grading.results import Grade
from runner.source.settings import Settings


class Verdicts(QObject):
    changed = Signal()

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress
        self.known: dict[Path, Grade] = {}
        self.awaited: set[Path] = set()
        self._background = Background()
        self._background.done.connect(self._take)

    def ask(self, path: Path, drafts: dict[Path, str]) -> None:
        self.awaited.add(path)
        self._background.ask(path, lambda worker: worker.grade(path, None, Settings(drafts=drafts)))
        self.changed.emit()

    def close(self) -> None:
        self._background.close()

    def _take(self, path: Path, result: object) -> None:
        self.awaited.discard(path)
        self.known[path] = result if isinstance(result, Grade) else Grade(path, "broken", reason_for(result))
        self._progress.note(path, is_solved=self.known[path].status == "solved")
        self.changed.emit()
