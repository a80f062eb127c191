"""The real window: how soon a save shows, and whether a still lesson is left alone."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.timing import report_amount
from runner.compile.load import load
from runner.jobs.courses.copying import copy_of
from runner.jobs.machine import qt
from runner.source import bundled
from runner.source.output import write_new_files
from runner.source.settings import Settings

APPLICATION = qt.application()

from PySide6.QtCore import QEventLoop, QTimer  # noqa: E402

from runner.app.window.main_window import MainWindow  # noqa: E402


def wait(milliseconds, until=None):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    if until:
        until.connect(loop.quit)
    loop.exec()


def main(folder):
    os.environ["LESSON_RUN_HOME"] = str(folder / "own")
    write_new_files(copy_of(bundled.LESSONS / "rotate.yaml", folder / "rotate.yaml"))
    source = (shader := folder / "textured.frag").read_text()
    window = MainWindow(load(folder / "rotate.yaml"), Settings())
    window.start()
    canvas, paints, delays = window.area.canvas, [], []
    wait(1000)
    canvas.painted.connect(lambda: paints.append(1))
    wait(2000)
    report_amount("redraws of a still lesson in two seconds", len(paints), "", 0)
    for red in range(10, 250, 16):
        # The driver must not have this shader in its cache.
        shader.write_text(source.replace("v_uv);", f"v_uv); gl_FragColor.r = {red + random.random() / 4} / 255.0;"))
        start = time.perf_counter()
        wait(5000, until=canvas.widget.frameSwapped)
        delays.append(time.perf_counter() - start)
        assert canvas.widget.grabFramebuffer().pixelColor(200, 200).red() == red
        wait(1000)
    report_amount("from saving a shader to its frame on screen", statistics.median(delays) * 1000, "ms", 150)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
os._exit(0)
