"""Ten times the input, through the command as users run it. What a tiny input costs is taken off each figure."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import report


def vertices(folder, count):
    rows = (f"      - [{at % 97 / 97:.4f}, {at % 89 / 89:.4f}, 0]\n" for at in range(count))
    (folder / "a.yaml").write_text("geometry:\n  primitive: points\n  attributes:\n    position:\n" + "".join(rows))
    return ["a.yaml", "--screenshot", "a.png"]


def objects(folder, count):
    rows = (f"  - {{geometry: cube, position: [{at}, 0], interaction: spin}}\n" for at in range(count))
    (folder / "a.yaml").write_text("objects:\n" + "".join(rows))
    return ["a.yaml", "--screenshot", "a.png", "--time", "0.2"]


def steps(folder, count):
    (folder / "steps.yaml").write_text("- wait: 0.01\n- expect: {pixel: [1, 1], color: black}\n" * (count // 2))
    return ["spin", "--size", "32x32", "--script", "steps.yaml"]


def lessons(folder, count):
    for at in range(count):
        (folder / f"{at}.yaml").write_text(f"geometry: cube\ntransform: rotate({at}, 1, 1, 0)")
    return ["--validate", "."]


def cost(write, count, is_large):
    """Seconds, and the megabytes of the largest process. A long run is steady enough by itself."""
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "runner", *write(Path(folder), count)]
        for _ in range(1 if is_large else 3):
            start, process = time.perf_counter(), subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0
            runs.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
    return [statistics.median(each) for each in zip(*runs, strict=True)]


for write, usual in [(vertices, 9000), (objects, 500), (steps, 900), (lessons, 15)]:
    (least, least_memory), small, large = (cost(write, count, count > usual) for count in (2, usual, 10 * usual))
    report(f"{10 * usual:,} {write.__name__}", f"{usual:,}", large[0] - least, small[0] - least, 12)
    print(f"  They add {large[1] - least_memory:.0f} MB, against {small[1] - least_memory:.0f} MB.")
