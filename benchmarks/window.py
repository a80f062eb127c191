"""The real window: how soon a save or some typing shows, and whether a still lesson is left alone."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.timing import report, report_amount
from runner.compile.load import load
from runner.jobs.courses.copying import copy_of
from runner.jobs.machine import qt
from runner.source import bundled
from runner.source.output import write_new_files
from runner.source.settings import Settings

APPLICATION = qt.application()

from PySide6.QtCore import QEventLoop, QTimer  # noqa: E402

from runner.app.window.main_window import MainWindow  # noqa: E402

MEDIAN, HEAVIEST = "metalness", "pbr"  # They were chosen by the time to load and draw each bundled lesson.


def wait(milliseconds, until=None):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    if until:
        until.connect(loop.quit)
    loop.exec()


def delay_after(window, file, edited):
    """The median time from the end of a pause in typing to the frame."""
    opened, saved, delays = window.opened, file.read_text(), []
    for _ in range(5):
        wait(600)
        earlier, start = opened.lesson, time.perf_counter()
        opened.drafts.put(file, edited(saved, 1 - random.random() / 9), saved)
        opened.reload()
        if opened.lesson is earlier:
            wait(20_000, until=opened.loaded)
        wait(5000, until=window.area.canvas.widget.frameSwapped)
        delays.append(time.perf_counter() - start)
        assert opened.lesson is not earlier, opened.diagnostics
    opened.drafts.drop(file)
    return statistics.median(delays)


def dimmed(shader, factor):
    """The driver must not have this shader in its cache."""
    before, found, after = shader.rpartition("= vec4(")
    assert found
    return f"{before}= {factor} * vec4({after}"


def renamed(lesson, number):
    """All of the lesson is compiled again, whatever the edit."""
    return lesson.replace("title: ", f"title: {number} ", 1)


def typing(folder, name):
    """The delays for an edit of the last fragment shader, and for one of the lesson's own file."""
    write_new_files(copy_of(bundled.LESSONS / f"{name}.yaml", folder / "lesson.yaml"))
    window = MainWindow(plan := load(folder / "lesson.yaml"), Settings())
    window.start()
    while not window.opened.lesson:
        wait(100)
    window.opened.pause(True)
    shader = [each for each in plan.shaders if each.stage == "fragment" and not each.is_default][-1]
    delays = {
        "a shader": delay_after(window, shader.file or plan.path, dimmed),
        "a lesson": delay_after(window, plan.path, renamed),
    }
    window.close()
    return delays


def saving(folder):
    write_new_files(copy_of(bundled.LESSONS / "rotate.yaml", folder / "rotate.yaml"))
    source = (shader := folder / "textured.frag").read_text()
    window = MainWindow(load(folder / "rotate.yaml"), Settings())
    window.start()
    canvas, paints, delays = window.area.canvas, [], []
    wait(1000)
    canvas.painted.connect(lambda: paints.append(1))
    wait(2000)
    report_amount("redraws of a still lesson in two seconds", len(paints), "", 0)
    for red in range(10, 250, 36):
        # The driver must not have this shader in its cache.
        shader.write_text(source.replace("v_uv);", f"v_uv); gl_FragColor.r = {red + random.random() / 4} / 255.0;"))
        start = time.perf_counter()
        wait(5000, until=canvas.widget.frameSwapped)
        delays.append(time.perf_counter() - start)
        assert canvas.widget.grabFramebuffer().pixelColor(200, 200).red() == red
        wait(1000)
    report_amount("from saving a shader to its frame on screen", statistics.median(delays) * 1000, "ms", 150)


with tempfile.TemporaryDirectory() as scratch:
    os.environ["LESSON_RUN_HOME"] = str(Path(scratch, "own"))
    median, heaviest = (typing(Path(scratch, name), name) for name in (MEDIAN, HEAVIEST))
    for what in median:
        report_amount(f"from a pause in typing {what} to the new picture, in {MEDIAN}", median[what] * 1000, "ms", 150)
        report(f"the same in {HEAVIEST}", MEDIAN, heaviest[what], median[what])
    saving(Path(scratch))
os._exit(0)
