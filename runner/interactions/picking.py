"""What pick-object and pick-face share."""

import numpy as np

from runner.expr.graph import Array, Assignment, Expr, Type, Variable, spread
from runner.expr.live import compile_as
from runner.expr.operators import arithmetic
from runner.expr.template import Template, compile_template
from runner.scene.actions import compile_set
from runner.scene.mode import Hit, Mode, Press
from runner.scene.node import Node
from runner.scene.scope import Scope
from runner.scene.state import not_finite
from runner.source.diagnostic import fault
from runner.source.nodes import Mapping
from runner.spec.base import key
from runner.spec.objects import Interaction
from runner.spec.values import Live, Table, Word

_PIXEL = Variable("pixel", Type.VEC4, owner="(player)")


class PickOptions(Interaction):
    message: Word | None = key(None, "Text with `{expression}` fields, shown on a hit, after `set`.")
    set: Table = key(Mapping(), "variable: value, stored on a hit. It is evaluated as the hit copy sees it.")
    uniforms: Table = key(Mapping(), "Laid over the objects' own while they are redrawn for `read`.")
    reading: Live | None = key(
        None,
        "Picks by the lesson's own shader: turns `pixel` into each copy's value. Anything but zero is a hit.",
        alias="read",
    )

    def check(self) -> None:
        if self.has("uniforms") and not self.has("read"):
            hint = "say what the drawn colour means, such as read: pixel.r > 0.5"
            raise fault(self.at("uniforms"), '"uniforms" needs "read"', hint)


class Pick(Mode):
    options: PickOptions

    def __init__(self, options: PickOptions, node: Node) -> None:
        super().__init__(options, node)
        (name,) = self.gives
        self._results = {under: self.declare(name, under) for under in node.subtree()}
        self._reads: dict[Node, Expr] = {}
        self._sets: dict[Node, tuple[Assignment, ...]] = {}
        self._messages: dict[Node, Template] = {}
        self.overlay = options.uniforms if options.reading is not None else None

    def compile(self) -> None:
        options = self.options
        for node in filter(lambda node: node.mesh, self._results):
            self._sets[node] = compile_set(options.set, node.scope)
            self.on_hit += self._sets[node]
            if options.message:
                self._messages[node] = compile_template(options.message, node.scope)
                self.said += [self._results[node], *self._messages[node].fields]
            if options.reading is not None:
                read = compile_as(
                    self._results[node].type, options.reading, Scope(node, {"pixel": lambda: _PIXEL}), '"read"'
                )
                self._reads[node] = spread(arithmetic("*", read, node.visible), node.copies)
                self.consulted.append(read)

    def value_of(self, hit: Hit) -> float:
        raise NotImplementedError

    def pass_upward(self, results: dict[Node, Array]) -> None:
        """Let ancestors know of their descendants' hits."""

    def press(self, press: Press) -> bool:
        state = press.state
        results = {node: np.zeros((node.copies, 1)) for node in self._results}
        if self.overlay is not None:
            results |= self._read_own_colour(press)
        elif press.hit and press.hit.node in results:
            results[press.hit.node][press.hit.copy] = self.value_of(press.hit)
        hits = [(node, int(copy)) for node, rows in results.items() for copy in np.flatnonzero(rows)]
        if len(hits) > 1 and press.hit and (press.hit.node, press.hit.copy) in hits:
            hits = [(press.hit.node, press.hit.copy)]  # Several copies claim the colour; this one drew it.
        self.pass_upward(results)
        for node, rows in results.items():
            state.store(self._results[node], rows)
        for node, copy in hits[:1]:
            state.apply_as(self._sets[node], copy, node.copies)
            if node in self._messages:
                state.say(self._messages[node].fill(state.values, copy, node.copies))
        return False

    @np.errstate(all="ignore")
    def _read_own_colour(self, press: Press) -> dict[Node, Array]:
        press.state.put(_PIXEL, press.picker.pick_colour(press.state, press.point, self))
        results = {node: press.state.values[read].copy() for node, read in self._reads.items()}
        if not all(np.isfinite(rows).all() for rows in results.values()):
            raise not_finite("read", self.options.at("read"))
        return results
