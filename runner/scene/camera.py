"""From the `camera` key to `view` and `projection`."""

from dataclasses import dataclass

import numpy as np

from runner.expr import matrices
from runner.expr.functions import FUNCTIONS
from runner.expr.graph import IDENTITY, Array, Const, Expr, Type, constant
from runner.expr.live import compile_as, compile_live, convert
from runner.expr.operators import arithmetic, product, swizzle
from runner.scene.node import Node
from runner.source.diagnostic import Report, fault
from runner.spec import cameras


@dataclass(frozen=True)
class Camera:
    view: Expr
    projection: Expr
    eye: Expr
    to_clip: Expr  # projection * view


def compile_camera(spec: cameras.Camera, root: Node, size: Expr, is_lessons: bool) -> Camera:
    """`size` is that of what it draws into. Only the lesson's own camera is moved by interactions."""
    width, height, origin = swizzle(size, "x"), swizzle(size, "y"), constant([0, 0, 0])
    if isinstance(spec, cameras.Pixels):
        zero, depth = constant(0), [constant(-1000), constant(1000)]
        projection = FUNCTIONS["ortho"](zero, width, height, zero, *depth)
        return Camera(IDENTITY, projection, origin, projection)
    if not isinstance(spec, cameras.Aimed):
        return Camera(IDENTITY, IDENTITY, origin, IDENTITY)

    report, given = Report(), {}
    types = {"eye": Type.VEC3, "target": Type.VEC3, "up": Type.VEC3}
    for name, written in spec:
        with report:
            if name == "bounds" and written is not None:
                given[name] = _bounds(compile_live(written, root.scope), spec)
            elif written is not None:
                given[name] = compile_as(types.get(name, Type.NUMBER), written, root.scope, f'"{name}"')
    report.stop_if_failed()
    eye, target, up = given["eye"], given["target"], given["up"]
    _refuse_degenerate(FUNCTIONS["look_at"](eye, target, up), given, spec)
    for mode in root.modes if is_lessons else ():
        eye = mode.move_eye(eye, target, up)
    view, aspect = FUNCTIONS["look_at"](eye, target, up), arithmetic("/", width, height)
    if "fov" in given:
        projection = FUNCTIONS["perspective"](given["fov"], aspect, given["near"], given["far"])
    else:
        sides = [arithmetic("*", constant(-1), aspect), aspect, constant(-1), constant(1)]
        sides = [swizzle(given["bounds"], letter) for letter in "xyzw"] if "bounds" in given else sides
        for mode in root.modes if is_lessons else ():
            sides = [arithmetic("/", side, mode.magnification()) for side in sides]
        projection = FUNCTIONS["ortho"](*sides, given["near"], given["far"])
    return Camera(view, projection, eye, product(projection, view))


def _bounds(value: Expr, spec: cameras.Camera) -> Expr:
    if value.type == Type.VEC3 or (value.type == Type.LIST and len(value.args) != 4):
        raise fault(spec.at("bounds"), '"bounds" takes four numbers', "write [left, right, bottom, top]")
    return convert(value, Type.VEC4, spec.at("bounds"), '"bounds"')


def _refuse_degenerate(view: Expr, given: dict[str, Expr], spec: cameras.Camera) -> None:
    """Where the numbers are fixed, say which of them is at fault rather than that `mvp` is not finite."""
    fixed = {name: value.value[0] for name, value in given.items() if isinstance(value, Const)}
    if isinstance(view, Const) and not np.isfinite(view.value).all():
        if (fixed["eye"] == fixed["target"]).all():
            raise fault(spec.at("eye"), "the camera's eye and target are the same point", "move the eye away")
        raise fault(spec.at("eye"), 'the camera looks straight along "up"', "give another, such as up: [0, 0, -1]")
    if "near" in fixed and "far" in fixed and fixed["near"] == fixed["far"]:
        raise fault(spec.at("near"), '"near" and "far" are equal', "leave some depth between them")
    if "fov" in fixed and not 0 < fixed["fov"][0] < 180:
        raise fault(spec.at("fov"), '"fov" must be between 0 and 180 degrees')
    if "bounds" in fixed and (fixed["bounds"][::2] == fixed["bounds"][1::2]).any():
        raise fault(spec.at("bounds"), "these bounds enclose no area", "write [left, right, bottom, top]")


def to_device(point: Array, resolution: Array) -> Array:
    """A canvas point in normalised device coordinates."""
    device: Array = (2 * point / resolution - 1) * [1, -1]
    return device


@np.errstate(all="ignore")
def unproject(to_clip: Array, device: Array, depth: float) -> Array:
    """The point that is drawn at `device` with a window depth in 0..1."""
    point = matrices.forgiving_inverse(to_clip[None])[0] @ [*device, 2 * depth - 1, 1]
    position: Array = point[:3] / point[3]
    return position


def plane_from_device(to_clip: Array) -> Array:
    """For each matrix, the homography from (x, y, 1) in device coordinates to the plane z = 0."""
    kept = [0, 1, 3]
    return matrices.inverse(to_clip[:, kept][:, :, kept])
