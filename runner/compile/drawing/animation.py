"""The `animation` key: clips become expressions for a model's joints and for its morphed vertices."""

from dataclasses import replace
from functools import cache, partial, reduce
from typing import NamedTuple

import numpy as np

from runner.assets.geometry.mesh import Mesh, Rows
from runner.assets.geometry.model import Model
from runner.assets.geometry.rig import VERTEX_NUMBER, Clip, Rig
from runner.compile.expr.build import ZERO, call, constant, join, take
from runner.compile.expr.lists import Group
from runner.compile.expr.live import compile_as
from runner.compile.expr.parser import formula
from runner.compile.scene.objects import ModelPose, SceneObject
from runner.compile.scene.scope import Scope
from runner.program.graph import Const, Expr, Type
from runner.program.posing import Curve, Interpolation, links_of, tables_of
from runner.program.vertices import LiveRows
from runner.source import limits
from runner.source.budget import Budget
from runner.source.diagnostic import fault
from runner.source.hints import did_you_mean
from runner.source.messages import Message, lines, series
from runner.source.nodes import Scalar, words_in
from runner.source.place import Place
from runner.spec.animation import Animation


class _Played(NamedTuple):
    clip: Clip
    label: str
    time: Expr
    weight: Expr


def wants_rig(drawn: SceneObject) -> bool:
    """A model needs its rig if it plays a clip, or if a shader skins it, as one may even at rest."""
    written = (text for each in drawn.lineage for value in each.spec.uniforms.values() for text in words_in(value))
    return drawn.spec.has("animation") or any("joint_matrices" in text for text in written)


class Poser:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._joints = Budget(limits.JOINTS, Message("joints"), Message("use fewer copies, or give them one time"))
        self._without_numbers = cache(_without_numbers)

    def pose(self, drawn: SceneObject, model: Model | None, scope: Scope) -> None:
        """Gives the object its pose, and sets the morph targets of its mesh to work."""
        place, mesh = drawn.spec.at("animation"), drawn.mesh
        if not (mesh and model and (rig := model.rig)):
            if drawn.spec.has("animation"):
                hint = Message('put it beside a "geometry" whose "file" is a .gltf or a .glb')
                raise fault("model", place, Message('"animation" needs a glTF model'), hint)
            return
        played = [_played(each, rig, scope) for each in drawn.spec.animation]
        copies = max([each.copies for own in played for each in (own.time, own.weight)], default=1)
        driven = {kind for each in played for kind, _ in each.clip.curves}
        morphs = rig.morphs if "weights" in driven else ()
        morphed = sum(rows.size // 3 for each in morphs for rows in each.offsets.values())
        sampled = sum(map(len, rig.rest.values())) * len(played)
        self._joints.spend(copies * rig.joint_count, place)
        self._budget.spend(copies * (sampled + morphed + mesh.vertex_count * bool(morphed)), place)
        moves, turns, weights = (_blended(kind, rig, played) for kind in ("moves", "turns", "weights"))
        links = links_of(rig.parents, rig.matrices)
        joints: Expr = constant(links[:, 1:])
        if moves and turns:
            joints = call("skeleton", Type.ROW, moves, turns, constant(links), width=16 * rig.joint_count)
        shown = {f"{each.label}: {name}": getattr(each, name) for each in played for name in ("time", "weight")}
        drawn.pose, drawn.mesh = ModelPose(joints, shown, driven <= {"weights"}), self._without_numbers(mesh)
        if weights and morphs:
            drawn.mesh = replace(drawn.mesh, live=mesh.live | _morphed(mesh, rig, weights, place))


def joint_matrices(pose: ModelPose, place: Place) -> Expr:
    matrices = tuple(take(pose.joints, *range(at, at + 16)) for at in range(0, pose.joints.width, 16))
    return Group(matrices, (place,) * len(matrices), None)


def _without_numbers(mesh: Mesh) -> Mesh:
    return replace(mesh, attributes={name: rows for name, rows in mesh.attributes.items() if name != VERTEX_NUMBER})


def _number_of(written: Scalar, rig: Rig) -> int:
    names = [each.name for each in rig.clips]
    if written.number in range(len(names)):
        return int(written.number or 0)
    if written.text in names:
        return names.index(written.text)
    known = series(f'"{name}"' if name else str(number) for number, name in enumerate(names)) if names else ""
    hint = Message("its clips are {clips}", clips=known) if names else Message("export it with its animations")
    message = Message('this model has no clip "{clip}"', clip=written.text)
    raise fault("model", written.place, message, lines(did_you_mean(written.text, names), hint))


def _played(spec: Animation, rig: Rig, scope: Scope) -> _Played:
    clip = rig.clips[number := _number_of(spec.clip, rig)]
    time = formula(
        "time % duration if loops and duration > 0 else time",
        time=compile_as(Type.NUMBER, spec.time, scope, '"time"'),
        loops=compile_as(Type.BOOL, spec.loop, scope, '"loop"'),
        duration=constant(clip.duration),
    )
    weight = formula("max(weight, 0)", weight=compile_as(Type.NUMBER, spec.weight, scope, '"weight"'))
    return _Played(clip, clip.name or str(number), time, weight)


def _each(operation: str, *args: Expr) -> Expr:
    """An operation on rows of any width."""
    return call(operation, Type.ROW, *args, width=max(arg.width for arg in args))


def _sampled(kind: str, rest: Rows, played: _Played) -> Expr:
    """What a clip does not drive stays at rest."""
    curves = [
        played.clip.curves.get((kind, at)) or Curve(np.zeros(1), row[None], Interpolation.STEP)
        for at, row in enumerate(rest)
    ]
    return call("keyframes", Type.ROW, played.time, *map(constant, tables_of(curves)), width=rest.size)


def _blended(kind: str, rig: Rig, played: list[_Played]) -> Expr | None:
    """Each clip draws the pose toward itself by its share of the weights so far. The rest pose comes last."""
    if not (rest := rig.rest[kind]).size:
        return None
    if not any(own == kind for each in played for own, _ in each.clip.curves):
        return constant(rest)

    def toward(start: Expr, end: Expr, share: Expr) -> Expr:
        if isinstance(share, Const) and share.value.tolist() in ([[0]], [[1]]):
            return end if share.value.item() else start
        if kind == "turns":
            return _each("slerp", start, end, share)
        return _each("add", start, _each("multiply", _each("subtract", end, start), share))

    blend: Expr = constant(rest)
    total: Expr = ZERO
    for each in played:
        total = formula("total + weight", total=total, weight=each.weight)
        share = formula("weight / total if total > 0 else 0", weight=each.weight, total=total)
        own = _sampled(kind, rest, each)
        blend = own if each is played[0] else toward(blend, own, share)
    return toward(blend, constant(rest), formula("max(1 - total, 0)", total=total))


def _morphed(mesh: Mesh, rig: Rig, weights: Expr, place: Place) -> dict[str, LiveRows]:
    """Morphing makes the attributes live, so it works under any shader. Their own rows have the default weights."""
    changes = _each("subtract", weights, constant(rig.rest["weights"]))
    vertices, live = mesh.attributes[VERTEX_NUMBER][:, 0].astype(int), dict[str, LiveRows]()
    for name in (name for name in ("position", "normal") if name in mesh.attributes and name not in mesh.live):
        rows, order, count = mesh.attributes[name], np.full(len(vertices), -1), 0
        stretches = []
        for first, first_weight, offsets in (each for each in rig.morphs if name in each.offsets):
            (own,) = np.nonzero((vertices >= first) & (vertices < first + offsets[name].shape[1]))
            used, once, back = np.unique(vertices[own], return_index=True, return_inverse=True)
            terms = [
                _each("multiply", take(changes, 4 * at), constant(target))
                for at, target in enumerate(offsets[name][:, used - first], first_weight)
                if target.any()
            ]
            if terms:
                stretches.append(reduce(partial(_each, "add"), [constant(rows[own[once]]), *terms]))
                order[own], count = count + back, count + len(used)
        if stretches:
            still, back = np.unique(rows[order < 0], axis=0, return_inverse=True)
            order[order < 0] = count + back.ravel()
            value = join(*stretches, *[constant(still)] if len(still) else [])
            live[name] = LiveRows(value, count + len(still), order.astype(np.uint32), place)
    return live
