"""Handlers before they are put in order. Modes and a lesson's `on` make the same ones."""

from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from runner.compile.expr.build import as_seen_by
from runner.compile.expr.template import compile_template
from runner.compile.scene.actions import Store, action_of, compile_stores
from runner.compile.scene.scope import Scope
from runner.program.behaviour import Handler, Template, Trigger
from runner.program.graph import Expr, Variable
from runner.source.diagnostic import Report
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar
from runner.source.place import Place

_SIMULTANEOUS = (Trigger.TICK, Trigger.RESIZE)


class Turn(IntEnum):
    """The order in which rules hear an event."""

    PICK = 0
    GRAB = 1  # A grab comes later, as a pick's `set` may have moved the object.
    LESSON = 2  # `on` comes last, and so sees what the modes have made of the event.


class Rule(NamedTuple):
    triggers: tuple[Trigger, ...]
    stores: list[Store]
    guard: Expr | None = None
    message: Template | None = None
    turn: Turn = Turn.PICK
    stage: int = 0  # This is its position in an `update` that is a list.


class Intent(NamedTuple):
    """Something that the author wrote in order to change these variables."""

    title: str
    place: Place
    variables: list[Variable]
    hint: Message  # It says what to do if nothing that is drawn depends on them.


def response(trigger: Trigger, stores: Mapping, message: Scalar | None, scope: Scope, actor: Expr) -> Rule:
    """A `set` and a `message`, as one copy of the scope's object sees them."""
    report, rule = Report(), Rule((trigger,), [])
    with report:
        rule.stores.extend(compile_stores(stores, scope, actor))
    with report:
        if message is not None:
            pieces = tuple(
                piece
                if isinstance(piece, str)
                else piece._replace(value=as_seen_by(piece.value, actor, scope.object.copies))
                for piece in compile_template(message, scope)
            )
            rule = rule._replace(message=pieces)
    report.stop_if_failed()
    return rule


def in_order(rules: Iterable[Rule]) -> tuple[Handler, ...]:
    """All that one stage of a tick stores is evaluated before any of it is stored, and likewise for a resize."""
    ordered = sorted(rules, key=lambda rule: rule.turn)
    handlers = []
    for trigger in _SIMULTANEOUS:
        stages: defaultdict[int, list[Store]] = defaultdict(list)
        for rule in (rule for rule in ordered if trigger in rule.triggers and rule.stores):
            stages[rule.stage] += rule.stores
        handlers += [Handler((trigger,), None, action_of(stages[stage])) for stage in sorted(stages)]
    apart = (rule for rule in ordered if rule.triggers[0] not in _SIMULTANEOUS)
    return (*handlers, *(Handler(rule.triggers, rule.guard, action_of(rule.stores), rule.message) for rule in apart))
