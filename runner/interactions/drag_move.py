import numpy as np

from runner.expr.graph import Array, Type
from runner.expr.operators import product
from runner.interactions.offset import OffsetMode, OffsetOptions
from runner.scene.builtins import MOUSE, RESOLUTION
from runner.scene.camera import to_device, unproject
from runner.scene.mode import Press
from runner.scene.node import Node
from runner.scene.state import State


class DragMoveOptions(OffsetOptions, name="drag-move"):
    """Moves the object by a drag that starts on it or on a descendant. Gives `offset`, in the parent's space.

    The grabbed point stays under the pointer, in the plane through it that faces the camera.
    """


class DragMove(OffsetMode):
    Options = DragMoveOptions
    rank = 1

    def __init__(self, options: DragMoveOptions, node: Node) -> None:
        super().__init__(options, node)
        # The grabbed point, from the object's origin; and its depth, which is the same all over that plane.
        self._grip = node.declare("(grip)", Type.VEC4)

    def compile(self) -> None:
        super().compile()
        self._to_clip = product(self.node.camera.to_clip, self.node.parent_model)

    def press(self, press: Press) -> bool:
        hit = press.hit
        movers = (mode for node in hit.node.lineage for mode in node.modes) if hit else ()
        if hit is None or next((mode for mode in movers if isinstance(mode, DragMove)), None) is not self:
            return False
        state, copy = press.state, self.node.copy_above(hit.node, hit.copy)
        grip = self._under_pointer(state, copy, hit.depth) - state.values[self.offset][copy]
        state.put(self._grip, [*grip, hit.depth], copy)
        state.put(self.held, 1, copy)
        press.is_taken = True
        return True

    def drag(self, state: State) -> None:
        copy = int(state.values[self.held].argmax())
        *grip, depth = state.values[self._grip][copy]
        offset = self._under_pointer(state, copy, depth) - grip
        if np.isfinite(offset).all():
            state.put(self.offset, offset.round(9), copy)  # Rounding error must not count as movement.

    def release(self, state: State) -> None:
        state.store(self.held, np.zeros((self.node.copies, 1)))

    def _under_pointer(self, state: State, copy: int, depth: float) -> Array:
        read, copies = state.values.read, self.node.copies
        point = unproject(read(self._to_clip, copy, copies), to_device(read(MOUSE), read(RESOLUTION)), depth)
        from_position: Array = point - read(self.node.position, copy, copies)
        return from_position
