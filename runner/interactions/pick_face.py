from runner.expr.graph import Type
from runner.interactions.picking import Pick, PickOptions
from runner.scene.mode import Hit


class PickFaceOptions(PickOptions, name="pick-face"):
    """Gives every object under it `face`: the face's number on the copy that the last press hit, else 0."""


class PickFace(Pick):
    Options = PickFaceOptions
    gives = {"face": Type.NUMBER}

    def value_of(self, hit: Hit) -> float:
        return hit.face
