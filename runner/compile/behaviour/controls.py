"""The `controls` key: what each widget shows, and what it stores."""

from functools import singledispatch

from runner.compile.expr.build import call, constant, take
from runner.compile.expr.live import compile_as, convert
from runner.compile.expr.parser import formula
from runner.compile.expr.template import compile_template
from runner.compile.scene.actions import Destination, action_of, compile_set, find_destination
from runner.compile.scene.scope import Scope
from runner.program.behaviour import Action, Control, Option
from runner.program.graph import SCALARS, Expr, Type
from runner.program.inputs import ENTERED
from runner.source.diagnostic import fault
from runner.source.hints import look_alike
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar
from runner.spec import controls
from runner.spec.values import scalar


def compile_controls(specs: tuple[controls.Control, ...], scope: Scope) -> tuple[Control, ...]:
    report = scope.names.report
    compiled: list[Control] = []
    lines: dict[str, int] = {}
    for spec in specs:
        with report:
            control = _compile(spec, scope)
            if isinstance(spec, controls.Widget) and spec.has("visible"):
                control = control._replace(visible=compile_as(Type.BOOL, spec.visible, scope, '"visible"'))
            buttons = [Message('the label "{label}"', label=control.label)] if isinstance(spec, controls.Button) else []
            for claim in [*buttons, *(Message('the key "{key}"', key=key) for key in control.keys)]:
                if claim in lines:
                    message = Message("{claim} is already used, on line {line}", claim=claim, line=lines[claim])
                    raise fault("duplicate", spec.place, message, Message("choose another"))
                lines[claim] = spec.place.line
            compiled.append(control)
            continue
        report.lose(Scalar(spec.label or ""))
    return tuple(compiled)


@singledispatch
def _compile(spec: controls.Control, scope: Scope) -> Control:
    raise NotImplementedError(spec.variant)


def _bound(
    spec: controls.Bound, scope: Scope, types: tuple[Type, ...], what: Message | None = None
) -> tuple[Control, Destination]:
    """A control that shows its variable. If `types` are given, it also stores what is entered."""
    destination = find_destination(spec.bind, scope)
    variable = destination.variable
    label = spec.bind.text if spec.label is None else spec.label
    if types and variable.type not in types:
        message = Message(
            'a {variant} sets {what}, and "{bind}" is a {type}',
            variant=spec.variant,
            what=what,
            bind=spec.bind.text,
            type=variable.type.noun,
        )
        raise fault("control", spec.bind.place, message, Message('bind it to {what} under "state"', what=what))
    entered = convert(take(ENTERED, *range(variable.width)), variable.type, spec.place, "") if types else None
    return Control(
        spec.variant, label, spec.place, destination.shown, _storing(destination, entered) if entered else ()
    ), destination


def _storing(destination: Destination, value: Expr, written: Node | None = None) -> Action:
    return action_of([destination.store(value, (written or destination.name).place)])


@_compile.register
def _slider(spec: controls.Slider, scope: Scope) -> Control:
    control, destination = _bound(spec, scope, (Type.NUMBER,), Message("a number"))
    if len(set(spec.keys_)) < len(spec.keys_):
        hint = Message("write [down, up], such as [Left, Right]")
        raise fault("control", spec.at("keys"), Message("one key cannot move a slider both ways"), hint)
    step, keys = spec.step or (spec.max - spec.min) / 100, {}
    for key, by in zip(spec.keys_, [-step, step], strict=False):  # With rounding, ten steps of 0.1 make exactly 1.
        given = {"value": destination.shown, "by": constant(by), "ends": constant([spec.min, spec.max])}
        keys[key] = _storing(destination, formula("clamp(round((value + by) * 1e12) / 1e12, ends.x, ends.y)", **given))
    return control._replace(range=(spec.min, spec.max, spec.step or 0), keys=keys)


@_compile.register
def _choice(spec: controls.Choice, scope: Scope) -> Control:
    control, destination = _bound(spec, scope, ())
    options: dict[str, Option] = {}
    for name, written in labels_and_values(spec):
        if name.text in options:
            message = Message('the option "{name}" is given twice', name=name.text)
            raise fault("duplicate", name.place, message, Message("remove one"))
        value = compile_as(
            destination.variable.type, written, scope, Message('an option for "{bind}"', bind=spec.bind.text)
        )
        gap = call("subtract", value.type, destination.shown, value)
        is_near = formula(
            "gap <= 1e-18 * size", gap=call("dot", Type.NUMBER, gap, gap), size=call("dot", Type.NUMBER, value, value)
        )
        options[name.text] = Option(name.text, _storing(destination, value, written), is_near)
    return control._replace(options=tuple(options.values()))


def labels_and_values(spec: controls.Choice) -> list[tuple[Scalar, Node]]:
    if isinstance(spec.options, Mapping):
        return list(spec.options.entries())
    names = list(map(scalar, spec.options))
    if len(names) == 1 and "，" in names[0].text:
        raise fault("control", names[0].place, Message("these options read as one"), look_alike("，"))
    are_numbers = {not name.style and name.number is not None for name in names}
    if len(are_numbers) > 1:
        message = Message("these options mix labels and numbers")
        raise fault("control", spec.at("options"), message, Message("write {label: value, ...}"))
    return [(name, name if all(are_numbers) else name.spelt(str(at))) for at, name in enumerate(names)]


@_compile.register
def _toggle(spec: controls.Toggle, scope: Scope) -> Control:
    return _bound(spec, scope, SCALARS, Message("a bool"))[0]


@_compile.register
def _color(spec: controls.Color, scope: Scope) -> Control:
    return _bound(spec, scope, (Type.VEC3, Type.VEC4), Message("a colour"))[0]


@_compile.register
def _button(spec: controls.Button, scope: Scope) -> Control:
    action = compile_set(spec.set, scope)
    return Control(spec.variant, spec.label, spec.place, action=action, keys={spec.key: action} if spec.key else {})


@_compile.register
def _key(spec: controls.KeyPress, scope: Scope) -> Control:
    return Control(
        spec.variant, spec.label or ", ".join(spec.set), spec.place, keys={spec.key: compile_set(spec.set, scope)}
    )


@_compile.register
def _readout(spec: controls.Readout, scope: Scope) -> Control:
    return Control(spec.variant, spec.label or "", spec.place, text=compile_template(spec.text, scope))
