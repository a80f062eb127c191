"""Makes the course's rigged models: a walker of twelve joints, and an arm of two."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.glb import Glb

Rows = NDArray[Any]
Point = tuple[float, float, float]
Skeleton = dict[str, tuple[str | None, Point]]  # Each joint has its parent, and its place in the model.
Angles = dict[str, tuple[Point, Rows]]  # A joint turns about an axis, by so many degrees at each key.

MODELS = Path(__file__).parent.parent / "lessons" / "models"
ORANGE, BLUE, CREAM, DARK = (1, 0.6, 0.2), (0.25, 0.55, 1), (1, 0.9, 0.75), (0.1, 0.1, 0.15)
X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
SIDES = {"Left": 1, "Right": -1}
PHASE = np.linspace(0, 2 * np.pi, 17)  # The last key repeats the first, so that a clip loops.


class Limb(NamedTuple):
    """A capsule. Within `blend` of its middle, its vertices pass from the first of its joints to the second."""

    start: Point
    end: Point
    radius: float
    colour: Point
    joints: tuple[str, str]
    blend: float = 0.12
    rings: int = 8
    around: int = 12


def surface(limb: Limb, names: list[str]) -> tuple[dict[str, Rows], Rows]:
    """Gives the capsule's attributes, and its triangles."""
    start, span = np.array(limb.start), np.subtract(limb.end, limb.start)
    length = np.linalg.norm(span)
    axis = span / length
    side = np.cross(axis, Z) / np.linalg.norm(np.cross(axis, Z))
    cap = np.linspace(0, np.pi / 2, 5)[1:]
    latitude = np.r_[-cap[::-1], np.zeros(limb.rings + 1), cap].repeat(limb.around)[:, None]
    along = np.r_[np.zeros(4), np.linspace(0, length, limb.rings + 1), np.full(4, length)].repeat(limb.around)[:, None]
    turn = (np.arange(len(along)) * 2 * np.pi / limb.around)[:, None]
    normals = np.cos(latitude) * (np.cos(turn) * side + np.sin(turn) * np.cross(axis, side)) + np.sin(latitude) * axis
    second = np.clip(0.5 + (along - length / 2) / (2 * limb.blend), 0, 1)
    if limb.joints[0] == limb.joints[1]:
        second[:] = 0
    attributes = {
        "POSITION": start + along * axis + limb.radius * normals,
        "NORMAL": normals,
        "COLOR_0": np.tile(limb.colour, (len(along), 1)),
        "JOINTS_0": np.tile([*map(names.index, limb.joints), 0, 0], (len(along), 1)),
        "WEIGHTS_0": np.c_[1 - second, second, np.zeros((len(along), 2))],
    }
    here = np.arange(len(along) - limb.around)
    beside = here - here % limb.around + (here + 1) % limb.around
    return attributes, np.c_[here, beside, beside + limb.around, here, beside + limb.around, here + limb.around].ravel()


def rigged(skeleton: Skeleton, limbs: list[Limb]) -> Glb:
    """The joints are the first nodes, in their order."""
    glb, names = Glb(), list(skeleton)
    for name, (parent, at) in skeleton.items():
        offset = np.subtract(at, skeleton[parent][1] if parent else 0).round(6).tolist()
        children = [names.index(child) for child, (above, _) in skeleton.items() if above == name]
        glb.add("nodes", name=name, translation=offset, **{"children": children} if children else {})
    parts = [surface(limb, names) for limb in limbs]
    starts = np.cumsum([0, *(len(own["POSITION"]) for own, _ in parts)])
    indices = np.concatenate([own + start for (_, own), start in zip(parts, starts, strict=False)])
    attributes = {
        name: glb.accessor(np.concatenate([own[name] for own, _ in parts]), "<u2" if name == "JOINTS_0" else "<f4")
        for name in parts[0][0]
    }
    material = glb.add("materials", pbrMetallicRoughness={"metallicFactor": 0, "roughnessFactor": 0.6})
    primitive = {"attributes": attributes, "indices": glb.accessor(indices, "<u2"), "material": material}
    unbinding = np.tile(np.eye(4), (len(names), 1, 1))
    unbinding[:, 3, :3] = np.negative([at for _, at in skeleton.values()])
    skin = glb.add("skins", joints=list(range(len(names))), inverseBindMatrices=glb.accessor(unbinding))
    body = glb.add("nodes", name="Skin", mesh=glb.add("meshes", primitives=[primitive]), skin=skin)
    glb.json["scene"] = glb.add("scenes", nodes=[0, body])
    return glb


def add_clip(glb: Glb, name: str, seconds: float, angles: Angles, root_heights: Rows | None = None) -> None:
    names, times = [node["name"] for node in glb.json["nodes"]], np.linspace(0, seconds, len(PHASE))
    channels: list[Any] = []
    for joint, (axis, degrees) in angles.items():
        half = np.radians(degrees)[:, None] / 2
        channels.append((names.index(joint), "rotation", times, np.c_[np.sin(half) * axis, np.cos(half)], "LINEAR"))
    if root_heights is not None:
        channels.append((0, "translation", times, root_heights[:, None] * Y, "LINEAR"))
    glb.clip(name, channels)


def gait(stride: float, knee: float, elbow: float, lean: float) -> Angles:
    """The walker faces +z, so a limb that hangs swings backward as it turns about +x."""
    angles: Angles = {"Hips": (Y, -0.2 * stride * np.sin(PHASE)), "Chest": (X, np.full(len(PHASE), lean))}
    for side, sign in SIDES.items():
        angles[f"{side}Thigh"] = X, -sign * stride * np.sin(PHASE) - lean
        angles[f"{side}Shin"] = X, knee * (0.5 + 0.5 * sign * np.cos(PHASE + 0.5)) ** 2
        angles[f"{side}Arm"] = X, sign * stride * np.sin(PHASE)
        angles[f"{side}Forearm"] = X, np.full(len(PHASE), -elbow)
    return angles


def walker() -> Glb:
    skeleton: Skeleton = {"Hips": (None, (0, 0.9, 0)), "Chest": ("Hips", (0, 1.12, 0))}
    skeleton |= {"Neck": ("Chest", (0, 1.45, 0)), "Head": ("Neck", (0, 1.55, 0))}
    limbs = [
        Limb((0, 0.97, 0), (0, 1.27, 0), 0.2, ORANGE, ("Hips", "Chest")),
        Limb((0, 1.65, 0), (0, 1.68, 0), 0.18, CREAM, ("Head", "Head"), rings=1, around=16),
    ]
    for side, x in SIDES.items():
        thigh, shin, arm, forearm = (side + part for part in ("Thigh", "Shin", "Arm", "Forearm"))
        skeleton |= {thigh: ("Hips", (0.11 * x, 0.87, 0)), shin: (thigh, (0.11 * x, 0.48, 0))}
        skeleton |= {arm: ("Chest", (0.26 * x, 1.34, 0)), forearm: (arm, (0.29 * x, 1.08, 0))}
        limbs += [
            Limb((0.11 * x, 0.87, 0), (0.11 * x, 0.09, 0), 0.09, BLUE, (thigh, shin)),
            Limb((0.26 * x, 1.34, 0), (0.32 * x, 0.82, 0), 0.065, CREAM, (arm, forearm), blend=0.08),
            Limb((0.07 * x, 1.68, 0.155), (0.07 * x, 1.7, 0.155), 0.025, DARK, ("Head", "Head"), rings=1, around=6),
        ]
    glb, level = rigged(skeleton, limbs), np.ones(len(PHASE))
    add_clip(glb, "Walk", 1.2, gait(25, 50, 15, 2), 0.87 + 0.03 * np.cos(2 * PHASE))
    add_clip(glb, "Run", 0.7, gait(45, 115, 85, 14), 0.9 - 0.05 * np.cos(2 * PHASE))
    waving: Angles = {"LeftArm": (Z, 115 * level), "LeftForearm": (Z, 40 + 30 * np.sin(2 * PHASE))}
    add_clip(glb, "Wave", 1.6, waving | {"Neck": (Z, 6 + 4 * np.sin(PHASE))})
    return glb


def arm() -> Glb:
    """Each clip turns the elbow steadily through half a turn in one second, so a lesson can ask for any angle."""
    skeleton: Skeleton = {"Upper": (None, (-1, 0, 0)), "Lower": ("Upper", (1, 0, 0))}
    glb = rigged(skeleton, [Limb((-1, 0, 0), (3, 0, 0), 0.45, CREAM, ("Upper", "Lower"), 1, rings=32, around=16)])
    for name, axis in {"Bend": Z, "Twist": X}.items():
        add_clip(glb, name, 1, {"Lower": (axis, np.degrees(PHASE) / 2)})
    return glb


if __name__ == "__main__":
    for model in (walker, arm):
        (MODELS / f"{model.__name__}.glb").write_bytes(model().to_bytes())
