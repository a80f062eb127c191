"""`drag-rotate` turns an object with the pointer."""

from collections.abc import Iterator

from runner.compile.expr.parser import Formulas, formula
from runner.compile.modes.mode import TurningMode
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.rules import Rule
from runner.program.behaviour import Trigger
from runner.program.graph import Type
from runner.spec.base import key, live
from runner.spec.objects import Interaction
from runner.spec.values import Live


class DragRotateOptions(Interaction, name="drag-rotate"):
    """A drag anywhere on the canvas turns the object, unless a `drag-move` takes that drag.

    It gives `pitch`, which grows with a drag down, and `yaw`, which grows with a drag to the right. The rotation is
    `rotate(pitch, 1, 0, 0) * rotate(yaw, 0, 1, 0)`.
    """

    sensitivity: Live | None = key(
        None, "How many degrees it turns for each pixel dragged, by default `100 / resolution.y`."
    )
    start: Live = live([0, 0], "The first [pitch, yaw] in degrees, evaluated once for each copy.")


class DragRotate(TurningMode):
    Options = DragRotateOptions
    gives = {"pitch": Type.NUMBER, "yaw": Type.NUMBER}

    def declare(self) -> None:
        self._pitch, self._yaw = self.give("pitch"), self.give("yaw")
        turned = "rotate(pitch, 1, 0, 0) * rotate(yaw, 0, 1, 0)"
        self.influence.outer_turn = lambda: formula(turned, pitch=self._pitch, yaw=self._yaw)

    def rules(self, pointer: Pointer) -> Iterator[Rule]:
        pitch, yaw = self._pitch, self._yaw
        let = Formulas(pitch=pitch, yaw=yaw, start=self.option("start", Type.VEC2), turn=self.dragged_degrees(100))
        self.start(pitch, let("start.x"))
        self.start(yaw, let("start.y"))
        stores = [
            self.store(pitch, let("pitch + turn.y"), "sensitivity"),
            self.store(yaw, let("yaw + turn.x"), "sensitivity"),
        ]
        yield Rule((Trigger.DRAG,), stores, self.is_free(pointer))
