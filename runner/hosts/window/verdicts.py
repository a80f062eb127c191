"""Whether exercises are solved. `--check` says, from the files alone, so the window agrees with it and never waits."""

import json
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from runner.system.process import command_for


@dataclass(frozen=True)
class Verdict:
    is_solved: bool
    detail: str


class Verdicts(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.known: dict[Path, Verdict] = {}
        self._waiting: list[Path] = []
        self._grading: list[Path] = []
        self._process = QProcess(self)
        self._process.finished.connect(self._finished)

    def ask(self, paths: list[Path]) -> None:
        for path in paths:
            self.known.pop(path, None)
        self._waiting = list(dict.fromkeys(self._waiting + paths))
        self.changed.emit()
        self._start_next()

    def close(self) -> None:
        self._waiting, self._grading = [], []
        self._process.kill()
        self._process.waitForFinished()

    def _start_next(self) -> None:
        if self._waiting and not self._grading:
            self._grading, self._waiting = self._waiting, []
            program, *arguments = command_for("runner.cli", "run")
            files = [str(path.absolute()) for path in self._grading]
            self._process.start(program, [*arguments, "--check", "--format", "json", *files])

    def _finished(self) -> None:
        output, complaint = (
            self._process.readAllStandardOutput().toStdString(),
            self._process.readAllStandardError().toStdString(),
        )
        grades = (
            {grade["file"]: grade for grade in json.loads(output)["exercises"]} if output.rstrip().endswith("}") else {}
        )
        for path in self._grading:
            grade = grades.get(str(path.absolute()), {"status": "", "detail": complaint.strip()})
            if path not in self._waiting:  # Otherwise it was saved again meanwhile.
                self.known[path] = Verdict(grade["status"] == "solved", grade["detail"])
        self._grading = []
        self.changed.emit()
        self._start_next()
