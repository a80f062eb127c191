"""`pick-face` tells which face a press has hit."""

from runner.compile.expr.build import constant
from runner.compile.expr.parser import formula
from runner.compile.modes.picking import Pick, PickOptions
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.scene import Influence
from runner.program.graph import Expr, Type, Variable
from runner.program.inputs import HIT_COPY, HIT_FACE, HIT_OBJECT


class PickFaceOptions(PickOptions, name="pick-face"):
    """Gives every object under it `face`: the number of its face that the last press hit, or 0 if that missed it."""


class PickFace(Pick):
    Options = PickFaceOptions
    gives = {"face": Type.NUMBER}

    def highlight(self, influence: Influence, result: Variable) -> None:
        influence.highlighted_face = result

    def result_of_hit(self, each: SceneObject, pointer: Pointer) -> Expr:
        hit = {"object": HIT_OBJECT, "copy": HIT_COPY, "face": HIT_FACE}
        return formula(
            "face * (object == number and copy == own)", **hit, number=constant(each.number), own=each.copy_numbers
        )
