"""The whole of a compiled lesson."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from runner.program.behaviour import Action, Check, Control, Handler, Trigger
from runner.program.graph import Expr, Variable
from runner.program.picture import Binding, Identity, Label, Pass, Probe, Texture
from runner.source.messages import Message

if TYPE_CHECKING:
    from runner.program.tracing import Tracing

VERSION = 1


class Inspected(NamedTuple):
    """An object, as the inspector lists it. Hits and draws know it by its position in the program's list."""

    label: str
    parent: int | None
    copies: int
    values: dict[str, Expr]  # These are the object's own variables, by name.


@dataclass(frozen=True, eq=False)
class Program:
    size: tuple[int, int]
    antialias: bool
    objects: tuple[Inspected, ...]
    initial: Action  # These are stored one by one, each after those that it reads.
    handlers: tuple[Handler, ...]  # They hear an event in this order.
    substeps: int  # A tick's handlers run this many times, each for an equal share of it.
    controls: tuple[Control, ...]
    checks: tuple[Check, ...]
    textures: tuple[Texture, ...]
    picks_on: tuple[Trigger, ...]  # A pick costs a frame, so it is made only for handlers that read it.

    labels: tuple[Label, ...]
    background: Binding  # The screen starts as this colour.
    # The linker adds the rest, once a driver has said what the shaders use.
    passes: tuple[Pass, ...] = ()
    seen: tuple[int, ...] = ()  # Presses and the inspector's views go through these passes.
    probes: tuple[Probe, ...] = ()  # The first tells what is hit.
    identities: tuple[Identity, ...] = ()
    pictured: tuple[Variable, ...] = ()  # The picture depends on these.
    keys: tuple[str, ...] = ()  # It answers to these keys, pressed or held.
    accumulates: bool = False  # A frame builds on the one before it.
    keeps_screen: bool = False  # A frame builds on what the last one left on the screen itself.
    is_animated: bool = False
    follows_size: bool = False  # On a canvas of another shape, the picture does more than stretch.
    tracing: "Tracing | None" = None  # A page carries it. The Python player has it made when it is first wanted.

    @property
    def picture_reads(self) -> list[Expr]:
        parts: list[Pass | Label] = [*self.passes, *self.labels]
        return [self.background.value, *(expr for each in parts for expr in each.reads)]

    @property
    def key_table(self) -> list[tuple[list[str], str]]:
        """The keyboard keys that the lesson uses, with a label that says what they do."""
        rows = [(list(control.keys), control.label) for control in self.controls if control.keys]
        held = [key for key in self.keys if not any(key in control.keys for control in self.controls)]
        return rows + ([(held, Message("Hold"))] if held else [])

    @property
    def uses_stencil(self) -> bool:
        return any(draw.may_use_stencil for each in self.passes for draw in each.draws)
