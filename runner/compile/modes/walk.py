"""`walk` moves the camera with the keys."""

from collections.abc import Iterator

from runner.compile.expr.parser import Formulas
from runner.compile.modes.mode import CameraMode
from runner.compile.scene.camera import Pose
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.rules import Rule
from runner.program.behaviour import Trigger
from runner.program.graph import Expr, Type
from runner.program.inputs import DT
from runner.spec.base import key, live
from runner.spec.objects import Interaction
from runner.spec.values import Live

_GAZE = """
pole = normalize(up)
first_right = normalize(cross(target - eye, pole))
first_ahead = cross(pole, first_right)
slope = degrees(asin(clamp(dot(normalize(target - eye), pole), -1, 1)))
ahead = cos(radians(heading)) * first_ahead + sin(radians(heading)) * first_right
right = cross(ahead, pole)
raised = radians(clamp(slope + tilt, -89, 89))
gaze = cos(raised) * ahead + sin(raised) * pole
"""
_STRIDE = """
wanted = ahead * ((held(W) or held(Up)) - (held(S) or held(Down)))
wanted = wanted + right * ((held(D) or held(Right)) - (held(A) or held(Left)))
stride = wanted / max(length(wanted), 1) * speed * dt
"""


class WalkOptions(Interaction, name="walk"):
    """Makes a first-person camera. W, A, S, D and the arrows move it horizontally, and a drag looks around.

    It goes on the lesson itself, and ignores a drag that a `drag-move` takes. It gives `walked`, the eye's offset from
    where it is written, and in degrees `heading`, which grows with a drag to the right, and `tilt`, which grows with a
    drag up and stops short of vertical.
    """

    speed: Live = live(3, "Its speed in scene units a second, also along a diagonal.")
    sensitivity: Live | None = key(
        None, "How many degrees it turns for each pixel dragged, by default `100 / resolution.y`."
    )


class Walk(CameraMode):
    Options = WalkOptions
    gives = {"walked": Type.VEC3, "heading": Type.NUMBER, "tilt": Type.NUMBER}

    def declare(self) -> None:
        self._own = {name: self.give(name) for name in self.gives}

    def _let(self, written: Pose, **more: Expr) -> Formulas:
        return Formulas(**written._asdict(), **self._own, **more).define(_GAZE)

    def moved(self, written: Pose) -> Pose:
        let = self._let(written).define("here = eye + walked")
        return Pose(let("here"), let("here + gaze"), written.up)

    def camera_rules(self, pointer: Pointer, written: Pose) -> Iterator[Rule]:
        walked, heading, tilt = self._own.values()
        let = self._let(written, speed=self.option("speed", Type.NUMBER), dt=DT, turn=self.dragged_degrees(100))
        yield Rule((Trigger.TICK,), [self.store(walked, let.define(_STRIDE)("walked + stride"), "speed")])
        looks = {heading: let("heading + turn.x"), tilt: let("clamp(tilt - turn.y, -89 - slope, 89 - slope)")}
        yield Rule((Trigger.DRAG,), [self.store(*each, "sensitivity") for each in looks.items()], self.is_free(pointer))
