"""A `repeat` under the default shaders as one instanced draw: what differs among its copies becomes attributes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np

from runner.assets.geometry.mesh import Mesh
from runner.compile.drawing.defaults import variant
from runner.compile.drawing.draws import DrawPlan, Uniform, normal_matrix
from runner.compile.drawing.passes import PassPlan
from runner.compile.expr.build import IDENTITY, across, constant, join, spread
from runner.compile.expr.operators import choose, product
from runner.compile.expr.parser import formula
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject, in_tree_order
from runner.program.graph import Call, Const, Expr
from runner.program.picture import Binding

FEWEST_COPIES = 8  # For fewer, another pair of shaders costs more than it saves.
_PLACING = ("lesson_mvp", "lesson_model", "lesson_normal_matrix")
_MARKS = ("lesson_picked", "lesson_picked_face")
_FIRST_JOINT = "lesson_first_joint"


def with_instancing(passes: Sequence[PassPlan], root: SceneObject) -> Iterator[PassPlan]:
    """An instance's depth is rounded in another way, so all the passes into one target draw an object alike."""
    singly = {(each, planned.empty.target) for planned in passes for each in _drawn_singly(planned, root)}

    def merged(draws: dict[SceneObject, DrawPlan], within: PassPlan) -> dict[SceneObject, DrawPlan]:
        return {
            each: draw if (each, within.empty.target) in singly else _instanced(draw, within.camera)
            for each, draw in draws.items()
        }

    for planned in passes:
        overlaid = {pixel: merged(draws, planned) for pixel, draws in planned.overlaid.items()}
        yield planned._replace(draws=merged(planned.draws, planned), overlaid=overlaid)


def _drawn_singly(planned: PassPlan, root: SceneObject) -> set[SceneObject]:
    """The objects that cannot be instanced, such as those that take turns with another, like a parent and child."""
    alike = [each for each, draw in planned.draws.items() if _has_like_copies(draw)]
    runs = Counter(each for each, _, _ in in_tree_order(root, planned.draws) if alike)
    return planned.draws.keys() - (each for each in alike if runs[each] == 1)


def _has_like_copies(draw: DrawPlan) -> bool:
    drawn = draw.object
    if drawn.copies < FEWEST_COPIES or not (draw.vertex.is_default and draw.fragment.is_default):
        return False
    if not (drawn.spec.geometry and drawn.mesh and _is_shared(drawn.mesh)) or draw.instances:
        return False
    if draw.fillings and draw.has_wide_lines:  # Together they would take more attributes than a device must have.
        return False
    streamed = (*_PLACING, *_MARKS, "lesson_color", _FIRST_JOINT)
    fixed = [each.value for name, each in draw.uniforms.items() if name not in streamed]
    return all(each.copies == 1 for each in [*fixed, *draw.state, draw.range] if each)


def _is_shared(mesh: Mesh) -> bool:
    return all(
        rows.value.copies * rows.value.width == rows.length * (mesh.attributes | mesh.per_instance)[name].shape[1]
        for name, rows in mesh.live.items()
    )


def _factored(model: Expr) -> tuple[Expr, Expr]:
    """Splits off the factor that all copies share, so copies that only move with their parent are uploaded once."""
    own = list[Expr]()
    while model.copies > 1 and isinstance(model, Call) and model.operation == "product":
        model, last = model.args
        own.insert(0, last)
    shared, own = (model, own) if model.copies == 1 else (IDENTITY, [model, *own])
    return shared, product(*_scaled_before_turning(own))


def _scaled_before_turning(factors: list[Expr]) -> list[Expr]:
    """An even scale commutes with a turn. Next to a fixed position it is folded, which spares each copy a product."""
    if not factors or not _is_even_scale(factors[-1]):
        return factors
    *others, scale = factors
    turns = list(takewhile(lambda each: isinstance(each, Call) and each.operation == "rotate", reversed(others)))
    return [*others[: len(others) - len(turns)], scale, *reversed(turns)]


def _is_even_scale(matrix: Expr) -> bool:
    if not isinstance(matrix, Const):
        return False
    return np.array_equal(
        matrix.value, matrix.value[:, :1] * np.diag([1, 1, 1, 0]).ravel() + np.diag([0, 0, 0, 1]).ravel()
    )


def _instanced(draw: DrawPlan, camera: Camera) -> DrawPlan:
    """A varying costs time, so the fragment shader gets one only for what does differ."""
    uniforms = dict(draw.uniforms)
    copies = draw.object.copies
    visible = draw.visible
    vertex = variant(draw.vertex, "transform", "copies")
    fragment = draw.fragment
    model, place = uniforms["lesson_model"]
    colour = uniforms.pop("lesson_color")
    shared, own = _factored(model)
    placing = product(camera.to_clip, shared), shared, formula("mat3(whole)", whole=normal_matrix(shared))
    uniforms |= {name: Uniform(value, place) for name, value in zip(_PLACING, placing, strict=True)}
    streams = {"lesson_transform": own, "lesson_color": colour.value}
    if _FIRST_JOINT in uniforms:
        streams[_FIRST_JOINT] = uniforms.pop(_FIRST_JOINT).value
    if visible.copies > 1:  # What is hidden need not be finite.
        streams = {name: choose(visible, constant([0] * each.width), each) for name, each in streams.items()}
    if (marks := join(*(uniforms[name].value for name in _MARKS), visible)).copies > 1:
        vertex = variant(vertex, "marks")
        fragment = variant(fragment, "marks")
        streams["lesson_marks"] = marks
        uniforms = {name: each for name, each in uniforms.items() if name not in _MARKS}
    if colour.value.copies == 1 and draw.object.mesh and not draw.object.mesh.matching("color"):
        fragment, uniforms["lesson_tint"] = variant(fragment, "tinted"), colour
    return draw._replace(
        vertex=vertex,
        fragment=fragment,
        uniforms=uniforms,
        visible=across("greatest", visible, 1),
        instances=constant(copies),
        streams=tuple(Binding(name, each.type.value, spread(each, copies), place) for name, each in streams.items()),
    )
