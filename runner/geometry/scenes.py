"""PLY, STL and glTF, through trimesh."""

import io
import logging
from pathlib import Path
from typing import Any

import numpy as np
import trimesh

from runner.geometry.mesh import Rows
from runner.geometry.model import Model
from runner.geometry.polygons import triangulate
from runner.source.diagnostic import fault
from runner.source.files import reading
from runner.source.place import Place

logging.getLogger("trimesh").addHandler(logging.NullHandler())  # It logs tracebacks of what it then mends or raises.


def read_scene(path: Path, place: Place) -> Model:
    kind = path.suffix.lower()[1:]
    with reading(path, place):
        data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    try:
        return _read_ply(data) if kind == "ply" else _merge(_read_parts(data, kind, path))
    except Exception as error:  # trimesh has no error type of its own
        hint = "check that the file, and any that it refers to, is whole; or export it again"
        raise fault(place, f'cannot read "{path.name}" as {kind.upper()}: {error}', hint) from None


def _read_ply(data: bytes) -> Model:
    """trimesh would cut polygons into fans, which fills concave ones wrongly; so take its raw lists."""
    loaded = trimesh.exchange.ply.load_ply(io.BytesIO(data), fix_texture=False, skip_materials=True)
    vertices = np.asarray(loaded["vertices"], float)
    lists = loaded["metadata"]["_ply_raw"].get("face", {}).get("data")
    if lists is None or not len(lists):
        corners = owners = np.arange(len(vertices))
    else:
        names = lists.dtype.names if isinstance(lists, np.ndarray) else list(lists)
        polygons = lists[next(name for name in names if name.startswith("vertex_ind"))]
        polygons = polygons["f1"] if polygons.dtype.names else polygons
        listed = (np.concatenate(polygons) if polygons.ndim == 1 else polygons.ravel()).astype(int)
        kept, faces = triangulate(vertices, listed, np.fromiter(map(len, polygons), int))
        corners, owners = listed[kept], faces.repeat(3)

    def per_corner(rows: Any, numbers: Rows = corners) -> Rows | None:
        return None if rows is None else np.asarray(rows)[numbers]

    colors = per_corner(loaded.get("vertex_colors"))
    if colors is None:
        colors = per_corner(loaded.get("face_colors"), owners)
    uvs = per_corner(getattr(loaded.get("visual"), "uv", None))
    normals = per_corner(loaded.get("vertex_normals"))
    if lists is None and normals is None:  # a cloud of points has no surface to take them from
        normals = np.tile([0, 0, 1], (len(corners), 1))
    return Model(vertices, corners, normals, uvs, None if colors is None else _unit_colors(colors))


def _unit_colors(colors: Any) -> Rows:
    rgba: Rows = trimesh.visual.color.to_rgba(colors) / 255
    return rgba


def _read_parts(data: bytes, kind: str, path: Path) -> list[Model]:
    resolver = trimesh.resolvers.FilePathResolver(path)
    scene = trimesh.load(io.BytesIO(data), file_type=kind, force="scene", process=False, resolver=resolver)
    placed = [scene.graph[node] for node in scene.graph.nodes_geometry]
    meshes = [(matrix, scene.geometry[name]) for matrix, name in placed]
    return [_place(mesh, matrix) for matrix, mesh in meshes if isinstance(mesh, trimesh.Trimesh)]


def _place(mesh: Any, matrix: Rows) -> Model:
    linear = matrix[:3, :3]
    corners = np.asarray(mesh.faces)[:, :: -1 if np.linalg.det(linear) < 0 else 1].ravel()
    normals = mesh._cache["vertex_normals"]  # The property would compute those that the file lacks.
    if normals is not None:
        normals = trimesh.util.unitize(normals @ np.linalg.pinv(linear))[corners]
    visual, colors = mesh.visual, None
    if visual.kind == "vertex":
        colors = _unit_colors(visual.vertex_colors)[corners]
    elif (painted := getattr(visual, "vertex_attributes", {}).get("color")) is not None:
        colors = _unit_colors(painted)[corners]
    elif (base := getattr(getattr(visual, "material", None), "baseColorFactor", None)) is not None:
        colors = np.tile(_unit_colors(base), (len(corners), 1))
    uvs = getattr(visual, "uv", None)
    vertices = mesh.vertices @ linear.T + matrix[:3, 3]
    return Model(vertices, corners, normals, None if uvs is None else uvs[corners], colors)


def _merge(parts: list[Model]) -> Model:
    def column(name: str, filler: list[int]) -> Rows | None:
        given = [(getattr(part, name), len(part.corners)) for part in parts]
        if all(rows is None for rows, _ in given):
            return None
        return np.concatenate([np.tile(filler, (count, 1)) if rows is None else rows for rows, count in given])

    if not parts:
        raise ValueError("it has no triangles")
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
    corners = np.concatenate([part.corners + start for part, start in zip(parts, starts, strict=True)])
    vertices = np.concatenate([part.vertices for part in parts])
    return Model(vertices, corners, column("normals", [0, 0, 0]), column("uvs", [0, 0]), column("colors", [1] * 4))
