"""What the modes that write `offset` share."""

from runner.compile.expr.build import constant
from runner.compile.expr.live import compile_position
from runner.compile.expr.parser import formula
from runner.compile.modes.mode import Mode
from runner.compile.scene.pointer import Pointer
from runner.program.graph import Expr, Type
from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import words_in
from runner.spec.base import live
from runner.spec.objects import Interaction
from runner.spec.values import Live


class OffsetOptions(Interaction):
    start: Live = live([0, 0], "The first `offset`: two or three numbers, evaluated once for each copy.")


class OffsetMode(Mode):
    options: OffsetOptions
    gives = {"offset": Type.VEC3}

    def declare(self) -> None:
        self.influence.shift = self.offset = self.give("offset")

    def start_offset(self) -> None:
        sharing = [options for options in self.object.spec.interaction if isinstance(options, OffsetOptions)]
        starts = [options.start for options in sharing if options.has("start")]
        if len({tuple(words_in(start)) for start in starts}) > 1:
            message = Message('these modes share "offset", so they have one start')
            raise fault("interaction", starts[-1].place, message, Message("remove one"))
        if self.options.has("start"):
            self.start(self.offset, compile_position(self.options.start, self.scope, '"start"'))

    def held_copies(self, pointer: Pointer) -> Expr:
        own = {"number": constant(self.object.number), "copy": self.object.copy_numbers}
        return formula("claimed.x == number and claimed.y == copy", claimed=pointer.claimed, **own)
