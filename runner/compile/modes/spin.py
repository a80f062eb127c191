"""`spin` turns an object with time."""

from collections.abc import Iterator

from runner.compile.expr.build import call, constant
from runner.compile.expr.parser import formula
from runner.compile.modes.mode import Mode
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.rules import Rule
from runner.program.behaviour import Trigger
from runner.program.graph import Const, Expr, Type
from runner.program.inputs import DT
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec.base import live
from runner.spec.objects import Interaction
from runner.spec.values import Live

_AXES = {"x": constant([1, 0, 0]), "y": constant([0, 1, 0]), "z": constant([0, 0, 1])}


class SpinOptions(Interaction, name="spin"):
    """Turns the object with time, counter-clockwise seen from the tip of the axis. Gives `angle`, 0..360."""

    speed: Live = live(45, "Its speed in degrees a second. A change of speed never makes it jump.")
    axis: Live = live("z", "The axis that it turns about: `x`, `y`, `z` or three numbers.")
    start: Live = live(0, "The first angle, evaluated once for each copy.")


class Spin(Mode):
    Options = SpinOptions
    options: SpinOptions
    gives = {"angle": Type.NUMBER}

    def declare(self) -> None:
        self._angle = self.give("angle")
        self.influence.inner_turn = lambda: call("rotate", Type.MAT4, self._angle, self._axis())

    def rules(self, pointer: Pointer) -> Iterator[Rule]:
        self.start(self._angle, formula("start % 360", start=self.option("start", Type.NUMBER)))
        turned = formula(
            "(angle + speed * dt) % 360", angle=self._angle, speed=self.option("speed", Type.NUMBER), dt=DT
        )
        yield Rule((Trigger.TICK,), [self.store(self._angle, turned, "speed")])

    def _axis(self) -> Expr:
        written = self.options.axis
        word = written.text if isinstance(written, Scalar) else ""
        if word in ("X", "Y", "Z") and not self.scene.names.owner_of(word, self.object):
            message = Message('unknown axis "{word}"', word=word)
            raise fault("wrong-value", written.place, message, Message("write x, y, z or three numbers"))
        axis = _AXES.get(word) or self.option("axis", Type.VEC3)
        if isinstance(axis, Const) and not axis.value.any(axis=1).all():
            message = Message("an axis cannot be [0, 0, 0]")
            raise fault("interaction", written.place, message, Message("write x, y, z or a direction"))
        return axis
