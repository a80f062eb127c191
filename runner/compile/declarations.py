"""Builds the object tree, and gives every name in it a meaning."""

import graphlib
import re
from contextlib import suppress
from functools import partial

from runner.compile.expr.live import compile_live, describe
from runner.compile.expr.operators import as_value
from runner.compile.modes import all_modes
from runner.compile.modes.mode import Mode
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.scene import Scene
from runner.program.graph import STORABLE, Expr
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Node, Scalar, words_in
from runner.spec.objects import Body, Object
from runner.spec.values import identifier


def add_objects(spec: Body, parent: SceneObject | None, scene: Scene) -> None:
    scene.objects.append(added := SceneObject(spec, parent, len(scene.objects)))
    if isinstance(spec, Object) and spec.name:
        with scene.report:
            scene.names.claim(scene.root, spec.name)
            scene.names.objects[added.name] = added
    for child in spec.objects:
        add_objects(child, added, scene)


def declare_modes(scene: Scene) -> list[Mode]:
    """Makes each object's interactions and declares their variables, in the order of the tree."""
    modes: list[Mode] = []
    for each in scene.objects:
        own: dict[str, Mode] = {}
        for options in each.spec.interaction:
            with scene.report:
                if options.variant in own:
                    message = Message('"{variant}" is given twice for this object', variant=options.variant)
                    raise fault("duplicate", options.place, message, Message("remove one"))
                own[options.variant] = all_modes()[type(options)](options, each, scene)
                own[options.variant].declare()
        if len(own) < len(each.spec.interaction) or each.spec.lost("interaction"):
            scene.report.lose(*(Scalar(name) for mode in all_modes().values() for name in mode.gives))
        modes += own.values()
    return modes


def define_values(scene: Scene) -> None:
    """Make every `state` and `derived` known. They are compiled when first used."""
    anywhere = {name for each in scene.objects for name in each.given}
    for each in scene.objects:
        for name, value in each.spec.state.entries():
            with scene.report:
                scene.names.define(each, identifier(name), partial(_state_variable, name.text, value, each, scene))
        for name, value in each.spec.derived.entries():
            with scene.report:
                scene.names.define(each, identifier(name), partial(compile_live, value, scene.scope(each)))
        for name in scene.names.written.get(each, {}).values():
            if name.text in (each.given if each.parent else anywhere):
                message = Message('the name "{name}" is also given by an interaction', name=name.text)
                scene.report.error("duplicate", name.place, message, Message("choose another name"))


def compile_values(scene: Scene) -> None:
    for each in (each for each in scene.objects if each.spec.state or each.spec.derived):
        written = {**each.spec.state, **each.spec.derived}
        uses = {
            name: set(re.findall(r"(?<![.\w])\w+", " ".join(words_in(value)))) & written.keys()
            for name, value in written.items()
        }
        order = list(written)
        # In this order a long chain needs no deep recursion. A true cycle is reported when it is met.
        with suppress(graphlib.CycleError):
            order = list(graphlib.TopologicalSorter(uses).static_order())
        for name in (name for name in order if scene.names.owner_of(name, each) is each):
            with scene.report:
                scene.names.value(each, name)


def _state_variable(name: str, written: Node, owner: SceneObject, scene: Scene) -> Expr:
    value = as_value(compile_live(written, scene.scope(owner)))
    if value.type not in STORABLE:
        hint = Message('put it under "derived"; to switch textures, keep a number here and use choose(i, a, b)')
        message = Message("state is a number, bool, vector, matrix or colour, not {found}", found=describe(value))
        raise fault("wrong-value", written.place, message, hint)
    variable = scene.names.variable(owner, name, value.type)
    scene.names.start(variable, value, written.place)
    return variable
