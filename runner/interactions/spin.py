import numpy as np

from runner.expr.functions import rotation
from runner.expr.graph import Array, Const, Expr, Type, call, constant
from runner.expr.operators import arithmetic
from runner.scene.builtins import DT
from runner.scene.mode import Mode
from runner.scene.node import Node
from runner.source.diagnostic import fault
from runner.source.nodes import Scalar
from runner.spec.base import live
from runner.spec.objects import Interaction
from runner.spec.values import Live

_FULL_TURN = np.array([[360.0]])  # numpy is quicker with an array than with a float.
_AXES = {"x": constant([1, 0, 0]), "y": constant([0, 1, 0]), "z": constant([0, 0, 1])}


class SpinOptions(Interaction, name="spin"):
    """Turns the object with time, counter-clockwise seen from the tip of the axis. Gives `angle`, 0..360."""

    speed: Live = live(45, "Degrees a second. A change never makes it jump.")
    axis: Live = live("z", "`x`, `y`, `z` or three numbers.")
    start: Live = live(0, "The first angle, evaluated once for each copy.")


def _advanced(angle: Array, turn: Array) -> Array:
    advanced: Array = (angle + turn) % _FULL_TURN
    return advanced


class Spin(Mode):
    Options = SpinOptions
    options: SpinOptions
    gives = {"angle": Type.NUMBER}
    rank = 3

    def __init__(self, options: SpinOptions, node: Node) -> None:
        super().__init__(options, node)
        self._angle = self.declare("angle")

    def compile(self) -> None:
        self.start(self._angle, call("%", lambda angle: angle % 360, Type.NUMBER, self.option("start", Type.NUMBER)))
        turn = arithmetic("*", self.option("speed", Type.NUMBER), DT)
        angle = call("spin", _advanced, Type.NUMBER, self._angle, turn)
        self.on_tick.append(self.assign(self._angle, angle, "speed"))

    def rotation(self) -> Expr:
        written = self.options.axis
        named = _AXES.get(written.text) if isinstance(written, Scalar) else None
        if (
            isinstance(written, Scalar)
            and written.text in ("X", "Y", "Z")
            and written.text not in self.node.names.names
        ):
            raise fault(written.place, f'unknown axis "{written.text}"', "write x, y, z or three numbers")
        axis = named or self.option("axis", Type.VEC3)
        if isinstance(axis, Const) and not axis.value.any(axis=1).all():
            raise fault(written.place, "an axis cannot be [0, 0, 0]", "write x, y, z or a direction")
        return rotation(self._angle, axis)
