"""Steps, with their names resolved against one lesson."""

from dataclasses import dataclass
from pathlib import Path

from runner.expr.graph import Expr, Type
from runner.expr.live import compile_as, compile_colour
from runner.plan.controls import Action, Control
from runner.scene.actions import compile_set
from runner.scene.scope import Scope
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.files import Folder
from runner.source.hints import choices
from runner.source.nodes import Scalar
from runner.source.place import Place
from runner.spec import controls, steps


@dataclass(frozen=True)
class Step:
    spec: steps.Step
    action: Action = ()  # of `set` and `push`
    expected: Expr | None = None  # a condition or a colour
    image: Path | None = None

    @property
    def place(self) -> Place:
        return self.spec.at(self.spec.verb)

    def missing_image(self) -> LessonError:
        return fault(self.place, f'there is no file "{self.image}"', "--validate --update-images writes it")


def compile_steps(
    specs: tuple[steps.Step, ...], scope: Scope, widgets: tuple[Control, ...], folder: Folder, is_script: bool = False
) -> tuple[Step, ...]:
    """`folder` is that of the file that has the steps."""
    report, compiled = Report(), []
    for spec in specs:
        with report:
            if spec.screenshot and not is_script:
                hint = "to compare the picture, write expect: {image: file.png}"
                raise fault(spec.screenshot.place, '"screenshot" is only for scripts', hint)
            compiled.append(_compile(spec, scope, widgets, folder))
    report.stop_if_failed()
    return tuple(compiled)


def _compile(spec: steps.Step, scope: Scope, widgets: tuple[Control, ...], folder: Folder) -> Step:
    match spec:
        case steps.Step(set=written) if written is not None:
            return Step(spec, compile_set(written, scope))
        case steps.Step(push=Scalar() as label):
            return Step(spec, _pushed(label, widgets, scope.node.names.report))
        case steps.Step(expect=steps.Expect(that=Scalar() as condition)):
            return Step(spec, expected=compile_as(Type.BOOL, condition, scope, '"expect"'))
        case steps.Step(expect=steps.Expect(color=colour)) if colour is not None:
            return Step(spec, expected=compile_colour(colour, scope, '"color"'))
        case steps.Step(expect=steps.Expect(image=Scalar() as name)):
            return Step(spec, image=folder.resolve(name))
    return Step(spec)


def _pushed(label: Scalar, widgets: tuple[Control, ...], report: Report) -> Action:
    buttons = {
        widget.label: widget.actions[widget.label] for widget in widgets if isinstance(widget.spec, controls.Button)
    }
    if label.text in buttons:
        return buttons[label.text]
    if report.may_have_lost(label.text):
        raise LessonError
    hint = choices(label.text, buttons) or 'this lesson has no buttons; change a variable with "set"'
    raise fault(label.place, f'there is no button "{label.text}"', hint)
