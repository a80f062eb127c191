"""From the `camera` key to `view` and `projection`."""

from typing import NamedTuple

import numpy as np

from runner.compile.expr.build import IDENTITY, ONE, constant
from runner.compile.expr.lists import length_of
from runner.compile.expr.live import compile_as, compile_live, convert
from runner.compile.expr.operators import product
from runner.compile.expr.parser import Formulas, formula
from runner.compile.scene.scope import Scope
from runner.program.graph import Const, Expr, Type
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message
from runner.spec import cameras

_ORIGIN = constant([0, 0, 0])


class Pose(NamedTuple):
    eye: Expr
    target: Expr
    up: Expr
    magnification: Expr = ONE  # It enlarges an orthographic picture, as moving the eye does not.


class Camera(NamedTuple):
    view: Expr
    projection: Expr
    eye: Expr
    to_clip: Expr  # It is `projection * view`.


class CameraRig(NamedTuple):
    """A camera before it is known what it draws into. Without a pose it is in pixels or in clip space."""

    pose: Pose | None = None
    lens: dict[str, Expr] = {}  # noqa: RUF012
    is_in_pixels: bool = False

    def camera(self, size: Expr) -> Camera:
        if self.pose is None:
            flat = formula("ortho(0, size.x, size.y, 0, -1000, 1000)", size=size) if self.is_in_pixels else IDENTITY
            return Camera(IDENTITY, flat, _ORIGIN, flat)
        let = Formulas(**self.pose._asdict(), **self.lens, size=size).define("aspect = size.x / size.y")
        if "fov" in self.lens:
            projection = let("perspective(fov, aspect, near, far)")
        else:
            let.define(
                f"sides = {'bounds' if 'bounds' in self.lens else 'vec4(-aspect, aspect, -1, 1)'} / magnification"
            )
            projection = let("ortho(sides.x, sides.y, sides.z, sides.w, near, far)")
        view = let("look_at(eye, target, up)")
        return Camera(view, projection, self.pose.eye, product(projection, view))


def compile_rig(spec: cameras.Camera, scope: Scope) -> CameraRig:
    if not isinstance(spec, cameras.Aimed):
        return CameraRig(is_in_pixels=isinstance(spec, cameras.Pixels))
    report, given, aim = Report(), {}, ("eye", "target", "up")
    for name, written in spec:
        with report:
            if name == "bounds" and written is not None:
                given[name] = _bounds(compile_live(written, scope), spec)
            elif written is not None:
                given[name] = compile_as(Type.VEC3 if name in aim else Type.NUMBER, written, scope, f'"{name}"')
    report.stop_if_failed()
    _refuse_degenerate(given, spec)
    return CameraRig(Pose(*map(given.pop, aim)), given)


def _bounds(value: Expr, spec: cameras.Camera) -> Expr:
    if value.type == Type.VEC3 or (value.type == Type.LIST and length_of(value) != 4):
        message = Message('"bounds" takes four numbers')
        raise fault("camera", spec.at("bounds"), message, Message("write [left, right, bottom, top]"))
    return convert(value, Type.VEC4, spec.at("bounds"), '"bounds"')


def _refuse_degenerate(given: dict[str, Expr], spec: cameras.Camera) -> None:
    """Where the numbers are fixed, say which of them is at fault rather than that `mvp` is not finite."""
    fixed = {name: value.value[0] for name, value in given.items() if isinstance(value, Const)}
    if fixed.keys() >= {"eye", "target", "up"}:
        if (fixed["eye"] == fixed["target"]).all():
            message = Message("the camera's eye and target are the same point")
            raise fault("camera", spec.at("eye"), message, Message("move the eye away"))
        side = formula("normalize(cross(up, normalize(eye - target)))", **given)
        if isinstance(side, Const) and not np.isfinite(side.value).all():
            message = Message('the camera looks straight along "up"')
            raise fault("camera", spec.at("eye"), message, Message("give another, such as up: [0, 0, -1]"))
    if "near" in fixed and "far" in fixed and fixed["near"] == fixed["far"]:
        message = Message('"near" and "far" are equal')
        raise fault("camera", spec.at("near"), message, Message("leave some depth between them"))
    if "fov" in fixed and not 0 < fixed["fov"][0] < 180:
        raise fault("camera", spec.at("fov"), Message('"fov" must be between 0 and 180 degrees'))
    if "bounds" in fixed and (fixed["bounds"][::2] == fixed["bounds"][1::2]).any():
        message = Message("these bounds enclose no area")
        raise fault("camera", spec.at("bounds"), message, Message("write [left, right, bottom, top]"))
