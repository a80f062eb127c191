"""The `functions` key. A call is expanded where it stands, so no player knows of functions."""

import ast
import graphlib
from collections.abc import Iterator
from functools import cache, partial

from runner.compile.expr.functions import FUNCTIONS
from runner.compile.expr.lists import Mismatch
from runner.compile.expr.live import compile_live, is_expression
from runner.compile.expr.parser import Parser, located, unknown_function
from runner.compile.expr.syntax import syntax_tree
from runner.compile.scene.scene import Scene
from runner.compile.scene.scope import Scope
from runner.program.graph import Expr
from runner.source import limits
from runner.source.budget import Budget
from runner.source.diagnostic import LessonError
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node, Scalar
from runner.spec.functions import Function
from runner.spec.lesson import Lesson
from runner.spec.values import identifier


def define_functions(lesson: Lesson, scene: Scene) -> None:
    """Call this after every other name is declared. A function is checked even if nothing calls it."""
    defined, scope = scene.names.functions, scene.scope()
    calls = Budget(
        limits.FUNCTION_CALLS,
        Message("calls of functions, counting those inside others"),
        Message("call them less often"),
    )
    for name, spec in lesson.functions.items():
        defined[name.text] = cache(partial(_expanded, name.text, spec, scope, calls))
    called: dict[str, set[str]] = {}
    for name, spec in lesson.functions.items():
        with scene.report:
            called[identifier(name).text] = set(_functions_called_by(spec, scope))
    try:
        graphlib.TopologicalSorter(called).prepare()
    except graphlib.CycleError as error:
        ring = error.args[1][::-1]
        place = next(name.place for name in lesson.functions if name.text == ring[0])
        message = Message("these functions call each other, in a cycle: {names}", names=" -> ".join(ring))
        hint = Message('a function is a formula; what builds on itself goes under "update"')
        scene.report.error("cycle", place, message, hint)
        called = {}
    defined |= dict.fromkeys(defined.keys() - called.keys(), _already_reported)


def _already_reported(*_: Expr) -> Expr:
    raise LessonError


def _expanded(name: str, spec: Function, scope: Scope, calls: Budget, *arguments: Expr) -> Expr:
    parameters = [each.text for each in spec.parameters]
    if len(arguments) != len(parameters):
        usage = f"{name}({', '.join(parameters)})"
        message = Message('"{name}" is given the wrong number of arguments', name=name)
        raise Mismatch(message, Message("write {usage}", usage=usage))
    calls.spend(1, spec.place)
    return compile_live(spec.body, scope.hiding(**dict(zip(parameters, arguments, strict=True))))


def _expressions(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield from filter(is_expression, [node])
        return
    for child in node.values() if isinstance(node, Mapping) else node:
        yield from _expressions(child)


def _functions_called_by(spec: Function, scope: Scope) -> Iterator[str]:
    """Refuses a name that means nothing. Types are not known until there is a call."""
    parameters = {each.text for each in spec.parameters}

    def is_declared(name: str) -> bool:
        return name in parameters or scope.is_object(name) or bool(scope.names.owner_of(name, scope.object))

    for scalar in _expressions(spec.body):
        with located(scalar) as text:
            nodes, parser = list(ast.walk(syntax_tree(text))), Parser(text, scope)
            calls = [node for node in nodes if isinstance(node, ast.Call)]
            for call in calls:
                if (name := ast.unparse(call.func)) in scope.functions:
                    yield name
                elif name not in FUNCTIONS:
                    raise parser.at(call.func, unknown_function(call.func, scope.functions))
            keys = [key for call in calls if ast.unparse(call.func) == "held" for key in call.args]
            no_values = {*keys, *(call.func for call in calls)}
            for node in nodes:
                if isinstance(node, ast.Name) and not (node in no_values or is_declared(node.id)):
                    parser.build(node)  # It is a built-in, or else a fault.
