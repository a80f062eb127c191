import numpy as np

from runner.expr import matrices
from runner.expr.graph import Array, Expr, Type, call, constant
from runner.expr.operators import arithmetic, swizzle
from runner.interactions.turning import TurningMode
from runner.scene.builtins import WHEEL
from runner.scene.node import Node
from runner.source.diagnostic import fault
from runner.spec.base import key, live
from runner.spec.objects import Interaction
from runner.spec.values import Live

_STEEPEST = np.radians(89)  # Straight above, the picture would have no up.
_ZOOM_PER_NOTCH = 1.1


class DragOrbitOptions(Interaction, name="drag-orbit"):
    """Carries the lesson's camera round its target by every drag that no `drag-move` takes; the wheel zooms.

    It goes on the lesson itself. Gives `azimuth` (degrees round `up`; grows dragging left), `elevation`
    (degrees; grows dragging down, and stops short of the poles) and `zoom`. At 0, 0 and 1 the camera is as written.
    """

    sensitivity: Live | None = key(None, "Degrees a pixel; by default `180 / resolution.y`.")
    zoom_range: Live = live([0.2, 5], "How far out and how far in the wheel goes.")


def _latitude(eye: Array, target: Array, up: Array) -> Array:
    sine = (matrices.normalize(eye - target) * matrices.normalize(up)).sum(axis=1, keepdims=True)
    latitude: Array = np.arcsin(np.clip(sine, -1, 1))
    return latitude


def _orbited(eye: Array, target: Array, up: Array, azimuth: Array, elevation: Array, zoom: Array) -> Array:
    pole, longitude = matrices.normalize(up), np.radians(azimuth)
    east = matrices.normalize(np.cross(pole, eye - target))
    outward = np.cos(longitude) * np.cross(east, pole) + np.sin(longitude) * east
    latitude = np.clip(_latitude(eye, target, up) + np.radians(elevation), -_STEEPEST, _STEEPEST)
    direction = np.cos(latitude) * outward + np.sin(latitude) * pole
    moved: Array = target + direction * matrices.length(eye - target) / zoom
    return moved


def _within_poles(elevation: Array, latitude: Array) -> Array:
    return np.clip(elevation, np.degrees(-_STEEPEST - latitude), np.degrees(_STEEPEST - latitude))


def _zoomed(zoom: Array, notches: Array, limits: Array) -> Array:
    return np.clip(zoom * _ZOOM_PER_NOTCH**notches, limits[:, :1], limits[:, 1:])


class DragOrbit(TurningMode):
    Options = DragOrbitOptions
    options: DragOrbitOptions
    gives = dict.fromkeys(["azimuth", "elevation", "zoom"], Type.NUMBER)
    needs_aimed_camera = True

    def __init__(self, options: DragOrbitOptions, node: Node) -> None:
        if node.parent:
            hint = "move it to the top level; to turn one object, use drag-rotate"
            raise fault(options.place, "drag-orbit moves the camera, so it is not for an object", hint)
        super().__init__(options, node)
        self._azimuth, self._elevation = (self.declare("azimuth"), self.declare("elevation"))
        self._zoom = self.declare("zoom")
        self._written_latitude: Expr = constant(0)

    def move_eye(self, eye: Expr, target: Expr, up: Expr) -> Expr:
        self._written_latitude = call("latitude", _latitude, Type.NUMBER, eye, target, up)
        return call("orbit", _orbited, Type.VEC3, eye, target, up, self._azimuth, self._elevation, self._zoom)

    def magnification(self) -> Expr:
        return self._zoom

    def compile(self) -> None:
        turn = self.dragged_degrees(180)
        raised = arithmetic("+", self._elevation, swizzle(turn, "y"))
        elevation = call("within_poles", _within_poles, Type.NUMBER, raised, self._written_latitude)
        zoom = call("zoom", _zoomed, Type.NUMBER, self._zoom, WHEEL, self.option("zoom_range", Type.VEC2))
        self.start(self._zoom, constant(1))
        self.on_drag.append(self.assign(self._azimuth, arithmetic("-", self._azimuth, swizzle(turn, "x"))))
        self.on_drag.append(self.assign(self._elevation, elevation, "sensitivity"))
        self.on_wheel.append(self.assign(self._zoom, zoom, "zoom_range"))
