"""An object's `update` and `on`."""

from collections.abc import Iterator
from functools import cached_property

from runner.compile.expr.build import TRUE, ZERO, as_seen_by, constant
from runner.compile.expr.live import compile_as
from runner.compile.expr.operators import both
from runner.compile.expr.parser import formula
from runner.compile.scene.actions import Store, compile_stores
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.rules import Intent, Rule, Turn, response
from runner.compile.scene.scene import Scene
from runner.program import inputs
from runner.program.behaviour import Trigger
from runner.program.graph import Expr, Type, Variable
from runner.source.messages import Message
from runner.spec import events

_UNREAD = Message("use it in a uniform, a transform or a readout")


def compile_events(scene: Scene, pointer: Pointer) -> tuple[list[Rule], list[Intent]]:
    rules, intents = [], []
    for each in scene.objects:
        for stage, written in enumerate(each.spec.update):
            with scene.report:
                stores = compile_stores(written, scene.scope(each).knowing(dt=lambda: inputs.DT))
                rules.append(Rule((Trigger.TICK,), stores, turn=Turn.LESSON, stage=stage))
    # As in a web page, an event reaches an object before its ancestors.
    for each in sorted((each for each in scene.objects if each.spec.on), key=lambda each: -len(each.lineage)):
        listener = _Listener(each, scene, pointer)
        for trigger, spec in listener.handlers():
            with scene.report:
                rules.append(rule := listener.compile(trigger, spec))
                if rule.message is None:
                    variables = [store.variable for store in rule.stores]
                    intents.append(
                        Intent(Message("this {trigger} handler", trigger=trigger), spec.place, variables, _UNREAD)
                    )
        rules += listener.remembering()
    return rules, intents


class _Listener:
    """A press notes which copy it is on, and where, so that its drag and its release go to that copy."""

    def __init__(self, listening: SceneObject, scene: Scene, pointer: Pointer) -> None:
        self._object, self._scene, self._pointer = listening, scene, pointer
        self._notes: list[Store] = []

    def handlers(self) -> Iterator[tuple[Trigger, events.Handler]]:
        return ((Trigger(name), spec) for name, specs in self._object.spec.on or () for spec in specs)

    def _noted(self, name: str, value: Expr, first: Expr) -> Expr:
        variable = Variable(name, value.type, owner=self._object.label)
        place = self._object.spec.at("on")
        self._scene.names.start(variable, first, place)
        self._notes.append(Store(variable, value, place))
        return variable

    @cached_property
    def _under_pointer(self) -> Expr:
        """The number of the copy that is under the pointer, or -1 if none is."""
        is_on = self._pointer.is_on(self._object)
        copy = self._pointer.copy_of(self._object)
        return formula("copy if is_on else -1", copy=copy, is_on=is_on)

    @cached_property
    def _pressed_copy(self) -> Expr:
        return self._noted("(pressed copy)", self._under_pointer, constant(-1))

    @cached_property
    def _pressed_point(self) -> Expr:
        return self._noted("(hit)", self._pointer.point, constant([0, 0, 0]))

    def compile(self, trigger: Trigger, spec: events.Handler) -> Rule:
        scope = self._scene.scope(self._object)
        actor: Expr = ZERO
        guard: Expr = TRUE
        if trigger == Trigger.WHEEL:
            scope = scope.knowing(wheel=lambda: inputs.WHEEL, hit=lambda: self._pointer.point)
        else:
            scope = scope.knowing(hit=lambda: self._pressed_point)
        if self._object.parent:  # The lesson itself hears the whole canvas.
            actor = self._under_pointer if trigger == Trigger.WHEEL else self._pressed_copy
            guard = formula("actor >= 0", actor=actor)
        with self._scene.report:
            guard = both(
                guard, as_seen_by(compile_as(Type.BOOL, spec.when, scope, '"when"'), actor, self._object.copies)
            )
        return response(trigger, spec.set, spec.message, scope, actor)._replace(guard=guard, turn=Turn.LESSON)

    def remembering(self) -> list[Rule]:
        return [Rule((Trigger.PRESS,), self._notes)] if self._notes else []
