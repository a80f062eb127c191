"""Steps, reduced to events, with their names resolved against one lesson."""

import re
from collections.abc import Iterator
from contextlib import suppress

from runner.compile.expr.live import compile_as, compile_colour
from runner.compile.expr.parser import parse
from runner.compile.scene.actions import compile_set
from runner.compile.scene.scope import Scope
from runner.program.behaviour import Action, Control, Event, Expectation, Step
from runner.program.graph import STORABLE, Expr, Type
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.files import Folder
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec import steps


def compile_steps(
    specs: tuple[steps.Step, ...], scope: Scope, controls: tuple[Control, ...], folder: Folder, is_script: bool = False
) -> tuple[Step, ...]:
    """The steps' paths start from `folder`, which is that of the file that has them."""
    report, compiled = Report(), []
    for spec in specs:
        with report:
            if spec.screenshot and not is_script:
                hint = Message("to compare the picture, write expect: {image: file.png}")
                raise fault("wrong-value", spec.screenshot.place, Message('"screenshot" is only for scripts'), hint)
            expectation = _expectation(spec.expect, scope, folder) if spec.expect else None
            events = tuple(_events(spec, scope, controls))
            screenshot = spec.screenshot.text if spec.screenshot else None
            compiled.append(Step(spec.verb, spec.at(spec.verb), events, expectation, screenshot))
    report.stop_if_failed()
    return tuple(compiled)


def _events(spec: steps.Step, scope: Scope, controls: tuple[Control, ...]) -> Iterator[Event]:
    if spec.wait is not None:
        yield Event("wait", (spec.wait,))
    if spec.move:
        yield Event("move", spec.move)
    if pressed := spec.press or spec.click or (spec.drag.start if spec.drag else None):
        yield Event("press", pressed)
    if released := spec.release or spec.click or (spec.drag.to if spec.drag else None):
        yield Event("release", released)
    if spec.wheel is not None:
        yield Event("wheel", (spec.wheel,))
    if spec.resize:
        yield Event("resize", spec.resize)
    if spec.key:
        yield Event("key", key=spec.key)
    yield from (Event("hold", key=key) for key in spec.hold or ())
    yield from (Event("let_go", key=key) for key in spec.let_go or ())
    if spec.set is not None:
        yield Event("apply", action=compile_set(spec.set, scope))
    if spec.push:
        yield Event("apply", action=_pushed(spec.push, controls, scope.names.report))


def _pushed(label: Scalar, controls: tuple[Control, ...], report: Report) -> Action:
    buttons = {control.label: control.action for control in controls if control.kind == "button"}
    if label.text in buttons:
        return buttons[label.text]
    if report.may_have_lost(label.text):
        raise LessonError
    hint = choices(label.text, buttons) or Message('this lesson has no buttons; change a variable with "set"')
    raise fault("unknown-name", label.place, Message('there is no button "{label}"', label=label.text), hint)


def _expectation(spec: steps.Expect, scope: Scope, folder: Folder) -> Expectation:
    if spec.that:
        condition = compile_as(Type.BOOL, spec.that, scope, '"expect"')
        return Expectation("that", spec.that.text, condition, named=dict(_values_in(spec.that, scope)))
    if spec.pixel and spec.color is not None:
        return Expectation("pixel", "", compile_colour(spec.color, scope, '"color"'), spec.pixel, spec.tolerance)
    if spec.image:
        return Expectation("image", str(folder.resolve(spec.image)))
    if spec.message is None:  # Its key could not be read.
        raise LessonError
    return Expectation("message", spec.message)


def _values_in(condition: Scalar, scope: Scope) -> Iterator[tuple[str, Expr]]:
    mentioned = r"\b(?:sum|any|all|min|max)\([\w.]+\)|(?<![\w.])[^\W\d]\w*+(?:\[\d+\])?+[\w.]*+(?!\s*\()"
    for name in dict.fromkeys(re.findall(mentioned, condition.text)):
        with suppress(LessonError):
            if name not in ("true", "false") and (value := parse(condition.spelt(name), scope)).type in STORABLE:
                yield name, value
