"""The `animation` key."""

from typing import Annotated

from runner.source.messages import Message
from runner.source.nodes import Node, Scalar
from runner.spec.base import REQUIRED, Section, key, live
from runner.spec.values import Live, Reads, expected


def _clip(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        raise expected(Message("a clip's name or its number"), node)
    return node


class Animation(Section):
    """A clip of the object's glTF model, as it is played. A bare name or number is short for `clip`."""

    shorthand = "clip"

    clip: Annotated[Scalar, Reads(_clip, {"type": ["string", "integer"]})] = key(
        REQUIRED, "The clip's name, or its number from 0."
    )
    time: Live = live("time", "How many seconds into the clip the model is. It is live.")
    loop: Live = live(True, "Whether the time wraps at the clip's last key. False holds the first and last poses.")
    weight: Live = live(1, "Its live share of the pose. A negative one counts as 0.")
