"""Builds the object tree, and gives every name in it a meaning."""

import graphlib
import re
from contextlib import suppress
from functools import partial

from runner.expr.graph import MATRICES, WIDTHS, Assignment, Expr, Variable, variables_in
from runner.expr.live import compile_live, describe
from runner.expr.operators import as_value
from runner.geometry.build import Meshes
from runner.interactions import MODES
from runner.scene.namespace import Namespace, cycle_fault
from runner.scene.node import Node
from runner.source import nodes
from runner.source.diagnostic import fault
from runner.spec.lesson import Lesson
from runner.spec.objects import Body, Object
from runner.spec.values import identifier


def build_tree(spec: Body, parent: Node | None, names: Namespace, meshes: Meshes) -> Node:
    node = Node(spec, parent, names)
    if isinstance(spec, Object) and spec.name:
        with names.report:
            names.claim(spec.name)
            names.objects[node.name] = node
    if spec.geometry and not spec.geometry.lost("attributes"):
        with names.report:
            node.mesh = meshes.build(spec.geometry)
    for child in spec.objects:
        build_tree(child, node, names, meshes)
    for options in spec.interaction:
        with names.report:
            if any(type(mode.options) is type(options) for mode in node.modes):
                raise fault(options.place, f'"{options.variant}" is given twice for this object', "remove one")
            node.modes.append(MODES[type(options)](options, node))
    if len(node.modes) < len(spec.interaction) or spec.lost("interaction"):
        names.report.lose(*(nodes.Scalar(name) for mode in MODES.values() for name in mode.gives))
    return node


def define_values(lesson: Lesson, root: Node) -> None:
    """Make `state` and `derived` known. They are compiled when first used."""
    for table, make in [(lesson.state, _state_variable), (lesson.derived, _derived_value)]:
        for name, value in table.entries():
            with root.names.report:
                root.names.define(identifier(name), partial(make, name.text, value, root))


def compile_values(lesson: Lesson, names: Namespace) -> None:
    for name in names.names.keys() & names.interaction_names.keys():
        message = f'the name "{name}" is also given by an interaction'
        names.report.error(names.names[name].place, message, "choose another name")
    written = {**lesson.state, **lesson.derived}
    uses = {
        name: set(re.findall(r"(?<![.\w])\w+", " ".join(nodes.words_in(value)))) & written.keys()
        for name, value in written.items()
    }
    order = list(written)
    # In this order a long chain needs no deep recursion. A true cycle is reported when it is met.
    with suppress(graphlib.CycleError):
        order = list(graphlib.TopologicalSorter(uses).static_order())
    for name in order:
        with names.report:
            names.value(name)


def _state_variable(name: str, written: nodes.Node, root: Node) -> Expr:
    value = as_value(compile_live(written, root.scope))
    if value.type not in WIDTHS and value.type not in MATRICES:
        hint = 'put it under "derived"; to switch textures, keep a number here and use choose(i, a, b)'
        raise fault(written.place, f"state is a number, bool, vector, matrix or colour, not {describe(value)}", hint)
    variable = Variable(name, value.type)
    root.names.start(variable, value, written.place)
    return variable


def _derived_value(_name: str, written: nodes.Node, root: Node) -> Expr:
    return compile_live(written, root.scope)


def in_starting_order(initial: dict[Variable, Assignment]) -> tuple[Assignment, ...]:
    needs = {variable: variables_in(start.value) & initial.keys() for variable, start in initial.items()}
    try:
        return tuple(initial[variable] for variable in graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError as error:
        ring = error.args[1]
        raise cycle_fault(
            [variable.key for variable in ring],
            max((initial[each].place for each in ring), key=lambda place: place.line),
        ) from None
