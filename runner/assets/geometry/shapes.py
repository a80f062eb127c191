"""The bundled shapes: centred, spanning -1..1, front faces counter-clockwise."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.mesh import Mesh, Rows
from runner.assets.geometry.model import unit
from runner.assets.geometry.spans import starts_of

_TUBE_RADIUS = 0.25
_SQUARE = np.array([[0, 1, 2], [0, 2, 3]])

# Each side's normal, the ways that its image's right and up point, and the corner that its diagonal starts at.
_CUBE_SIDES = [
    ((0, 0, 1), (1, 0, 0), (0, 1, 0), 2),
    ((1, 0, 0), (0, 0, -1), (0, 1, 0), 3),
    ((0, 1, 0), (1, 0, 0), (0, 0, -1), 1),
    ((-1, 0, 0), (0, 0, 1), (0, 1, 0), 2),
    ((0, -1, 0), (1, 0, 0), (0, 0, 1), 0),
    ((0, 0, -1), (-1, 0, 0), (0, 1, 0), 0),
]


class _Face(NamedTuple):
    position: Rows
    normal: Rows
    uv: Rows
    tangent: Rows
    triangles: Rows


def _flat(corners: Rows, triangles: Rows) -> _Face:
    position = np.c_[corners, np.zeros(len(corners))]
    normal, tangent = (np.tile(axis, (len(corners), 1)) for axis in ([0, 0, 1], [1, 0, 0]))
    return _Face(position, normal, (corners + 1) / 2, tangent, triangles)


def _circle(around: int, _along: int) -> list[_Face]:
    rim = np.arange(around)
    turn = 2 * np.pi * rim / around
    return [_flat(np.r_[np.c_[np.cos(turn), np.sin(turn)], [[0, 0]]], np.c_[rim, np.roll(rim, -1), 0 * rim + around])]


def _quad(first_corner: int = 0) -> _Face:
    return _flat(np.roll([[-1, -1], [1, -1], [1, 1], [-1, 1]], -first_corner, axis=0), _SQUARE)


def _cube() -> list[_Face]:
    faces = []
    for normal, right, up, first_corner in _CUBE_SIDES:
        quad, frame = _quad(first_corner), np.array([right, up, normal])
        faces.append(_Face(quad.position @ frame + normal, quad.normal @ frame, quad.uv, quad.tangent @ frame, _SQUARE))
    return faces


def _lattice(across: int, up: int) -> tuple[Rows, Rows]:
    """The uv of a sheet's vertices, and its triangles."""
    uv = np.stack(np.meshgrid(np.linspace(0, 1, across + 1), np.linspace(0, 1, up + 1)), axis=-1).reshape(-1, 2)
    cells = (np.arange(up)[:, None] * (across + 1) + np.arange(across)).reshape(-1, 1)
    return uv, (cells + np.array([0, 1, across + 2, across + 1]))[:, _SQUARE].reshape(-1, 3)


def _grid(across: int, up: int) -> list[_Face]:
    uv, triangles = _lattice(across, up)
    return [_flat(uv * 2 - 1, triangles)]


# A profile takes v, and gives the radius and height there, then the normal's outward and upward parts.
_Profile = Callable[[Rows], tuple[Rows | float, Rows | float, Rows | float, Rows | float]]


def _revolve(profile: _Profile, around: int, along: int) -> _Face:
    """Turns a profile about the y axis, so that u grows from +z toward +x."""
    uv, triangles = _lattice(around, along)
    radius, height, outward, upward, turn = np.broadcast_arrays(*profile(uv[:, 1]), 2 * np.pi * (uv[:, 0] % 1))
    sin, cos = np.sin(turn), np.cos(turn)
    position = np.c_[radius * sin, height, radius * cos]
    normal = np.c_[outward * sin, upward, outward * cos]
    return _Face(position, normal, uv, np.c_[cos, 0 * cos, -sin], triangles)


def _cap(height: int, around: int) -> _Face:
    """A disc at y = ±1, textured as the cube's top or bottom is."""
    disc = _revolve(lambda v: (1 - v if height > 0 else v, height, 0, height), around, 1)
    return disc._replace(uv=(disc.position[:, [0, 2]] * [1, -height] + 1) / 2, tangent=0 * disc.tangent + [1, 0, 0])


def _sphere(around: int, along: int) -> list[_Face]:
    def profile(v: Rows) -> tuple[Rows, Rows, Rows, Rows]:
        radius, height = np.sin(np.pi * v), -np.cos(np.pi * v)
        return radius, height, radius, height

    return [_revolve(profile, around, along)]


def _cylinder(around: int, along: int) -> list[_Face]:
    return [_revolve(lambda v: (1, 2 * v - 1, 1, 0), around, along), _cap(1, around), _cap(-1, around)]


def _cone(around: int, along: int) -> list[_Face]:
    return [_revolve(lambda v: (1 - v, 2 * v - 1, 2, 1), around, along), _cap(-1, around)]


def _torus(around: int, along: int) -> list[_Face]:
    def profile(v: Rows) -> tuple[Rows, Rows, Rows, Rows]:
        outward, upward = -np.cos(2 * np.pi * v), -np.sin(2 * np.pi * v)
        return 1 - _TUBE_RADIUS + _TUBE_RADIUS * outward, _TUBE_RADIUS * upward, outward, upward

    return [_revolve(profile, around, along)]


_SHAPES: dict[str, Callable[[int, int], list[_Face]]] = {
    "triangle": lambda *_: [_flat(np.array([[0, 1], [-1, -1], [1, -1]]), _SQUARE[:1])],
    "quad": lambda *_: [_quad()],
    "cube": lambda *_: _cube(),
    "circle": _circle,
    "grid": _grid,
    "sphere": _sphere,
    "cylinder": _cylinder,
    "cone": _cone,
    "torus": _torus,
}


def triangles_of(shape: str, segments: tuple[int, ...]) -> int:
    """About how many triangles the shape will have, which is near enough for a limit."""
    if shape == "circle":
        return segments[0]
    return 12 if shape in ("triangle", "quad", "cube") else 2 * segments[0] * segments[-1]


def build_shape(shape: str, size: tuple[float, ...], center: tuple[float, ...], segments: tuple[int, ...]) -> Mesh:
    faces = _SHAPES[shape](segments[0], segments[-1])
    counts = [len(face.position) for face in faces]
    starts = starts_of(np.array(counts))
    stretch = np.array([*size, *size, *size][:3]) / 2
    if shape == "torus" and len(size) == 3:
        stretch[1] /= _TUBE_RADIUS
    normals = np.concatenate([face.normal for face in faces]) / np.where(stretch, stretch, 1)
    attributes = {
        "position": np.concatenate([face.position for face in faces]) * stretch + [*center, 0][:3],
        "normal": unit(normals),
        "uv": np.concatenate([face.uv for face in faces]),
        "tangent": unit(np.concatenate([face.tangent for face in faces]) * stretch),
        "face": np.repeat(np.arange(1, len(faces) + 1), counts)[:, None],
    }
    indices = np.concatenate([face.triangles + start for face, start in zip(faces, starts, strict=True)])
    return Mesh({name: rows.astype(np.float32) for name, rows in attributes.items()}, indices.astype(np.uint32).ravel())
