"""Stanford PLY: a surface, edges or a cloud of points."""

import numpy as np

from runner.geometry.formats.ply_elements import Element, Lists, read_elements
from runner.geometry.mesh import Part, Rows
from runner.geometry.model import Model, ModelFile, unit_colors
from runner.geometry.polygons import triangulate
from runner.geometry.spans import starts_of

_UVS = ["s t", "u v", "texture_u texture_v", "texture_s texture_t"]
_COLORS = ["red green blue", "diffuse_red diffuse_green diffuse_blue", "r g b"]


def read(file: ModelFile) -> Model:
    elements = read_elements(file.read())
    vertex, face, edges = (elements.get(name, {}) for name in ("vertex", "face", "edge"))
    vertices = _columns(vertex, "x y z")
    if vertices is None:
        raise ValueError("its vertices have no x, y and z")
    uvs, colors, polygons = _columns(vertex, *_UVS), _colors(vertex), _vertex_lists(face)
    corner_uvs = face_colors = None
    if polygons:
        file.count_triangles(int(np.maximum(polygons.sizes - 2, 0).sum()))
        kept, owners = triangulate(vertices, polygons.values.astype(int), polygons.sizes)
        primitive, corners = "triangles", polygons.values.astype(int)[kept]
        if isinstance(listed := face.get("texcoord"), Lists) and len(listed.values) == 2 * len(polygons.values):
            corner_uvs = listed.values.reshape(-1, 2)[kept]
        if colors is None and (by_face := _colors(face)) is not None:
            face_colors = by_face[owners.repeat(3)]
    else:
        primitive, corners = _without_faces(_vertex_lists(elements.get("tristrips", {})), edges, len(vertices))
        file.count_triangles(len(corners) // 3)

    def per_corner(rows: Rows | None, otherwise: Rows | None = None) -> Rows | None:
        return otherwise if rows is None else rows[corners]

    normals = per_corner(_columns(vertex, "nx ny nz"))
    parts = (Part(primitive, len(corners)),)
    uvs = per_corner(uvs) if corner_uvs is None else corner_uvs
    return Model(vertices, corners, parts, normals, uvs, per_corner(colors, face_colors))


def _without_faces(strips: Lists | None, edges: Element, vertex_count: int) -> tuple[str, Rows]:
    if strips:
        return "triangles", _strip_corners(strips)
    ends = _columns(edges, "vertex1 vertex2")
    return ("points", np.arange(vertex_count)) if ends is None else ("lines", ends.astype(int).ravel())


def _strip_corners(strips: Lists) -> Rows:
    """-1 ends a strip."""
    numbers = np.insert(strips.values.astype(int), starts_of(strips.sizes), -1)
    positions = np.arange(len(numbers))
    is_turned = (positions - np.maximum.accumulate(positions * (numbers < 0)))[:-2, None] % 2 == 0
    triangles = numbers[positions[:-2, None] + np.where(is_turned, [1, 0, 2], [0, 1, 2])]
    corners: Rows = triangles[(triangles >= 0).all(axis=1)].ravel()
    return corners


def _vertex_lists(element: Element) -> Lists | None:
    found = element.get("vertex_indices", element.get("vertex_index"))
    return found if isinstance(found, Lists) else None


def _columns(element: Element, *spellings: str) -> Rows | None:
    names = next((names for names in map(str.split, spellings) if element.keys() >= set(names)), None)
    return np.stack([element[name] for name in names], axis=1) if names else None


def _colors(element: Element) -> Rows | None:
    rgb = _columns(element, *_COLORS)
    alpha = _columns(element, "alpha", "diffuse_alpha", "a")
    if rgb is None:
        return None
    colors = unit_colors(rgb)
    if alpha is not None:
        colors[:, 3] = unit_colors(alpha.repeat(3, axis=1))[:, 0]
    return colors
