"""The objects together: their names, and where each stands."""

from collections import defaultdict
from collections.abc import Callable
from functools import reduce

from runner.compile.expr.build import IDENTITY, TRUE, call
from runner.compile.expr.live import compile_as, compile_position
from runner.compile.expr.operators import arithmetic, both, product
from runner.compile.scene.namespace import Namespace
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scope import Scope
from runner.program.graph import Expr, Type
from runner.source.diagnostic import Report
from runner.source.messages import Message


class Influence:
    """What interactions do to an object. They fill it in as they are declared, before anything is compiled."""

    shift: Expr | None = None  # It is added to the object's position.
    outer_turn: Callable[[], Expr] | None = None
    inner_turn: Callable[[], Expr] | None = None  # It acts first.
    is_highlighted: Expr | None = None
    highlighted_face: Expr | None = None
    positions: Expr | None = None  # This growing row of x, y, z replaces the geometry's positions.
    vertex_count: Expr | None = None


class Scene:
    def __init__(self, report: Report) -> None:
        self.report, self.names = report, Namespace(report)
        self.objects: list[SceneObject] = []
        self.influences: defaultdict[SceneObject, Influence] = defaultdict(Influence)

    @property
    def root(self) -> SceneObject:
        return self.objects[0]

    def scope(self, seen_from: SceneObject | None = None) -> Scope:
        return Scope(seen_from or self.root, self.names, self.model)

    def _once(self, each: SceneObject, part: str, make: Callable[[], Expr]) -> Expr:
        return self.names.once((part, each), f"{each.label}.{part}", each.spec.place, make)

    def position(self, each: SceneObject) -> Expr:
        return self._once(
            each, "position", lambda: compile_position(each.spec.position, self.scope(each), Message("a position"))
        )

    def transform(self, each: SceneObject) -> Expr:
        if (written := each.spec.transform) is None:
            return IDENTITY
        return self._once(
            each, "transform", lambda: compile_as(Type.MAT4, written, self.scope(each), Message("a transform"))
        )

    def parent_model(self, each: SceneObject) -> Expr:
        return self.model(each.parent) if each.parent else IDENTITY

    def model(self, each: SceneObject) -> Expr:
        def compose() -> Expr:
            influence = self.influences[each]
            moves = list(filter(None, [self.position(each) if each.spec.has("position") else None, influence.shift]))
            moved = [call("translate", Type.MAT4, reduce(lambda a, b: arithmetic("+", a, b), moves))] if moves else []
            turns = [turn() for turn in (influence.outer_turn, influence.inner_turn) if turn]
            return product(self.parent_model(each), *moved, *turns, self.transform(each))

        return self._once(each, "model", compose)

    def visible(self, each: SceneObject) -> Expr:
        def combine() -> Expr:
            inherited = self.visible(each.parent) if each.parent else TRUE
            if not each.spec.has("visible"):
                return inherited
            return both(inherited, compile_as(Type.BOOL, each.spec.visible, self.scope(each), '"visible"'))

        return self._once(each, "visible", combine)

    def compile_placements(self) -> None:
        """Compiles each key by itself, drawn or not, so that a fault in one hides none in the others."""
        for each in self.objects:
            placing = [self.position] if each.spec.has("position") else []
            for part in [*placing, self.transform, self.model, self.visible]:
                with self.report:
                    part(each)
