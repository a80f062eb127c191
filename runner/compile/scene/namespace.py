"""The lesson's own names. Their values are compiled on demand, so they may come in any order."""

import graphlib
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from runner.compile.expr.build import constant, spread
from runner.compile.scene.objects import SceneObject
from runner.program.behaviour import Action, Assignment
from runner.program.graph import Expr, Type, Variable, variables_in
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place

T = TypeVar("T")
_FAILED = object()


class Namespace:
    """Textures, objects and passes are named at the root, beside its `state` and `derived`."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.written: defaultdict[SceneObject, dict[str, Scalar]] = defaultdict(dict)
        self.objects: dict[str, SceneObject] = {}
        self.passes: dict[str, Callable[[str], Expr]] = {}  # Each gives the parts of its camera.
        self.functions: dict[str, Callable[..., Expr]] = {}
        self.initial: dict[Variable, Assignment] = {}
        self._makers: dict[tuple[SceneObject, str], Callable[[], Expr]] = {}
        self._made: dict[Hashable, Any] = {}
        self._making: dict[Hashable, str] = {}

    def claim(self, owner: SceneObject, name: Scalar) -> None:
        if earlier := self.written[owner].get(name.text):
            earlier, later = sorted([earlier, name], key=lambda written: written.place.line)
            hint = Message(
                "it is also on line {line}; variables, textures, objects and passes share their names",
                line=earlier.place.line,
            )
            raise fault("duplicate", later.place, Message('the name "{name}" is given twice', name=name.text), hint)
        self.written[owner][name.text] = name

    def define(self, owner: SceneObject, name: Scalar, make: Callable[[], Expr]) -> None:
        self.claim(owner, name)
        self._makers[owner, name.text] = make

    def owner_of(self, name: str, seen_from: SceneObject) -> SceneObject | None:
        """The nearest object that has a value of that name."""
        return next((each for each in seen_from.lineage if (each, name) in self._makers or name in each.given), None)

    def value(self, owner: SceneObject, name: str) -> Expr:
        if make := self._makers.get((owner, name)):
            label = f"{owner.label}.{name}" if owner.label else name
            return self.once((owner, name), label, self.written[owner][name].place, make)
        return owner.given[name]

    def names_of(self, owner: SceneObject) -> list[str]:
        return [*(name for name in self.written.get(owner, ()) if (owner, name) in self._makers), *owner.given]

    def variable(self, owner: SceneObject, name: str, type: Type) -> Variable:
        """A new variable with a row for each of the owner's copies, which starts as zero."""
        variable = Variable(name, type, owner.copies, owner.label)
        self.start_at_zero(variable, owner.spec.place)
        return variable

    def start_at_zero(self, variable: Variable, place: Place) -> None:
        self.start(variable, constant([0] * variable.width, variable.type), place)

    def start(self, variable: Variable, value: Expr, place: Place) -> None:
        self.initial[variable] = Assignment(variable, spread(value, variable.copies), place, variable.name.strip("()"))

    def starting_order(self) -> Action:
        needs = {each: variables_in(start.value) & self.initial.keys() for each, start in self.initial.items()}
        try:
            return tuple(self.initial[variable] for variable in graphlib.TopologicalSorter(needs).static_order())
        except graphlib.CycleError as error:
            ring = error.args[1]
            last = max((self.initial[each].place for each in ring), key=lambda place: place.line)
            raise _cycle([variable.key for variable in ring], last) from None

    def once(self, key: Hashable, label: str, place: Place, make: Callable[[], T]) -> T:
        """Make a value when it is first asked for. A fault in it is reported then, and only then."""
        if key in self._making:
            ring = list(self._making.values())[list(self._making).index(key) :]
            raise _cycle([*ring, label], place)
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


def _cycle(ring: list[str], place: Place) -> LessonError:
    message = Message("these values need each other, in a cycle: {names}", names=" -> ".join(ring))
    hint = Message('give one of them a value of its own; what builds on itself goes under "update"')
    return fault("cycle", place, message, hint)
