"""From the `geometry` key to a Mesh."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from runner.assets.geometry.edges import face_edges
from runner.assets.geometry.inline import read_indices
from runner.assets.geometry.mesh import Mesh, Rows, plain_name, singular
from runner.assets.geometry.model import Model, ModelFile
from runner.assets.geometry.shapes import build_shape, triangles_of
from runner.program.vertices import CORNERS
from runner.source import limits
from runner.source.budget import Budget
from runner.source.diagnostic import Report, fault
from runner.source.files import Folder
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec.geometry import Attribute, Geometry

# These are the rows of the lesson's own attributes, less those `like` another. A flat row serves every vertex.
Given = dict[Scalar, Rows]


class Meshes:
    def __init__(self, folder: Folder, read_model: Callable[[ModelFile], Model], report: Report) -> None:
        self._folder, self._read_file, self._report = folder, read_model, report
        self._sources: dict[object, tuple[Mesh, Model | None]] = {}
        self._tables: dict[object, Rows] = {}
        hint = Message('use fewer "segments" or simpler models; objects with the very same geometry share it')
        self._triangles = Budget(limits.TRIANGLES, Message("triangles"), hint)
        self.motion = Budget(
            limits.MOTION_ROWS,
            Message("keys, joints and morphed vertices"),
            Message("use fewer copies or clips, or a simpler model"),
        )
        self._rows = Budget(
            limits.ATTRIBUTE_ROWS, Message("rows of added attributes"), Message("use a uniform for what is constant")
        )

    def refuse_too_many_triangles(self, specs: Iterable[Geometry]) -> None:
        """The shapes' sum is known before any is built. A model's are counted as it is read."""
        for spec in {identity_of(spec): spec for spec in specs}.values():
            if spec.shape and spec.fixed_segments:
                self._triangles.spend(triangles_of(spec.shape, spec.fixed_segments), spec.place)

    @np.errstate(all="ignore")
    def build(self, spec: Geometry, given: Given, is_rigged: bool = False) -> Mesh:
        mesh, model = self.source(spec, is_rigged)
        if (spec.shape or spec.file) and not np.isfinite(mesh.attributes["position"]).all():
            message = Message("some vertices are not finite numbers")
            raise fault("not-finite", spec.at("file" if spec.file else "size"), message)
        self._rows.spend(mesh.drawn_count * len(spec.attributes), spec.place)
        mesh = _with_vertex_rows(mesh, spec, model, given)
        if spec.indices is not None:
            mesh = replace(mesh, indices=read_indices(spec.indices, mesh.vertex_count))
        mesh = _with_shared_rows(_with_face_rows(mesh, spec, given), spec, given)
        if (spec.shape or spec.file) and spec.indices is None:
            mesh = _drawn_as(mesh, spec)
        else:
            mesh = replace(mesh, primitive=spec.primitive) if spec.shape else mesh
            self._warn_of_leftovers(mesh, spec)
        if spec.edges and (positions := mesh.find("position")) is not None and positions.dtype.kind != "f":
            message = Message("the faces of live positions cannot be told apart")
            raise fault("geometry", spec.at("edges"), message, Message("give indices for lines"))
        mesh = face_edges(mesh, spec.shape == "grid") if spec.edges and mesh.vertex_count else mesh
        return _with_instance_rows(mesh, spec, given)

    @np.errstate(all="ignore")
    def source(self, spec: Geometry, is_rigged: bool = False) -> tuple[Mesh, Model | None]:
        """The mesh before the lesson's own attributes are added. A file is read once, however many objects use it."""
        identity = _source_identity(spec), is_rigged
        if identity not in self._sources:
            mesh, model = Mesh({}, None, spec.primitive, count_without_attributes=spec.count or 0), None
            if spec.file:
                mesh, model = _fitted(self._read_model(spec.file, is_rigged), spec)
            shape = spec.shape and build_shape(spec.shape, spec.size, spec.center, spec.fixed_segments)
            self._sources[identity] = shape or mesh, model
        return self._sources[identity]

    def table(self, attribute: Attribute) -> Rows:
        """The rows in an attribute's file, which are read once however many objects use them."""
        from runner.assets.geometry.tables import read_table

        assert attribute.file
        identity = attribute.file.text, attribute.size, *(column.text for column in attribute.columns)
        if identity not in self._tables:
            self._tables[identity] = read_table(attribute, self._folder)
        self._rows.spend(len(self._tables[identity]), attribute.file.place)
        return self._tables[identity]

    def _warn_of_leftovers(self, mesh: Mesh, spec: Geometry) -> None:
        if "-" not in mesh.primitive and (spare := mesh.drawn_count % CORNERS[mesh.element]):
            message = Message(
                "{drawn_count} vertices leave {spare} over when drawn as {primitive}",
                drawn_count=mesh.drawn_count,
                spare=spare,
                primitive=mesh.primitive,
            )
            hint = Message("add the missing ones, give indices, or choose a primitive such as triangle-fan")
            self._report.warn("leftover-vertices", spec.place, message, hint)

    def _read_model(self, name: Scalar, is_rigged: bool) -> Model:
        path = self._folder.find(name)
        file = ModelFile(path, name.place, self._folder.at(path.parent), self._report, self._triangles)
        return self._read_file(file._replace(motion=self.motion) if is_rigged else file)


def _source_identity(spec: Geometry) -> object:
    return (
        spec.shape,
        spec.size,
        spec.center,
        spec.segments,
        spec.file and (spec.file.text, spec.has("size"), spec.has("center")),
        spec.primitive,
        spec.count,
    )


def identity_of(spec: Geometry) -> object:
    """A key that two geometries share if they give the same mesh, provided that they have no expressions."""
    attributes = (
        (name.text, id(it.values), id(it.value), id(it.like), id(it.file), id(it.columns), it.size, it.per, it.constant)
        for name, it in spec.attributes.items()
    )
    return _source_identity(spec), spec.instances, spec.edges, id(spec.indices), *attributes


def _fitted(model: Model, spec: Geometry) -> tuple[Mesh, Model]:
    """It is the rest pose that is fitted, so that a model does not pump as it moves."""
    mesh = model.mesh()
    if not (spec.has("size") or spec.has("center")):
        return mesh, model
    positions = mesh.attributes["position"].astype(float)
    at_rest = model.rig.at_rest[model.corners] if model.rig else positions
    low, high = at_rest.min(axis=0), at_rest.max(axis=0)
    factor = np.min(spec.size / (high - low)) if spec.has("size") and (high > low).any() else 1
    middle, center = (low + high) / 2, [*spec.center, 0][:3]
    moved = (positions - middle) * factor + center
    if model.rig and np.isfinite(moved).all():
        model = replace(model, rig=model.rig.fitted(factor, center - middle * factor))
    return replace(mesh, attributes={**mesh.attributes, "position": moved.astype(np.float32)}), model


def _drawn_as(mesh: Mesh, spec: Geometry) -> Mesh:
    """A shape or a model says what its vertices make; other primitives show its edges or its vertices."""
    if not spec.primitive.startswith("triangle"):
        return mesh.outlined() if spec.primitive == "lines" else Mesh(mesh.attributes, None, spec.primitive)
    if spec.has("primitive") and all(primitive != "triangles" for primitive, *_ in mesh.vertices.runs):
        message = Message("this model has no faces, only {primitive}", primitive=mesh.primitive)
        raise fault("geometry", spec.at("primitive"), message, Message('remove "primitive"'))
    return mesh


def _with(mesh: Mesh, name: Scalar, rows: Rows, spec: Geometry) -> Mesh:
    """Add an attribute, in place of the shape's or file's of the same plain name."""
    plain = "tangent" if singular(name.text) == "tangent" else plain_name(name.text)
    replaced = {plain} - {own.text for own in spec.attributes}
    kept = {own: data for own, data in mesh.attributes.items() if own not in replaced}
    return replace(mesh, attributes={**kept, name.text: rows})


def _with_vertex_rows(mesh: Mesh, spec: Geometry, model: Model | None, given: Given) -> Mesh:
    own = {name: rows for name, rows in given.items() if spec.attributes[name].per == "vertex"}
    listed = {name: rows for name, rows in own.items() if rows.ndim == 2}
    reference = next((name for name in listed if plain_name(name.text) == "position"), next(iter(listed), None))
    count = len(model.vertices) if model else mesh.vertex_count
    count = count or (len(listed[reference]) if reference else int(bool(own)))
    for name, rows in listed.items():
        if spec.shape not in (None, "triangle"):
            hint = Message("give {per: face, values: [...]} or {constant: ...}, or write your own positions")
            message = Message("a {shape} does not take a row for each vertex", shape=spec.shape)
            raise fault("geometry", name.place, message, hint)
        if len(rows) != count:
            message = Message(
                '"{name}" has {count} rows, and there are {vertices} vertices',
                name=name.text,
                count=len(rows),
                vertices=count,
            )
            hint = Message("give a row for each; a flat list needs {size: 3, values: [...]}")
            raise fault("geometry", name.place, message, hint)
        mesh = _with(mesh, name, rows[model.corners] if model else rows, spec)
    for name in (name for name in own if name not in listed):
        mesh = _with(mesh, name, np.tile(own[name], (mesh.vertex_count or count, 1)), spec)
    return mesh


def _with_instance_rows(mesh: Mesh, spec: Geometry, given: Given) -> Mesh:
    own = {name: rows for name, rows in given.items() if spec.attributes[name].per == "instance"}
    for name, rows in own.items():
        if len(rows) != spec.instances:
            message = Message(
                '"{name}" has {count} rows, and there are {instances} instances',
                name=name.text,
                count=len(rows),
                instances=spec.instances,
            )
            raise fault("geometry", name.place, message, Message("give one row for each instance"))
        if plain_name(name.text) == "position":
            message = Message("an instance cannot replace the vertices' positions")
            raise fault("geometry", name.place, message, Message('call this "offset"'))
    replaced = {plain_name(name.text) for name in own}
    kept = {name: rows for name, rows in mesh.attributes.items() if plain_name(name) not in replaced}
    return replace(mesh, attributes=kept, per_instance={name.text: rows for name, rows in own.items()})


def _with_face_rows(mesh: Mesh, spec: Geometry, given: Given) -> Mesh:
    written = {name: rows for name, rows in given.items() if spec.attributes[name].per == "face"}
    if not written:
        return mesh
    mesh = mesh.with_faces()
    faces = mesh.attributes[mesh.matching("face")[0]][:, 0]
    for name, rows in written.items():
        if (faces < 1).any() or (faces % 1).any():
            message = Message("faces must be whole numbers, from 1")
            raise fault("geometry", name.place, message, Message('correct the "face" attribute'))
        if len(rows) != faces.max(initial=0):
            message = Message(
                '"{name}" has {count} rows, and there are {most:.0f} faces',
                name=name.text,
                count=len(rows),
                most=faces.max(initial=0),
            )
            raise fault("geometry", name.place, message, Message("give one row for each face"))
        mesh = _with(mesh, name, rows[faces.astype(int) - 1], spec)
    return mesh


def _with_shared_rows(mesh: Mesh, spec: Geometry, given: Given) -> Mesh:
    waiting = {name: own.like for name, own in spec.attributes.items() if own.like and name not in given}
    while waiting:
        unsettled = {name.text for name in waiting}
        ready = {
            name: rows
            for name, like in waiting.items()
            if like.text not in unsettled - {name.text} and (rows := mesh.find(like.text)) is not None
        }
        if not ready:
            like = next(iter(waiting.values()))
            message = Message('there is no attribute "{like}" to share', like=like.text)
            raise fault("geometry", like.place, message, choices(like.text, mesh.attributes))
        for name, rows in ready.items():
            mesh = _with(mesh, name, rows, spec)
            del waiting[name]
    return mesh
