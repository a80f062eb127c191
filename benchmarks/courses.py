"""Exporting and validating a course, through the command."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import report
from runner.source import bundled

SAMPLE = list(bundled.lessons().values())[:: len(bundled.lessons()) // 12][:12]


def seconds(*arguments, cores=None):
    confine = (lambda: os.sched_setaffinity(0, cores)) if cores else None
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "runner", *arguments], check=True, capture_output=True, preexec_fn=confine)
    return time.perf_counter() - start


def exporting(folder):
    """The whole course, as what a second export saves grows with it."""
    shutil.copytree(bundled.LESSONS, course := folder / "course")
    export = course, "--export", folder / "site"
    first, unchanged = seconds(*export), seconds(*export)
    with (course / "texts/phong.md").open("a") as article:
        article.write("\nOne sentence more.\n")
    changed = seconds(*export)
    assert "One sentence more." in (folder / "site/phong.html").read_text()
    report("exporting the course again, with nothing changed", "the first export", unchanged, first, 0.1)
    report("the same, with one article changed", "the first export", changed, first, 0.1)


def validating():
    together, work = seconds("--validate", *SAMPLE), f"--validate of {len(SAMPLE)} of the course's lessons"
    report(work, "a process for each", together, sum(seconds("--validate", each) for each in SAMPLE))
    if hasattr(os, "sched_setaffinity"):
        report("", "one core", together, seconds("--validate", *SAMPLE, cores=[min(os.sched_getaffinity(0))]))


with tempfile.TemporaryDirectory() as scratch:
    os.environ["LESSON_RUN_CACHE"] = str(Path(scratch, "cache"))
    exporting(Path(scratch))
    validating()
