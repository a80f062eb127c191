"""The `text` key: where on the canvas each object's text goes."""

from collections.abc import Iterator

from runner.compile.drawing.defaults import colour_of
from runner.compile.expr.build import constant
from runner.compile.expr.live import compile_as
from runner.compile.expr.parser import Formulas
from runner.compile.expr.template import compile_template
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import Sight
from runner.compile.scene.scene import Scene
from runner.program.graph import Type
from runner.program.inputs import RESOLUTION
from runner.program.picture import Label
from runner.source import limits
from runner.source.budget import Budget
from runner.source.messages import Message

_USUAL_SIZE = constant(16)
_PLACED = """
clip = to_canvas * model[3]
at = clip.xy / clip.w * vec2(0.5, -0.5) + 0.5
"""
_IN_VIEW = (
    "visible and when and abs(clip.z) <= clip.w and min(at - box.xy) >= -slack and max(at - box.xy - box.zw) <= slack"
)


def compile_labels(scene: Scene, sights: list[Sight]) -> Iterator[Label]:
    """Makes a label of each object's `text`, once for each viewport that shows the object."""
    budget = Budget(limits.LABELS, Message("texts, counting every copy"), Message("label fewer of them"))
    for each in (each for each in scene.objects if each.spec.text is not None):
        with scene.report:
            showing = {(sight.viewport, sight.when): sight for sight in sights if each in sight.objects}
            budget.spend(each.copies * len(showing), each.spec.at("text"))
            yield from _labels(each, scene, list(showing.values()))
            if not showing:
                hint = Message(
                    'add it to the "objects" of a pass for the screen, or write picks: true on a pass that has it'
                )
                scene.report.warn("no-effect", each.spec.at("text"), Message("no pass shows this text"), hint)


def _labels(each: SceneObject, scene: Scene, sights: list[Sight]) -> Iterator[Label]:
    assert each.spec.text is not None
    scope, written = scene.scope(each), each.inherited("text_size")
    text = compile_template(each.spec.text, scope)
    colour = colour_of(each, scene)
    size = _USUAL_SIZE if written is None else compile_as(Type.NUMBER, written, scope, '"text_size"')
    for sight in sights:
        let = Formulas(
            to_canvas=sight.to_canvas,
            model=scene.model(each),
            visible=scene.visible(each),
            when=sight.when,
            box=sight.viewport or constant([0, 0, 1, 1]),
            slack=constant(0 if sight.viewport else 1),  # The canvas's own edge cuts it off.
            canvas=RESOLUTION,
            size=size,
        ).define(_PLACED)
        yield Label(each.copies, text, let("at * canvas"), let("clamp(size, 0, 512)"), colour, let(_IN_VIEW))
