"""Opens an exercise in the window, saves its answer, and waits for the verdict. It leaves a picture of the window."""

import os
import sys
import tempfile
from pathlib import Path

from runner.app.cli import main
from runner.compile.load import load
from runner.jobs.machine import qt
from runner.source.settings import Settings

APPLICATION = qt.application()

from PySide6.QtCore import QTimer  # noqa: E402

from runner.app.window.main_window import MainWindow  # noqa: E402

MISTAKE = "primitive: lines"
exercise = Path(tempfile.mkdtemp(), "close-the-outline.yaml")
main(["--new", str(exercise), "--from", "exercises/close-the-outline"])
window = MainWindow(load(exercise), Settings())


def follow():
    verdict = window.verdict.text.text()
    if verdict.startswith("Not yet") and MISTAKE in (text := exercise.read_text(encoding="utf-8")):
        print("not yet solved, so mending it", flush=True)
        exercise.write_text(text.replace(MISTAKE, "primitive: line-loop"), encoding="utf-8")
    if "Solved" in verdict:
        print("solved", flush=True)
        window.grab().save(sys.argv[1])
        os._exit(0)


window.verdicts.changed.connect(follow)
window.start()
QTimer.singleShot(120_000, lambda: os._exit(1))
APPLICATION.exec()
