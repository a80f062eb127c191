"""A class of 300 with 5 exercises, beside release 1.0.0, which is taken from this repository."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import report
from runner.source import bundled

RELEASE, ROOT = "951bc90", Path(__file__).parent.parent
EXERCISES = ["colour-a-triangle", "cut-a-hole", "keep-turning", "diffuse-light", "add-fog"]


def write_class(folder, teachers, students):
    """A third of the answers are the untouched exercise."""
    for student in range(students):
        (own := folder / f"student-{student}").mkdir(parents=True)
        for number, name in enumerate(EXERCISES):
            source = teachers / ("solutions" if (student + number) % 3 else "") / f"{name}.yaml"
            (own / f"{name}.yaml").write_text(f"{source.read_text()}\n# {student}\n")
    return sum(bool((student + number) % 3) for student in range(students) for number in range(len(EXERCISES)))


def grade(code, teachers, folder, students):
    """Seconds for each submission, and the peak memory of the largest process."""
    right, start = write_class(folder, teachers, students), time.perf_counter()
    command = [sys.executable, "-m", "runner", "--check", folder, "--against", teachers, "--format", "json"]
    variables = os.environ | {"PYTHONPATH": str(code)}
    with subprocess.Popen(command, cwd=code, env=variables, stdout=subprocess.PIPE) as process:
        summary, usage = json.load(process.stdout)["summary"], os.wait4(process.pid, 0)[2]
    assert summary["solved"] == right
    return (time.perf_counter() - start) / summary["exercises"], usage.ru_maxrss


def main(folder):
    (old := folder / "old").mkdir()
    subprocess.run(
        ["tar", "-x"], input=subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT), cwd=old, check=True
    )
    (teachers := folder / "set" / "solutions").mkdir(parents=True)
    for name in (f"{inside}{name}.yaml" for name in EXERCISES for inside in ("", "solutions/")):
        (teachers.parent / name).write_bytes((old / bundled.EXERCISES.relative_to(ROOT) / name).read_bytes())
    theirs, _ = grade(old, teachers.parent, folder / "a", 30)
    _, small = grade(ROOT, teachers.parent, folder / "b", 30)
    ours, large = grade(ROOT, teachers.parent, folder / "c", 300)
    report("grading a submission, in a class of 300 x 5", "release 1.0.0", ours, theirs, 0.33)
    print(f"peak memory for ten times the class: {large / small:.2f} times")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
