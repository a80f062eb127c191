"""`drag-orbit` carries the camera round its target."""

from collections.abc import Iterator

from runner.compile.expr.build import ONE
from runner.compile.expr.parser import Formulas
from runner.compile.modes.mode import CameraMode
from runner.compile.scene.actions import Store
from runner.compile.scene.camera import Pose
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.rules import Rule
from runner.program.behaviour import Trigger
from runner.program.graph import Type
from runner.program.inputs import WHEEL
from runner.spec.base import key, live
from runner.spec.objects import Interaction
from runner.spec.values import Live

# Straight above, the picture would have no up, so the eye stops a degree short.
_LATITUDE = """
pole = normalize(up)
latitude = degrees(asin(clamp(dot(normalize(eye - target), pole), -1, 1)))
"""
_DIRECTION = """
east = normalize(cross(pole, eye - target))
outward = cos(radians(azimuth)) * cross(east, pole) + sin(radians(azimuth)) * east
raised = radians(clamp(latitude + elevation, -89, 89))
direction = cos(raised) * outward + sin(raised) * pole
"""


class DragOrbitOptions(Interaction, name="drag-orbit"):
    """A drag turns the lesson's camera round its target, unless a `drag-move` takes that drag. The wheel zooms.

    It goes on the lesson itself. It gives `zoom`, and two angles in degrees: `azimuth`, round `up`, grows with a drag
    to the left, and `elevation` grows with a drag down and stops short of the poles. They start at 1, 0 and 0, where
    the camera is as written.
    """

    sensitivity: Live | None = key(
        None, "How many degrees it turns for each pixel dragged, by default `180 / resolution.y`."
    )
    zoom_range: Live = live([0.2, 5], "How far out and how far in the wheel goes.")


class DragOrbit(CameraMode):
    Options = DragOrbitOptions
    gives = dict.fromkeys(["azimuth", "elevation", "zoom"], Type.NUMBER)

    def declare(self) -> None:
        self._own = {name: self.give(name) for name in self.gives}

    def moved(self, written: Pose) -> Pose:
        let = Formulas(**written._asdict(), **self._own).define(_LATITUDE + _DIRECTION)
        return written._replace(eye=let("target + direction * distance(eye, target) / zoom"), magnification=let("zoom"))

    def camera_rules(self, pointer: Pointer, written: Pose) -> Iterator[Rule]:
        azimuth, elevation, zoom = self._own.values()
        given = {"turn": self.dragged_degrees(180), "limits": self.option("zoom_range", Type.VEC2), "notches": WHEEL}
        let = Formulas(**written._asdict(), **self._own, **given).define(_LATITUDE)
        is_free = self.is_free(pointer)

        def raised(by: str) -> Store:
            return self.store(elevation, let(f"clamp(elevation + {by}, -89 - latitude, 89 - latitude)"), "sensitivity")

        self.start(zoom, ONE)
        yield Rule((Trigger.DRAG,), [self.store(azimuth, let("azimuth - turn.x")), raised("turn.y")], is_free)
        yield Rule((Trigger.HOLD,), [raised("0")], is_free)
        zoomed = let("clamp(zoom * 1.1 ** notches, limits.x, limits.y)")
        yield Rule((Trigger.WHEEL,), [self.store(zoom, zoomed, "zoom_range")])
