"""`drag-move` carries an object with the pointer."""

from collections.abc import Iterator

from runner.compile.expr.build import as_seen_by, constant, join
from runner.compile.expr.operators import arithmetic, product
from runner.compile.expr.parser import formula
from runner.compile.modes.offset import OffsetMode, OffsetOptions
from runner.compile.scene.pointer import NOTHING, Pointer, unprojected
from runner.compile.scene.rules import Rule, Turn
from runner.program.behaviour import Trigger
from runner.program.graph import Expr, Type
from runner.program.inputs import HIT_DEPTH, HIT_VIEW

# Rounding error must not count as movement, and a point beyond the horizon is no place to go.
_FOLLOWED = """
moved = round((point - grip) * 1e9) / 1e9
moved if moved - moved == vec3(0) else offset
"""


class DragMoveOptions(OffsetOptions, name="drag-move"):
    """A drag that starts on the object or on a descendant moves it. It gives `offset`, in the parent's space.

    The grabbed point stays under the pointer, in the plane through it that faces the camera.
    """


class DragMove(OffsetMode):
    Options = DragMoveOptions

    def rules(self, pointer: Pointer) -> Iterator[Rule]:
        """An object hears a press before its descendants do, so the nearest to what is hit keeps the claim."""
        self.start_offset()
        claimed, number = pointer.claimed, constant(self.object.number)
        # It is the grabbed point, from the object's origin.
        grip = self.keep("grip", Type.VEC3, is_for_each_copy=False)
        depth = self.keep("depth", Type.NUMBER, is_for_each_copy=False)  # It is the same all over the grip's plane.
        view = self.keep("view", Type.NUMBER, is_for_each_copy=False)
        copy = formula("claimed.y", claimed=claimed)
        is_held = formula("claimed.x == own", claimed=claimed, own=number)

        def held(value: Expr) -> Expr:
            return as_seen_by(value, copy, self.object.copies)

        to_canvas = product(pointer.through(view), held(self.scene.parent_model(self.object)))
        point = arithmetic("-", unprojected(to_canvas, depth), held(self.scene.position(self.object)))
        offset = held(self.offset)
        claim = {claimed: join(number, pointer.copy_of(self.object)), depth: HIT_DEPTH, view: HIT_VIEW}
        yield Rule((Trigger.PRESS,), [self.store(*each) for each in claim.items()], pointer.is_on(self.object))
        gripped = formula(
            "gap = point - offset \n gap if gap - gap == vec3(0) else vec3(0)", point=point, offset=offset
        )
        yield Rule((Trigger.PRESS,), [self.store(grip, gripped)], is_held, turn=Turn.GRAB)
        followed = formula(_FOLLOWED, point=point, grip=grip, offset=offset)
        yield Rule(
            (Trigger.DRAG, Trigger.HOLD), [self.store(self.offset, followed, where=self.held_copies(pointer))], is_held
        )
        yield Rule((Trigger.RELEASE,), [self.store(claimed, NOTHING)], is_held)
