"""What pick-object and pick-face share."""

from collections.abc import Iterator
from functools import partial, reduce

import numpy as np

from runner.compile.expr.build import FALSE, across, call, constant, numbered, spread
from runner.compile.expr.live import compile_as
from runner.compile.expr.parser import Formulas, formula
from runner.compile.modes.mode import Mode
from runner.compile.scene.actions import Store
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.rules import Rule, response
from runner.compile.scene.scene import Influence
from runner.program.behaviour import Trigger
from runner.program.graph import Expr, Type, Variable
from runner.program.inputs import HIT_COPY, HIT_OBJECT
from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping
from runner.spec.base import key
from runner.spec.objects import Interaction
from runner.spec.values import Live, Table, Word

_NO_CLAIM = constant(2 * limits.OBJECTS**2)  # This code is beyond those of all objects' copies.


class PickOptions(Interaction):
    message: Word | None = key(None, "Text with `{expression}` fields, shown on a hit, after `set`.")
    set: Table = key(
        Mapping(),
        "Maps variables to the values that are stored on a hit. They are evaluated as the hit copy sees them.",
    )
    uniforms: Table = key(Mapping(), "Uniforms that are laid over the objects' own while they are redrawn for `read`.")
    reading: Live | None = key(
        None,
        "An expression that turns `pixel` into each copy's `picked` or `face`. Anything but zero is a hit.",
        alias="read",
    )

    def check(self) -> None:
        if self.has("uniforms") and not self.has("read"):
            hint = Message("say what the drawn colour means, such as read: pixel.r > 0.5")
            raise fault("interaction", self.at("uniforms"), Message('"uniforms" needs "read"'), hint)


class Pick(Mode):
    options: PickOptions

    def declare(self) -> None:
        (name,) = self.gives
        self._results = {each: self.give(name, each) for each in self.object.subtree()}
        for each, result in self._results.items():
            self.highlight(self.scene.influences[each], result)
        if self.options.reading is not None:
            self.overlay = self.options.uniforms, self.keep("pixel", Type.VEC4, is_for_each_copy=False)

    def highlight(self, influence: Influence, result: Variable) -> None:
        raise NotImplementedError

    def result_of_hit(self, each: SceneObject, pointer: Pointer) -> Expr:
        raise NotImplementedError

    def with_ancestors(self, own: dict[SceneObject, Expr]) -> dict[SceneObject, Expr]:
        """Each object's picked value, given what `read` makes of its own. A mode may pass it on to ancestors."""
        return own

    def rules(self, pointer: Pointer) -> Iterator[Rule]:
        options = self.options
        number: Expr = HIT_OBJECT
        copy: Expr = HIT_COPY
        if self.overlay is None:
            yield Rule(
                (Trigger.PRESS,),
                [self.store(result, self.result_of_hit(each, pointer)) for each, result in self._results.items()],
            )
        else:
            reads = self._reads(self.overlay[1])
            winner = self.keep("winner", Type.NUMBER, is_for_each_copy=False)
            stores = [
                Store(self._results[each], value, options.at("read"), label="read")
                for each, value in self.with_ancestors(reads).items()
            ]
            yield Rule((Trigger.PRESS,), [*stores, self.store(winner, _winner_among(reads), "read")])
            let = Formulas(winner=winner, most=constant(limits.OBJECTS))
            number, copy = let("floor(winner / most)"), let("winner % most")
        for each in (each for each in self._results if each.mesh and (options.set or options.message)):
            rule = response(Trigger.PRESS, options.set, options.message, self.scene.scope(each), copy)
            self.outputs += [store.variable for store in rule.stores]
            yield rule._replace(guard=formula("number == own", number=number, own=constant(each.number)))

    def _reads(self, pixel: Variable) -> dict[SceneObject, Expr]:
        def read(each: SceneObject) -> Expr:
            assert self.options.reading is not None
            type = self._results[each].type
            scope = self.scene.scope(each).knowing(pixel=lambda: pixel)
            value = compile_as(type, self.options.reading, scope, '"read"')
            return call("multiply", type, value, self.scene.visible(each))

        return {each: spread(read(each) if each.mesh else FALSE, each.copies) for each in self._results}


def _winner_among(reads: dict[SceneObject, Expr]) -> Expr:
    """The hit, as its object's number times the most copies plus its copy. Of several, it is the one that is seen."""
    let = Formulas(object=HIT_OBJECT, copy=HIT_COPY, most=constant(limits.OBJECTS))
    drew, ranks = let("object * most + copy"), []
    for each, read in reads.items():
        code = numbered(each.number * limits.OBJECTS + np.arange(each.copies))
        rank = formula(
            "none if read == 0 else -1 if code == drew else code", none=_NO_CLAIM, read=read, code=code, drew=drew
        )
        ranks.append(across("least", rank, 1))
    return formula("drew if best < 0 else best", drew=drew, best=reduce(partial(call, "min", Type.NUMBER), ranks))
