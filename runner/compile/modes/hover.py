"""`hover` tells each object whether the pointer is on it."""

from collections.abc import Iterator

from runner.compile.modes.mode import Mode
from runner.compile.scene.pointer import Pointer
from runner.compile.scene.rules import Rule
from runner.program.behaviour import Trigger
from runner.program.graph import Type
from runner.spec.objects import Interaction


class HoverOptions(Interaction, name="hover"):
    """Gives every object under it `hovered`: true on the copy that is under the pointer, and on its ancestors.

    It follows objects that move, and is false while the pointer is off the canvas. It shows only through what
    reads it, as in `color: gold if hovered else gray`.
    """


class Hover(Mode):
    Options = HoverOptions
    gives = {"hovered": Type.BOOL}

    def declare(self) -> None:
        self._hovered = {each: self.give("hovered", each) for each in self.object.subtree()}

    def rules(self, pointer: Pointer) -> Iterator[Rule]:
        stores = [self.store(hovered, pointer.copies_under(each)) for each, hovered in self._hovered.items()]
        yield Rule((Trigger.HOVER,), stores)
