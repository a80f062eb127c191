"""The lesson's own names. Their values are compiled on demand, so they may come in any order."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, TypeVar

from runner.expr.graph import Assignment, Expr, Variable, spread
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.nodes import Scalar
from runner.source.place import Place

if TYPE_CHECKING:
    from runner.scene.node import Node

T = TypeVar("T")
_FAILED = object()


class Namespace:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.names: dict[str, Scalar] = {}
        self.objects: dict[str, Node] = {}
        self.interaction_names: dict[str, Node] = {}  # and an object that has each
        self.initial: dict[Variable, Assignment] = {}
        self._makers: dict[str, Callable[[], Expr]] = {}
        self._made: dict[Hashable, Any] = {}
        self._making: dict[Hashable, str] = {}

    def claim(self, name: Scalar) -> None:
        if earlier := self.names.get(name.text):
            earlier, later = sorted([earlier, name], key=lambda written: written.place.line)
            hint = f"it is also on line {earlier.place.line}; state, derived, textures and objects share their names"
            raise fault(later.place, f'the name "{name.text}" is given twice', hint)
        self.names[name.text] = name

    def define(self, name: Scalar, make: Callable[[], Expr]) -> None:
        self.claim(name)
        self._makers[name.text] = make

    def value(self, name: str) -> Expr | None:
        make = self._makers.get(name)
        return make and self.once(name, name, self.names[name].place, make)

    def start(self, variable: Variable, value: Expr, place: Place) -> None:
        self.initial[variable] = Assignment(variable, spread(value, variable.copies), place)

    def once(self, key: Hashable, label: str, place: Place, make: Callable[[], T]) -> T:
        """Make a value when it is first asked for. A fault in it is reported then, and only then."""
        if key in self._making:
            ring = list(self._making.values())[list(self._making).index(key) :]
            raise cycle_fault([*ring, label], place)
        if key not in self._made:
            self._making[key] = label
            try:
                with self.report:
                    self._made[key] = make()
            finally:
                del self._making[key]
        made: T = self._made.setdefault(key, _FAILED)
        if made is _FAILED:
            raise LessonError
        return made


def cycle_fault(ring: list[str], place: Place) -> LessonError:
    message = f"these values need each other, in a cycle: {' -> '.join(ring)}"
    return fault(place, message, 'give one of them a value of its own; what builds on itself goes under "update"')
