"""Loading a big model, against trimesh."""

import tempfile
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


def main(folder):
    write_terrain(model := folder / "terrain.obj")
    (lesson := folder / "terrain.yaml").write_text("geometry: {file: terrain.obj}")
    ours, theirs = partial(load, lesson), partial(trimesh.load, model, process=False)
    assert np.allclose(ours().scene.root.mesh.attributes["position"], theirs().triangles.reshape(-1, 3), atol=1e-5)
    times = race({"ours": ours, "trimesh": theirs}, 3)
    report("loading an OBJ of 1,000,000 triangles", "trimesh alone", times["ours"], times["trimesh"], 1.0)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
