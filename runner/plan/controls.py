"""The `controls` key: what each widget shows, and what it stores."""

from dataclasses import dataclass, field
from functools import singledispatch

import numpy as np

from runner.expr.graph import SCALARS, Array, Assignment, Type, Variable, call
from runner.expr.live import compile_as
from runner.expr.template import Template, compile_template
from runner.scene.actions import compile_set, find_variable
from runner.scene.scope import Scope
from runner.source.diagnostic import fault
from runner.source.hints import look_alike
from runner.source.nodes import Mapping, Scalar
from runner.spec import controls
from runner.spec.values import scalar

Action = tuple[Assignment, ...]


@dataclass(frozen=True)
class Control:
    spec: controls.Control
    label: str
    variable: Variable | None = None
    actions: dict[str, Action] = field(default_factory=dict)  # by the label of a button or an option
    keys: dict[str, Action] = field(default_factory=dict)
    text: Template | None = None

    @property
    def assignments(self) -> list[Assignment]:
        return [each for action in [*self.actions.values(), *self.keys.values()] for each in action]


def compile_controls(specs: tuple[controls.Control, ...], scope: Scope) -> tuple[Control, ...]:
    report = scope.node.names.report
    compiled: list[Control] = []
    lines: dict[str, int] = {}
    for spec in specs:
        with report:
            control = _compile(spec, scope)
            buttons = [f'the label "{control.label}"'] if isinstance(spec, controls.Button) else []
            for claim in [*buttons, *(f'the key "{key}"' for key in control.keys)]:
                if claim in lines:
                    raise fault(spec.place, f"{claim} is already used, on line {lines[claim]}", "choose another")
                lines[claim] = spec.place.line
            compiled.append(control)
            continue
        report.lose(Scalar(spec.label or ""))
    return tuple(compiled)


@singledispatch
def _compile(spec: controls.Control, scope: Scope) -> Control:
    raise NotImplementedError(spec.variant)


def _bound(spec: controls.Bound, scope: Scope, types: tuple[Type, ...], what: str) -> tuple[str, Variable]:
    variable = find_variable(spec.bind, scope)
    if types and variable.type not in types:
        message = f'a {spec.variant} sets {what}, and "{spec.bind.text}" is a {variable.type}'
        raise fault(spec.bind.place, message, f'bind it to {what} under "state"')
    return spec.bind.text if spec.label is None else spec.label, variable


@_compile.register
def _slider(spec: controls.Slider, scope: Scope) -> Control:
    label, variable = _bound(spec, scope, (Type.NUMBER,), "a number")
    if len(set(spec.keys_)) < len(spec.keys_):
        raise fault(
            spec.at("keys"), "one key cannot move a slider both ways", "write [down, up], such as [Left, Right]"
        )

    def nudge(by: float) -> Action:
        def moved(value: Array) -> Array:
            return np.clip((value + by).round(12), spec.min, spec.max)  # Ten steps of 0.1 make exactly 1.

        return (Assignment(variable, call("nudge", moved, Type.NUMBER, variable), spec.place),)

    step = spec.step or (spec.max - spec.min) / 100
    return Control(spec, label, variable, keys=dict(zip(spec.keys_, [nudge(-step), nudge(step)], strict=False)))


@_compile.register
def _choice(spec: controls.Choice, scope: Scope) -> Control:
    label, variable = _bound(spec, scope, (), "")
    if isinstance(spec.options, Mapping):
        entries = list(spec.options.entries())
    else:
        names = list(map(scalar, spec.options))
        if len(names) == 1 and "，" in names[0].text:
            raise fault(names[0].place, "these options read as one", look_alike("，"))
        are_numbers = {_is_number(name) for name in names}
        if len(are_numbers) > 1:
            raise fault(spec.at("options"), "these options mix labels and numbers", "write {label: value, ...}")
        entries = [(name, name if all(are_numbers) else name.spelt(str(at))) for at, name in enumerate(names)]
    actions: dict[str, Action] = {}
    for name, value in entries:
        if name.text in actions:
            raise fault(name.place, f'the option "{name.text}" is given twice', "remove one")
        compiled = compile_as(variable.type, value, scope, f'an option for "{spec.bind.text}"')
        actions[name.text] = (Assignment(variable, compiled, value.place),)
    return Control(spec, label, variable, actions)


def _is_number(name: Scalar) -> bool:
    return not name.style and name.number is not None


@_compile.register
def _toggle(spec: controls.Toggle, scope: Scope) -> Control:
    return Control(spec, *_bound(spec, scope, SCALARS, "a bool"))


@_compile.register
def _color(spec: controls.Color, scope: Scope) -> Control:
    return Control(spec, *_bound(spec, scope, (Type.VEC3, Type.VEC4), "a colour"))


@_compile.register
def _button(spec: controls.Button, scope: Scope) -> Control:
    action = compile_set(spec.set, scope)
    return Control(spec, spec.label, actions={spec.label: action}, keys={spec.key: action} if spec.key else {})


@_compile.register
def _key(spec: controls.KeyPress, scope: Scope) -> Control:
    return Control(spec, spec.label or ", ".join(spec.set), keys={spec.key: compile_set(spec.set, scope)})


@_compile.register
def _readout(spec: controls.Readout, scope: Scope) -> Control:
    return Control(spec, spec.label or "", text=compile_template(spec.text, scope))
