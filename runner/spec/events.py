"""The `on` key."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Mapping
from runner.spec.base import Section, key, live
from runner.spec.values import Holds, Live, Table, Word


class Handler(Section):
    """A handler says what an event does. Its expressions see the variables of the copy that hears the event."""

    when: Live = live(True, "Nothing happens unless this holds.")
    set: Table = key(
        Mapping(), "Maps variables to their new values. All the values are evaluated before any is stored."
    )
    message: Word | None = key(None, "Text with `{expression}` fields, shown after `set`.")

    def check(self) -> None:
        if not self.set and self.message is None:
            message = Message('a handler needs "set" or "message"')
            raise fault("missing-key", self.place, message, Message("write {set: {count: count + 1}}"))


_Handlers = Annotated[tuple[Handler, ...], Holds(lambda: Handler, "one or list")]


class Events(Section):
    """Each event takes a handler, or a list of them that run one after another."""

    press: _Handlers = key((), "The left button goes down.")
    drag: _Handlers = key((), "The pointer moves after such a press, by `mouse - mouse_last`.")
    release: _Handlers = key((), "The button comes up after such a press, wherever the pointer is.")
    wheel: _Handlers = key((), "The wheel turns by `wheel` notches; positive is away from you.")
