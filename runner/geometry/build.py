"""From the `geometry` key to a Mesh."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from runner import limits
from runner.geometry.formats import read_model
from runner.geometry.inline import read_indices, read_rows
from runner.geometry.mesh import Mesh, Rows, plain_name
from runner.geometry.model import Model, ModelFile
from runner.geometry.shapes import build_shape, triangles_of
from runner.program.vertices import CORNERS
from runner.source.budget import Budget
from runner.source.diagnostic import Report, fault
from runner.source.files import Folder
from runner.source.hints import choices
from runner.source.nodes import Scalar
from runner.spec.geometry import Geometry


class Meshes:
    """Builds each distinct geometry once, so that objects share its buffers."""

    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder, self._report = folder, report
        self._built: dict[object, Mesh] = {}
        hint = 'use fewer "segments" or simpler models; objects with the very same geometry share it'
        self._triangles = Budget(limits.TRIANGLES, "triangles", hint)
        self._rows = Budget(limits.ATTRIBUTE_ROWS, "rows of added attributes", "use a uniform for what is constant")

    def refuse_too_many_triangles(self, specs: Iterable[Geometry]) -> None:
        """The shapes' sum is known before any is built. A model's are counted as it is read."""
        for spec in {_identity(spec): spec for spec in specs}.values():
            if spec.shape:
                self._triangles.spend(triangles_of(spec.shape, spec.segments), spec.place)

    def build(self, spec: Geometry) -> Mesh:
        identity = _identity(spec)
        if identity not in self._built:
            with np.errstate(all="ignore"):
                self._built[identity] = self._assemble(spec)
        return self._built[identity]

    def _assemble(self, spec: Geometry) -> Mesh:
        mesh, model = Mesh({}, None, spec.primitive), None
        if spec.shape:
            mesh = build_shape(spec.shape, spec.size, spec.center, spec.segments)
        if spec.file:
            model = self._read_model(spec.file)
            mesh = _fitted(model.mesh(), spec)
        if (spec.shape or spec.file) and not np.isfinite(mesh.attributes["position"]).all():
            raise fault(spec.at("file" if spec.file else "size"), "some vertices are not finite numbers")
        self._rows.spend(mesh.drawn_count * len(spec.attributes), spec.place)
        mesh = _with_vertex_rows(mesh, spec, model)
        if spec.indices is not None:
            mesh = replace(mesh, indices=read_indices(spec.indices, mesh.vertex_count))
        mesh = _with_shared_rows(_with_face_rows(mesh, spec), spec)
        if (spec.shape or spec.file) and spec.indices is None:
            return _drawn_as(mesh, spec)
        mesh = replace(mesh, primitive=spec.primitive) if spec.shape else mesh
        if "-" not in mesh.primitive and (spare := mesh.drawn_count % CORNERS[mesh.element]):
            message = f"{mesh.drawn_count} vertices leave {spare} over when drawn as {mesh.primitive}"
            hint = "add the missing ones, give indices, or choose a primitive such as triangle-fan"
            self._report.warn("leftover-vertices", spec.place, message, hint)
        return mesh

    def _read_model(self, name: Scalar) -> Model:
        path = self._folder.find(name)
        return read_model(ModelFile(path, name.place, self._folder.at(path.parent), self._report, self._triangles))


def _identity(spec: Geometry) -> object:
    source = (
        spec.shape,
        spec.size,
        spec.center,
        spec.segments,
        spec.file and (spec.file.text, spec.has("size"), spec.has("center")),
    )
    return source, spec.primitive, id(spec.indices), *spec.attributes


def _fitted(mesh: Mesh, spec: Geometry) -> Mesh:
    if not (spec.has("size") or spec.has("center")):
        return mesh
    positions = mesh.attributes["position"].astype(float)
    low, high = positions.min(axis=0), positions.max(axis=0)
    factor = np.min(spec.size / (high - low)) if spec.has("size") and (high > low).any() else 1
    moved = (positions - (low + high) / 2) * factor + [*spec.center, 0][:3]
    return replace(mesh, attributes={**mesh.attributes, "position": moved.astype(np.float32)})


def _drawn_as(mesh: Mesh, spec: Geometry) -> Mesh:
    """A shape or a model says what its vertices make; other primitives show its edges or its vertices."""
    if not spec.primitive.startswith("triangle"):
        return mesh.outlined() if spec.primitive == "lines" else Mesh(mesh.attributes, None, spec.primitive)
    if spec.has("primitive") and all(primitive != "triangles" for primitive, _, _ in mesh.vertices.runs):
        raise fault(spec.at("primitive"), f"this model has no faces, only {mesh.primitive}", 'remove "primitive"')
    return mesh


def _with(mesh: Mesh, name: Scalar, rows: Rows, spec: Geometry) -> Mesh:
    """Add an attribute, in place of the shape's or file's of the same plain name."""
    replaced = {plain_name(name.text)} - {own.text for own in spec.attributes}
    kept = {own: data for own, data in mesh.attributes.items() if own not in replaced}
    return replace(mesh, attributes={**kept, name.text: rows})


def _with_vertex_rows(mesh: Mesh, spec: Geometry, model: Model | None) -> Mesh:
    report, given = Report(), {}
    for name, attribute in spec.attributes.items():
        if attribute.values is not None and attribute.per == "vertex":
            with report:
                given[name] = read_rows(attribute.values, attribute.size)
    report.stop_if_failed()
    reference = next((name for name in given if plain_name(name.text) == "position"), next(iter(given), None))
    count = len(model.vertices) if model else mesh.vertex_count
    count = count or (len(given[reference]) if reference else int(bool(spec.attributes)))
    for name, rows in given.items():
        if spec.shape not in (None, "triangle"):
            hint = "give {per: face, values: [...]} or {constant: ...}, or write your own positions"
            raise fault(name.place, f"a {spec.shape} does not take a row for each vertex", hint)
        if len(rows) != count:
            message = f'"{name.text}" has {len(rows)} rows, and there are {count} vertices'
            raise fault(name.place, message, "give a row for each; a flat list needs {size: 3, values: [...]}")
        mesh = _with(mesh, name, rows[model.corners] if model else rows, spec)
    for name, attribute in spec.attributes.items():
        if attribute.constant:
            rows = np.tile(np.array(attribute.constant, np.float32), (mesh.vertex_count or count, 1))
            mesh = _with(mesh, name, rows, spec)
    return mesh


def _with_face_rows(mesh: Mesh, spec: Geometry) -> Mesh:
    written = {name: own for name, own in spec.attributes.items() if own.per == "face"}
    if not written:
        return mesh
    mesh = mesh.with_faces()
    faces = mesh.attributes[mesh.matching("face")[0]][:, 0]
    for name, attribute in written.items():
        assert attribute.values is not None
        rows = read_rows(attribute.values, attribute.size)
        if (faces < 1).any() or (faces % 1).any():
            raise fault(name.place, "faces must be whole numbers, from 1", 'correct the "face" attribute')
        if len(rows) != faces.max(initial=0):
            message = f'"{name.text}" has {len(rows)} rows, and there are {faces.max(initial=0):.0f} faces'
            raise fault(name.place, message, "give one row for each face")
        mesh = _with(mesh, name, rows[faces.astype(int) - 1], spec)
    return mesh


def _with_shared_rows(mesh: Mesh, spec: Geometry) -> Mesh:
    waiting = {name: own.like for name, own in spec.attributes.items() if own.like}
    while waiting:
        unsettled = {name.text for name in waiting}
        ready = {
            name: rows
            for name, like in waiting.items()
            if like.text not in unsettled - {name.text} and (rows := mesh.find(like.text)) is not None
        }
        if not ready:
            like = next(iter(waiting.values()))
            raise fault(
                like.place, f'there is no attribute "{like.text}" to share', choices(like.text, mesh.attributes)
            )
        for name, rows in ready.items():
            mesh = _with(mesh, name, rows, spec)
            del waiting[name]
    return mesh
