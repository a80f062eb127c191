"""`bind` and `set`: which variable a name stands for, and what is stored in it."""

from runner.expr.graph import Assignment, Expr, Variable, spread
from runner.expr.live import compile_as
from runner.expr.parser import parse
from runner.scene.scope import Scope
from runner.source.diagnostic import Report, fault
from runner.source.nodes import Mapping, Scalar
from runner.source.place import Place


def find_variable(name: Scalar, scope: Scope) -> Variable:
    found = parse(name, scope)
    is_named = isinstance(found, Variable) and found.name == name.text.strip().rpartition(".")[2]
    if not (is_named and isinstance(found, Variable) and found in scope.node.names.initial):
        hint = 'name a whole variable, from "state" or from an interaction'
        raise fault(name.place, f'"{name.text}" cannot be set', hint)
    return found


def assignment(variable: Variable, value: Expr, place: Place) -> Assignment:
    return Assignment(variable, spread(value, max(variable.copies, value.copies)), place)


def compile_set(written: Mapping, scope: Scope) -> tuple[Assignment, ...]:
    report, assignments = Report(), []
    for name, value in written.entries():
        with report:
            variable = find_variable(name, scope)
            compiled = compile_as(variable.type, value, scope, f'"{name.text}"')
            assignments.append(assignment(variable, compiled, value.place))
    report.stop_if_failed()
    return tuple(assignments)
