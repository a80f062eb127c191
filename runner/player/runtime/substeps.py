"""A tick's handlers, run many times over as one flat list of kernels.

Between substeps nothing else looks at the variables, so their values are stored only after the last. Equal
subexpressions are computed once in a substep, and what no substep changes is read once in a tick.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import itemgetter

import numpy as np

from runner.player.runtime.state import State
from runner.player.runtime.straight_line import LONGEST, can_straighten, straightened
from runner.player.runtime.values import Derived, is_finite
from runner.program.behaviour import Action
from runner.program.graph import Array, Call, Const, Expr, Variable, walk
from runner.program.kernels import Kernel, kernel_of, positions
from runner.program.operations import COMPONENTWISE

_Step = tuple[Kernel, tuple[Expr, ...]]


class Substeps:
    def __init__(self, actions: Sequence[Action]) -> None:
        stored = list(_composed(actions))
        last = dict(stored)
        results = dict.fromkeys(value for _, value in stored)
        changing = set[Expr](last)
        calls = list[Call]()
        for expr in walk(*results):
            if isinstance(expr, Call) and not changing.isdisjoint(expr.args):
                changing.add(expr)
                calls.append(expr)
        steps = _steps(calls, list(results), changing)
        read = dict.fromkeys([*(arg for _, args in steps.values() for arg in args), *results])
        self._variables, self._fixed = list(last), [each for each in read if each not in changing]
        # A substep's values stand in one list: the variables, what is fixed, and then each step's result.
        slots = {expr: at for at, expr in enumerate([*self._variables, *self._fixed, *steps])}

        def getter(exprs: Sequence[Expr]) -> Callable[[list[Array]], Sequence[Array]]:
            at = [slots[each] for each in exprs]
            return itemgetter(*at) if len(at) > 1 else itemgetter(slice(at[0], at[0] + 1))

        self._steps = [(kernel, getter(args)) for kernel, args in steps.values()]
        self._results, self._next = getter(list(results)), getter(list(last.values()))

    @np.errstate(all="ignore")
    def run(self, state: State, count: int) -> bool:
        """Returns whether it could. If it meets a number that is not finite, it stores nothing."""
        own: Sequence[Array] = [state.values[each] for each in self._variables]
        fixed = [state.values[each] for each in self._fixed]
        try:
            for _ in range(count):
                slots = [*own, *fixed]
                for kernel, arguments in self._steps:
                    slots.append(kernel(*arguments(slots)))
                if not all(map(is_finite, self._results(slots))):
                    return False
                own = self._next(slots)
        except (ArithmeticError, ValueError):  # Python's floats refuse what IEEE and numpy allow.
            return False
        for variable, rows in zip(self._variables, own, strict=True):
            state.store(variable, rows)
        return True


def _composed(actions: Sequence[Action]) -> Iterator[tuple[Variable, Expr]]:
    """Each value that is stored, in terms of those from before the first action. Equal expressions become one."""
    distinct: dict[object, Expr] = {}
    stored: dict[Expr, Expr] = {}
    for action in actions:
        now = dict(stored)
        for expr in walk(*(each.value for each in action), known=stored):
            if isinstance(expr, Call):
                args = tuple(now[arg] for arg in expr.args)
                call = Call(expr.operation, expr.type, expr.width, expr.copies, args, expr.columns)
                now[expr] = distinct.setdefault((expr.operation, expr.copies, expr.columns, *args), call)
            else:
                key = (expr.value.shape, expr.value.tobytes()) if isinstance(expr, Const) else expr
                now[expr] = distinct.setdefault(key, expr)
        stored |= {each.variable: now[each.value] for each in action}
        yield from ((each.variable, now[each.value]) for each in action)


def _steps(calls: list[Call], results: list[Expr], changing: set[Expr]) -> dict[Expr, _Step]:
    """The calls come after their arguments, and so do the steps."""
    readers = Counter([*(arg for call in calls for arg in set(call.args)), *results])
    steps, needed = dict[Expr, _Step](), set(results)
    for call in (each for each in reversed(calls) if each in needed):
        inner = _read_only_by(call, readers, changing) if can_straighten(call) else None
        steps[call] = straightened(call, inner) if inner else _on_numpy(call, changing)
        needed.update(steps[call][1])
    return dict(reversed(steps.items()))


def _read_only_by(root: Call, readers: Counter[Expr], changing: set[Expr]) -> set[Expr]:
    """The root, and the calls under it that nothing else needs."""
    inner, pending, reads = set[Expr]([root]), list(set(root.args)), Counter[Expr]()
    while pending and len(inner) < LONGEST:
        reads[expr := pending.pop()] += 1
        if reads[expr] == readers[expr] and expr in changing and expr.copies == root.copies and can_straighten(expr):
            inner.add(expr)
            pending += set(expr.args)
    return inner


def _on_numpy(call: Call, changing: set[Expr]) -> _Step:
    """What is fixed is made ready once. For a few rows, numpy takes longer to broadcast than to compute."""

    def full(arg: Expr) -> Expr:
        shape = call.copies, call.width
        return arg if arg in changing else Derived(lambda rows: np.broadcast_to(rows, shape).copy(), arg)

    match call.operation, call.args:
        case "gather", (rows, index) if index not in changing:
            return partial(np.ndarray.take, axis=0), (
                rows,
                Derived(lambda numbers: positions(numbers, rows.copies), index),
            )
        case "choose", (index, first, second) if index not in changing and index.copies > 1:
            is_second = Derived(lambda numbers: positions(numbers, 2)[:, None] > 0, index)
            return np.where, (full(is_second), full(second), full(first))
        case "dot", (first, _):
            ones = np.ones((first.width, 1))  # A product adds up a few short rows sooner than a reduction does.
            return (lambda a, b: (a * b).dot(ones)), call.args
        case operation, args if operation in COMPONENTWISE:
            return kernel_of(call), tuple(map(full, args))
    return kernel_of(call), call.args
