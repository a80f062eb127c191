from runner.expr.functions import rotation
from runner.expr.graph import Expr, Type, constant
from runner.expr.operators import arithmetic, product, swizzle
from runner.interactions.turning import TurningMode
from runner.scene.node import Node
from runner.spec.base import key, live
from runner.spec.objects import Interaction
from runner.spec.values import Live


class DragRotateOptions(Interaction, name="drag-rotate"):
    """Turns the object by every drag that no `drag-move` takes, wherever it starts.

    Gives `pitch`, which grows dragging down, and `yaw`, which grows dragging right. The rotation is
    `rotate(pitch, 1, 0, 0) * rotate(yaw, 0, 1, 0)`.
    """

    sensitivity: Live | None = key(None, "Degrees a pixel; by default `100 / resolution.y`.")
    start: Live = live([0, 0], "[pitch, yaw], evaluated once for each copy.")


class DragRotate(TurningMode):
    Options = DragRotateOptions
    options: DragRotateOptions
    gives = {"pitch": Type.NUMBER, "yaw": Type.NUMBER}

    def __init__(self, options: DragRotateOptions, node: Node) -> None:
        super().__init__(options, node)
        self._pitch, self._yaw = self.declare("pitch"), self.declare("yaw")

    def compile(self) -> None:
        start = self.option("start", Type.VEC2)
        turn = self.dragged_degrees(100)
        for angle, first, along in [(self._pitch, "x", "y"), (self._yaw, "y", "x")]:
            self.start(angle, swizzle(start, first))
            self.on_drag.append(self.assign(angle, arithmetic("+", angle, swizzle(turn, along)), "sensitivity"))

    def rotation(self) -> Expr:
        return product(rotation(self._pitch, constant([1, 0, 0])), rotation(self._yaw, constant([0, 1, 0])))
