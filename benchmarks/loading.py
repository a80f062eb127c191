"""Loading big inputs: against trimesh, and against a tenth of the size."""

import gc
import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np
import trimesh

from benchmarks.timing import race, report
from runner.compile.load import load


def write_terrain(path, columns=1000, rows=500):
    x, y = (axis.ravel() for axis in np.meshgrid(np.arange(columns + 1), np.arange(rows + 1)))
    corners = np.flatnonzero((x < columns) & (y < rows))[:, None] + 1
    faces = corners + np.array([0, 1, columns + 2, 0, columns + 2, columns + 1])
    with path.open("w") as file:
        np.savetxt(file, np.c_[x / 100, y / 100, np.sin(x / 40) * np.cos(y / 30)], "v %.6f %.6f %.6f")
        np.savetxt(file, faces.reshape(-1, 3), "f %d %d %d")


def vertices(count):
    rows = (f"      - [{at % 97 / 97:.4f}, {at % 89 / 89:.4f}, 0]\n" for at in range(count))
    return "geometry:\n  attributes:\n    position:\n" + "".join(rows)


def objects(count):
    return "objects:\n" + "".join(
        f"  - {{geometry: cube, position: [{at}, 0], interaction: spin}}\n" for at in range(count)
    )


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main(folder):
    write_terrain(model := folder / "terrain.obj")
    (lesson := folder / "terrain.yaml").write_text("geometry: {file: terrain.obj}")
    ours, theirs = partial(load, lesson), partial(trimesh.load, model, process=False)
    assert np.allclose(ours().scene.root.mesh.attributes["position"], theirs().triangles.reshape(-1, 3), atol=1e-5)
    times = race({"ours": ours, "trimesh": theirs}, 5)
    report("loading an OBJ of 1,000,000 triangles", "trimesh alone", times["ours"], times["trimesh"], 1.0)

    gc.disable()  # Or the large input would pay for collecting what the small one left.
    for text, what, usual in [(vertices, "inline vertices", 3000), (objects, "declared objects", 300)]:
        loads = {}
        for count in (usual, 10 * usual):
            (path := folder / f"{count}.yaml").write_text(text(count))
            loads[count] = partial(load, path)
        times = race(loads, 5)
        report(f"loading {10 * usual:,} {what}", f"{usual:,}", times[10 * usual], times[usual])
        small, large = map(peak_bytes, loads.values())
        print(f"{'  and the peak memory of that':86}{large / 2**20:8.1f} MB{large / small:8.2f}")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
