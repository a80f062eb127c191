import numpy as np

from runner.expr.graph import Array, Type
from runner.interactions.picking import Pick, PickOptions
from runner.scene.mode import Hit
from runner.scene.node import Node


class PickObjectOptions(PickOptions, name="pick-object"):
    """Gives every object under it `picked`: true on the copy that the last press hit, and on its ancestors."""


class PickObject(Pick):
    Options = PickObjectOptions
    gives = {"picked": Type.BOOL}

    def value_of(self, hit: Hit) -> float:
        return 1

    def pass_upward(self, results: dict[Node, Array]) -> None:
        for node in reversed(results):
            if node.parent in results:
                below = results[node].reshape(-1, node.repeat).max(axis=1, keepdims=True)
                results[node.parent] = np.maximum(results[node.parent], below)
