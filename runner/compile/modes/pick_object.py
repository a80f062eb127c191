"""`pick-object` tells which object a press has hit."""

from runner.compile.expr.build import across
from runner.compile.expr.operators import either
from runner.compile.modes.picking import Pick, PickOptions
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.scene import Influence
from runner.program.graph import Expr, Type, Variable


class PickObjectOptions(PickOptions, name="pick-object"):
    """Gives every object under it `picked`: true on the copy that the last press hit, and on its ancestors."""


class PickObject(Pick):
    Options = PickObjectOptions
    gives = {"picked": Type.BOOL}

    def highlight(self, influence: Influence, result: Variable) -> None:
        influence.is_highlighted = result

    def result_of_hit(self, each: SceneObject, pointer: Pointer) -> Expr:
        return pointer.copies_under(each)

    def with_ancestors(self, own: dict[SceneObject, Expr]) -> dict[SceneObject, Expr]:
        results = dict(own)
        for each in reversed(own):
            if each.parent in results:
                results[each.parent] = either(
                    results[each.parent], across("greatest", results[each], each.parent.copies)
                )
        return results
