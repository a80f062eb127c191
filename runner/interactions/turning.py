"""What the modes that turn something by a drag share."""

from runner.expr.graph import Expr, Type, constant
from runner.expr.operators import arithmetic, swizzle
from runner.scene.builtins import DRAGGED, RESOLUTION
from runner.scene.mode import Mode, Press


class TurningMode(Mode):
    """Its options have a `sensitivity`. It gets every drag that no other mode takes."""

    rank = 2

    def dragged_degrees(self, usual_per_height: float) -> Expr:
        """Rightward and downward, in the event being handled."""
        usual = arithmetic("/", constant(usual_per_height), swizzle(RESOLUTION, "y"))
        return arithmetic("*", DRAGGED, self.option("sensitivity", Type.NUMBER, usual))

    def press(self, press: Press) -> bool:
        return not press.is_taken
