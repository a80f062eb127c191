"""The `functions` key."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.spec.base import REQUIRED, Section, key
from runner.spec.values import TEXT, Live, Reads, identifier, list_of


class Function(Section):
    """A formula that any expression can call. It sees its arguments, and then the lesson's own variables."""

    parameters: Annotated[tuple[Scalar, ...], list_of(Reads(identifier, TEXT))] = key(
        (), "The names of its arguments, which may be of any type.", alias="of"
    )
    body: Live = key(REQUIRED, "The live value that it gives.", alias="is")

    def check(self) -> None:
        for at, name in enumerate(self.parameters):
            if any(name.text == earlier.text for earlier in self.parameters[:at]):
                message = Message('the name "{name}" is given twice', name=name.text)
                raise fault("duplicate", name.place, message, Message("choose another name"))
