"""Wavefront OBJ, with the colours of its MTL files."""

import array
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import tinyobjloader

from runner.geometry.mesh import Rows
from runner.geometry.model import Model
from runner.geometry.polygons import triangulate
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.files import Folder, reading
from runner.source.nodes import Scalar
from runner.source.place import Place, Source

_LISTS = {"v": "vertices", "vt": "texture coordinates", "vn": "normals"}


def read_obj(path: Path, place: Place, folder: Folder, report: Report) -> Model:
    source = Source(path, _read_text(path, place))
    if "," in source.text and (comma := re.search(r"(?m)^[ \t]*v[nt]?[ \t][^#\n,]*(,)", source.text)):
        hint = 'write "v 0.5 1 0": decimal points, and spaces between the numbers'
        raise fault(source.place_at(comma.start(1)), "OBJ numbers have no commas", hint)
    reader, config = tinyobjloader.ObjReader(), tinyobjloader.ObjReaderConfig()
    config.triangulate = False  # It cuts concave quads wrongly.
    if not reader.ParseFromString(source.text, _materials_text(source, folder, report), config):
        raise _find_bad_face(source, reader.Error())
    if re.search("out of bounds|invalid vertex|Degenerated", reader.Warning()):
        raise _find_bad_face(source, reader.Warning())
    data, meshes = reader.GetAttrib(), [shape.mesh for shape in reader.GetShapes()]

    def numbers(lists: Iterable[list[int]]) -> Rows:
        # The numpy_* accessors would be quicker, but under numpy 2 they repeat their first number.
        return np.concatenate([_array([], "i"), *(_array(each, "i") for each in lists)])

    vertices = _array(data.vertices, "f").reshape(-1, 3)
    polygons, sizes = (
        numbers(mesh.vertex_indices() for mesh in meshes),
        numbers(mesh.num_face_vertices for mesh in meshes),
    )
    try:
        kept, faces = triangulate(vertices, polygons, sizes)
        corners, normals, uvs, colors = polygons[kept], None, None, None
        if given := data.normals:
            normals = _gather(given, 3, numbers(mesh.normal_indices() for mesh in meshes)[kept])
        if given := data.texcoords:
            uvs = _gather(given, 2, numbers(mesh.texcoord_indices() for mesh in meshes)[kept])
    except (ValueError, IndexError) as error:
        raise _find_bad_face(source, str(error)) from None
    if materials := reader.GetMaterials():
        palette = np.array([[*material.diffuse, 1] for material in materials] + [[1, 1, 1, 1]], np.float32)
        colors = palette[numbers(mesh.material_ids for mesh in meshes)[faces]].repeat(3, axis=0)
    elif (first := re.search(r"(?m)^[ \t]*v[ \t]([^#\n]*)", source.text)) and len(first[1].split()) >= 6:
        colors = _gather(data.colors, 3, corners)
    return Model(vertices, corners, normals, uvs, colors)


def _array(values: list[Any], code: str) -> Rows:
    return np.frombuffer(array.array(code, values), code)


def _read_text(path: Path, place: Place) -> str:
    # Exporters write names and comments in the system's encoding; the numbers are ASCII in all of them.
    with reading(path, place):
        return path.read_text(encoding="utf-8-sig", errors="backslashreplace")


def _gather(values: list[float], width: int, numbers: Rows) -> Rows:
    rows = _array(values + [0] * width, "f").reshape(-1, width)  # -1, which is "none", finds the row of zeros.
    return rows.take(numbers, axis=0)


def _materials_text(source: Source, folder: Folder, report: Report) -> str:
    texts = []
    for found in re.finditer(r"mtllib[ \t]+(.*\S)", source.text):
        place = source.place_at(found.start(1), len(found[1]))
        if "#" in place.excerpt[: place.column]:
            continue
        for name in re.split(r"(?i)(?<=\.mtl)\s+", found[1]):
            beside_model = Folder(source.path.parent)
            try:
                texts.append(_read_text(beside_model.find(Scalar(name)), place))
            except LessonError:
                hint = "copy it into the model's folder; until then the model is white"
                report.warn("missing-mtl", place, f'there is no file "{name}"', hint)
            folder.sought.update(beside_model.sought)
    return "\n".join(texts)


def _statements(source: Source) -> Iterator[tuple[int, list[str]]]:
    return ((number, line.partition("#")[0].split() or [""]) for number, line in enumerate(source.lines, 1))


def _find_bad_face(source: Source, complaint: str) -> LessonError:
    """tinyobjloader says only that something is wrong, so look for the line."""
    totals = {kind: sum(words[0] == kind for _, words in _statements(source)) for kind in _LISTS}
    so_far = dict.fromkeys(_LISTS, 0)
    for line, (kind, *corners) in _statements(source):
        if kind in so_far:
            so_far[kind] += 1
        if kind == "f" and len(corners) < 3:
            return fault(Place(source, line), "a face needs at least three corners")
        for corner in corners if kind == "f" else ():
            for listed, text in zip(_LISTS, corner.split("/"), strict=False):
                number = int(text) if re.fullmatch(r"[-+]?[0-9]{1,18}", text) else 0
                if text and not (0 < number <= totals[listed] or 0 < -number <= so_far[listed]):
                    column = source.lines[line - 1].rindex(corner) + 1
                    message = f"this face asks for number {text}, and the file has {totals[listed]} {_LISTS[listed]}"
                    return fault(Place(source, line, column, len(corner)), message, "OBJ counts from 1")
    return fault(Place(source), f"cannot read this OBJ file: {complaint.strip()}", "export it again")
