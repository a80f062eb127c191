"""Small models that move."""

import numpy as np

from tools.glb import Glb

SQUARE = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, -1, 0], [1, 1, 0], [-1, 1, 0]]) * 0.2
FLAT = "camera: none\nlit: false\n"


def slider(*materials, **more):
    """A square at x = -0.5. Right takes it to 0.5 in two seconds, Up to y = 0.5, and Grow makes it twice as large."""
    glb = Glb()
    primitives = [
        {
            "attributes": {"POSITION": glb.accessor(np.add(SQUARE, [0.5 * at, 0, 0]))},
            "targets": [{"POSITION": glb.accessor(SQUARE)}],
            "material": glb.add("materials", **material),
        }
        for at, material in enumerate(materials or [{}])
    ]
    glb.add("nodes", mesh=glb.add("meshes", primitives=primitives), translation=[-0.5, 0, 0])
    glb.clip("Right", [(0, "translation", [0, 2], [[-0.5, 0, 0], [0.5, 0, 0]], "LINEAR")])
    glb.clip("Up", [(0, "translation", [0], [[-0.5, 0.5, 0]], "STEP")])
    glb.clip("Grow", [(0, "weights", [0, 1], [0, 1], "LINEAR")])
    glb.json |= more
    return glb


def tangle():
    """Random numbers in all that can move: two skins, parts that hang from joints, morphs and each interpolation."""
    glb, random = Glb(), np.random.default_rng(5)

    def values(path, count):
        rows = random.uniform(-1, 1, (count, 4))
        unit = rows / np.linalg.norm(rows, axis=1, keepdims=True)
        return {"translation": rows[:, :3], "rotation": unit, "scale": 1 + rows[:, :3] / 3}.get(
            path, rows[:, :2].ravel()
        )

    def mesh(joints):
        attributes = {"POSITION": glb.accessor(values("translation", 12))}
        if joints:
            attributes["JOINTS_0"] = glb.accessor(random.integers(0, joints, (12, 4)), "<u2")
            attributes["WEIGHTS_0"] = glb.accessor(random.dirichlet(np.ones(4), 12))
        targets = [{"POSITION": glb.accessor(values("translation", 12))} for _ in range(2)]
        return glb.add("meshes", primitives=[{"attributes": attributes, "targets": targets}], weights=[0.3, 0])

    paths = ("translation", "rotation", "scale")
    for children in ([1, 4, 6], [2], [3, 7], [], [5], [8], [], [], []):
        glb.add("nodes", children=children, **{path: values(path, 1)[0].tolist() for path in paths})
    for node, joints in {6: [3, 1, 2], 7: [], 8: [5, 0]}.items():
        glb.json["nodes"][node] |= {"mesh": mesh(len(joints)), "name": f"part{node}"}
        if joints:
            binds = np.tile(np.eye(4), (len(joints), 1, 1))
            binds[:, :, :3] += random.uniform(-0.3, 0.3, (len(joints), 4, 3))
            glb.json["nodes"][node]["skin"] = glb.add("skins", joints=joints, inverseBindMatrices=glb.accessor(binds))
    for way in ("STEP", "LINEAR", "CUBICSPLINE"):
        channels = []
        for node, path in [*((node, path) for node in (1, 3, 5) for path in paths), (6, "weights"), (7, "weights")]:
            times = np.sort(random.uniform(0.1, 2, random.integers(2, 8)))
            channels.append((node, path, times, values(path, len(times) * (3 if way == "CUBICSPLINE" else 1)), way))
        glb.clip(way, channels)
    glb.json["scene"] = glb.add("scenes", nodes=[0])
    return glb


CROWD = """
canvas: {size: [200, 120]}
camera: {type: orthographic, bounds: [-1, 9, -1, 5]}
objects:
  - {repeat: 9, geometry: {file: walker.glb}, position: [index, 2.5], transform: "rotate(70, 0, 1, 0)",
     animation: [{clip: Walk, time: time + index / 7}, {clip: Run, weight: index / 4}]}
  - {repeat: 2, geometry: {file: tangle.glb, size: 1.5}, position: [3 * index, 0.5],
     animation: {clip: CUBICSPLINE, time: time + index}}
  - {geometry: {file: tangle.glb, size: 1.5, edges: true}, position: [7, 0.5], draw: {line_width: 3}, animation: 1}
"""
