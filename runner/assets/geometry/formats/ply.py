"""Stanford PLY: a surface, edges or a cloud of points."""

import re

import numpy as np

from runner.assets.geometry.formats.ply_elements import Element, Lists, read_elements
from runner.assets.geometry.material import Map, Material
from runner.assets.geometry.mesh import Part, Rows
from runner.assets.geometry.model import Model, ModelFile, unit_colors
from runner.assets.geometry.polygons import triangulate
from runner.assets.geometry.spans import starts_of
from runner.source.messages import Message

_UVS = ["s t", "u v", "texture_u texture_v", "texture_s texture_t"]
_COLORS = ["red green blue", "diffuse_red diffuse_green diffuse_blue", "r g b"]


def read(file: ModelFile) -> Model:
    elements = read_elements(data := file.read())
    vertex, face, edges = (elements.get(name, {}) for name in ("vertex", "face", "edge"))
    vertices = _columns(vertex, "x y z")
    if vertices is None:
        raise ValueError(Message("its vertices have no x, y and z"))
    uvs, colors, polygons = _columns(vertex, *_UVS), _colors(vertex), _vertex_lists(face)
    corner_uvs = face_colors = parts = None
    materials = _materials(file, data)
    if polygons:
        file.count_triangles(int(np.maximum(polygons.sizes - 2, 0).sum()))
        kept, owners = triangulate(vertices, polygons.values.astype(int), polygons.sizes)
        if len(materials) > 1 and (numbers := _columns(face, "texnumber")) is not None:
            chosen = numbers[owners, 0].astype(int).clip(0, len(materials) - 1)
            order = np.argsort(chosen, kind="stable")  # A scan's faces change texture all the time.
            kept, owners = kept.reshape(-1, 3)[order].ravel(), owners[order]
            counts = zip(np.bincount(chosen).tolist(), materials, strict=False)
            parts = tuple(Part("triangles", 3 * count, material) for count, material in counts if count)
        primitive, corners = "triangles", polygons.values.astype(int)[kept]
        if isinstance(listed := face.get("texcoord"), Lists) and len(listed.values) == 2 * len(polygons.values):
            corner_uvs = listed.values.reshape(-1, 2)[kept]
        if (by_face := _colors(face)) is not None and _faces_are_painted(by_face, colors):
            colors, face_colors = None, by_face[owners.repeat(3)]
    else:
        primitive, corners = _without_faces(_vertex_lists(elements.get("tristrips", {})), edges, len(vertices))
        file.count_triangles(len(corners) // 3)

    def per_corner(rows: Rows | None, otherwise: Rows | None = None) -> Rows | None:
        return otherwise if rows is None else rows[corners]

    normals = per_corner(_columns(vertex, "nx ny nz"))
    parts = parts or (Part(primitive, len(corners), materials[0]),)
    uvs = per_corner(uvs) if corner_uvs is None else corner_uvs
    return Model(vertices, corners, parts, normals, uvs, per_corner(colors, face_colors))


def _materials(file: ModelFile, data: bytes) -> list[Material]:
    """MeshLab names each texture in a comment of the header."""
    names = re.findall(rb"(?i)[\r\n]comment[ \t]+TextureFile[ \t]+(\S[^\r\n]*)", data[: data.index(b"end_header")])
    spelt = (name.decode(errors="backslashreplace").strip().replace("<this>", file.path.stem) for name in names)
    textured = [Material(name, maps={"color": Map(file.image_path(name, file.path.parent))}) for name in spelt]
    return textured or [Material()]


def _faces_are_painted(by_face: Rows, by_vertex: Rows | None) -> bool:
    """MeshLab saves both kinds of colour, and fills the one that was not painted with white or grey."""
    return by_vertex is None or bool((by_vertex == by_vertex[:1]).all() and (by_face[:, :3] != 1).any())


def _without_faces(strips: Lists | None, edges: Element, vertex_count: int) -> tuple[str, Rows]:
    if strips:
        return "triangles", _strip_corners(strips)
    ends = _columns(edges, "vertex1 vertex2")
    return ("points", np.arange(vertex_count)) if ends is None else ("lines", ends.astype(int).ravel())


def _strip_corners(strips: Lists) -> Rows:
    """The corners of the triangles in these strips, each of which ends in -1."""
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
