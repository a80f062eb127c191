"""What the modes that write `offset` share."""

from runner.expr.graph import Type
from runner.expr.live import compile_position
from runner.scene.mode import Mode
from runner.scene.node import Node
from runner.source.diagnostic import fault
from runner.source.nodes import words_in
from runner.spec.base import live
from runner.spec.objects import Interaction
from runner.spec.values import Live


class OffsetOptions(Interaction):
    start: Live = live([0, 0], "The first `offset`: two or three numbers, evaluated once for each copy.")


class OffsetMode(Mode):
    options: OffsetOptions
    gives = {"offset": Type.VEC3}

    def __init__(self, options: OffsetOptions, node: Node) -> None:
        super().__init__(options, node)
        self.offset, self.held = self.declare("offset"), node.declare("(held)", Type.BOOL)

    def compile(self) -> None:
        sharing = [mode.options for mode in self.node.modes if isinstance(mode, OffsetMode)]
        starts = [options.start for options in sharing if options.has("start")]
        if len({tuple(words_in(start)) for start in starts}) > 1:
            raise fault(starts[-1].place, 'these modes share "offset", so they have one start', "remove one")
        if self.options.has("start"):
            self.start(self.offset, compile_position(self.options.start, self.node.scope, '"start"'))
