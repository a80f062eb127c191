"""The `geometry` key, whose attributes may be expressions."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from runner.assets.geometry.build import Given, Meshes, identity_of
from runner.assets.geometry.inline import read_rows
from runner.assets.geometry.mesh import Mesh, Rows
from runner.compile.drawing.animation import Poser, wants_rig
from runner.compile.drawing.segments import Divisions
from runner.compile.expr.build import join, numbered
from runner.compile.expr.lists import Group, Mismatch, Series
from runner.compile.expr.live import compile_live, describe
from runner.compile.expr.operators import as_value
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.compile.scene.scope import Scope
from runner.program.graph import SCALARS, STORABLE, Const, Expr, Type
from runner.program.vertices import LiveRows
from runner.source import limits
from runner.source.diagnostic import LessonError, Report, fault, not_finite
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar, Sequence, words_in
from runner.spec.controls import Control
from runner.spec.geometry import Attribute, Geometry
from runner.spec.values import number

_MISSING_COMMA = re.compile(r"[-+]?[.\d][-+.\deE]*(\s+[-+]?[.\d][-+.\deE]*)+")


def build_meshes(scene: Scene, meshes: Meshes, controls: tuple[Control, ...]) -> None:
    """A geometry that is only numbers is built once, so that objects share its buffers."""
    fixed: dict[object, Mesh] = {}
    poser = Poser(meshes.motion)
    for each in scene.objects:
        if (spec := each.spec.geometry) and not spec.lost("attributes"):
            with scene.report:
                is_rigged = wants_rig(each)
                if not spec.fixed_segments:
                    _divide(each, spec, meshes, controls, scene.scope(each))
                    if each.spec.animation:
                        poser.pose(each, None, scene.scope(each))
                    continue
                if (mesh := fixed.get(identity := (identity_of(spec), is_rigged))) is None:
                    attributes = _Attributes(spec, each, scene.scope(each), meshes)
                    given = attributes.read(meshes.source(spec, is_rigged)[0])
                    mesh = attributes.in_place(meshes.build(spec, given, is_rigged))
                    fixed |= {} if attributes.has_expressions else {identity: mesh}
                each.mesh = mesh
                if is_rigged:
                    poser.pose(each, meshes.source(spec, is_rigged)[1], scene.scope(each))
        elif each.spec.animation and not each.spec.has("geometry"):
            with scene.report:
                poser.pose(each, None, scene.scope(each))


def build_fixed_mesh(spec: Geometry, scene: Scene, meshes: Meshes) -> Mesh:
    """The mesh whose triangles a texture holds."""
    if any(map(spec.lost, spec.keys())):
        raise LessonError
    if spec.instances:
        message = Message("a texture holds one copy of the triangles")
        raise fault("texture", spec.at("instances"), message, Message("remove it"))
    if not spec.fixed_segments:
        raise fault("texture", spec.at("segments"), Message("a texture's texels cannot follow a variable"))
    meshes.refuse_too_many_triangles([spec])
    attributes = _Attributes(spec, scene.root, scene.scope(), meshes)
    mesh = attributes.in_place(meshes.build(spec, attributes.read(meshes.source(spec)[0])))
    if live := next(iter(mesh.live.values()), None):
        message = Message("a texture's texels cannot follow a variable")
        raise fault("texture", live.place, message, Message("move the ray instead, in the shader"))
    return mesh


def _divide(owner: SceneObject, spec: Geometry, meshes: Meshes, controls: tuple[Control, ...], scope: Scope) -> None:
    divisions, attributes = Divisions(spec, controls, scope), _Attributes(spec, owner, scope, meshes)
    meshes.refuse_too_many_triangles(divisions.specs)
    mesh, owner.span = divisions.build(meshes, attributes.read(meshes.source(divisions.specs[0])[0]))
    owner.mesh = attributes.in_place(mesh)


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    for child in node if isinstance(node, Sequence) else ():
        yield from _scalars(child)


class _Attributes:
    """Reads a geometry's attributes.

    While its mesh is built, whole numbers stand in for each row of a live attribute: the attribute's position in
    `_live`, its width, and the row's number. So they follow the vertices, wherever building moves those.
    """

    def __init__(self, spec: Geometry, owner: SceneObject, scope: Scope, meshes: Meshes) -> None:
        self._spec, self._copies, self._scope, self._meshes = spec, owner.copies, scope, meshes
        self._live: list[LiveRows] = []
        self.has_expressions = False

    def read(self, source: Mesh) -> Given:
        report, given = Report(), {}
        for name, attribute in self._spec.attributes.items():
            with report:
                if not self._is_shared(name, attribute, source):
                    given[name] = self._rows(name, attribute)
        report.stop_if_failed()
        return given

    def _how_many(self, attribute: Attribute) -> int | None:
        return {"vertex": self._spec.count, "instance": self._spec.instances}.get(attribute.per)

    def _is_shared(self, name: Scalar, attribute: Attribute, source: Mesh) -> bool:
        """A bare word that means nothing is taken for an attribute's name, misspelt."""
        like = attribute.like
        if like is None or not attribute.is_short_form:
            return like is not None
        others = {own.text: np.empty(0) for own in self._spec.attributes if own is not name}
        if not like.text.isidentifier() or like.flag is not None:
            return False
        if Mesh(source.attributes | others).matching(like.text):
            return True
        try:
            self._scope_for(self._how_many(attribute), like).value(like.text)
        except Mismatch:
            return True
        return False

    def _scope_for(self, count: int | None, written: Node) -> Scope:
        if count is None:
            return self._scope
        if count * self._copies > limits.COMPUTED_ROWS:
            message = Message("too many rows: the limit is {limit:,}, counting every copy", limit=limits.COMPUTED_ROWS)
            raise fault("limit", written.place, message)
        index = np.tile(np.arange(count), self._copies)
        return self._scope.hiding(index=numbered(index), t=numbered(index / max(count - 1, 1)))

    def _rows(self, name: Scalar, attribute: Attribute) -> Rows:
        if attribute.file:
            return self._meshes.table(attribute)
        if attribute.constant:
            return np.array(attribute.constant, np.float32)
        count, values = self._how_many(attribute), attribute.values
        if values is not None and not (attribute.is_short_form and count and _is_one_vector(values, count)):
            try:
                return read_rows(values, attribute.size)
            except LessonError:
                if any(isinstance(row, Mapping) for row in values) or all(
                    each.number is not None for each in _scalars(values)
                ):
                    raise
            return self._listed(name, self._compiled(values, self._scope), attribute.size)
        written = next(node for node in (values, attribute.value, attribute.like) if node is not None)
        value = self._compiled(written, self._scope_for(count, written))
        is_vector = not isinstance(written, Scalar) or self._spec.shape or self._spec.file or count
        value = as_value(value) if is_vector else value
        if isinstance(value, Group) and value.type == Type.LIST:
            return self._listed(name, value, None)
        if isinstance(value, Series) and value.copies <= self._copies:
            return self._stand_in(name, value.rows, value.length, _width(value.rows, written))
        if attribute.per == "face":
            message = Message("expected a list with a row for each face, not {found}", found=describe(value))
            raise fault("wrong-value", written.place, message)
        if count and value.copies > self._copies:
            return self._stand_in(name, value, count, _width(value, written))
        row = self._stand_in(name, value, 1, _width(value, written))
        return row.repeat(count or 1, axis=0) if attribute.per == "instance" else row[0]

    def _compiled(self, written: Node, scope: Scope) -> Expr:
        self.has_expressions = True
        for each in _scalars(written):
            if _MISSING_COMMA.fullmatch(each.text) or re.search(r"//|/\*", each.text):
                number(each)  # This explains the mistake.
        return compile_live(written, scope)

    def _listed(self, name: Scalar, group: Expr, size: int | None) -> Rows:
        assert isinstance(group, Group)
        rows = [row.args[0] if row.type == Type.LIST and len(row.args) == 1 else as_value(row) for row in group.args]
        if not rows:
            raise fault("geometry", name.place, Message("this list is empty"))
        for row, place in zip(rows, group.places, strict=True):
            if row.type not in (SCALARS if size else STORABLE):
                message = Message(
                    "expected {what}, not {found}",
                    what=Message("a number") if size else Message("a row of numbers"),
                    found=describe(row),
                )
                raise fault("wrong-value", place, message)
            if row.width != rows[0].width:
                message = Message(
                    "this row has {width} numbers, and the first has {first}", width=row.width, first=rows[0].width
                )
                raise fault("geometry", place, message, Message("every row of an attribute is equally long"))
        if size and len(rows) % size:
            message = Message("{count} numbers do not make whole rows of {size}", count=len(rows), size=size)
            raise fault("geometry", name.place, message, Message("look for a missing one"))
        return self._stand_in(name, join(*rows), len(rows) // (size or 1), size or rows[0].width)

    def _stand_in(self, name: Scalar, value: Expr, count: int, width: int) -> Rows:
        """Gives stand-ins for a value's rows, or the numbers themselves if they never change and all copies agree."""
        if isinstance(value, Const):
            with np.errstate(all="ignore"):
                each = value.value.reshape(-1, count, width).astype(np.float32)
            if not np.isfinite(each).all():
                raise not_finite(name.text, name.place)
            if (each == each[0]).all():
                return np.array(each[0])
        self._live.append(LiveRows(value, count, None, name.place))
        return np.array(np.broadcast_arrays(len(self._live) - 1, width, np.arange(count))).T

    def in_place(self, mesh: Mesh) -> Mesh:
        """Turns the stand-ins in a built mesh into its live attributes."""
        live = {}

        def settled(name: str, rows: Rows) -> Rows:
            if rows.dtype.kind == "f":
                return rows
            which, width, _ = rows[0] if len(rows) else (0, 1, 0)
            is_as_written = np.array_equal(rows[:, 2], np.arange(self._live[which].length))
            live[name] = self._live[which]._replace(order=None if is_as_written else rows[:, 2].astype(np.uint32))
            return np.zeros((len(rows), width), np.float32)

        if not self._live:
            return mesh
        attributes, per_instance = (
            {name: settled(name, rows) for name, rows in own.items()} for own in (mesh.attributes, mesh.per_instance)
        )
        return replace(mesh, attributes=attributes, per_instance=per_instance, live=live)


def _is_one_vector(values: Sequence, count: int) -> bool:
    """Tells whether a list beside a `count` is one vector for every vertex, as `[cos(t), sin(t)]` is."""
    is_short = 2 <= len(values) <= 4 and all(isinstance(each, Scalar) for each in values)
    return is_short and (len(values) != count or bool(re.search(r"(?<!\.)\b(index|t)\b", " ".join(words_in(values)))))


def _width(value: Expr, written: Node) -> int:
    if value.type not in STORABLE:
        message = Message("an attribute is a number, a vector or a matrix, not {found}", found=describe(value))
        raise fault("geometry", written.place, message)
    return value.width
