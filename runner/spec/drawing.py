"""The `draw` key."""

from typing import Annotated

from runner.source.diagnostic import fault
from runner.source.messages import Message
from runner.spec.base import Section, key, live
from runner.spec.values import Holds, Live

COMPARISONS = ("less-equal", "less", "greater", "greater-equal", "equal", "not-equal", "always", "never")
BLENDS = ("none", "alpha", "add", "premultiplied")
FACTORS = (
    "zero", "one", "src-alpha-saturate",
    *(
        f"{complement}{source}-{part}"
        for source in ("src", "dst", "constant") for part in ("color", "alpha") for complement in ("", "one-minus-")
    ),
)  # fmt: skip
EQUATIONS = ("add", "subtract", "reverse-subtract", "min", "max")
STENCIL_OPERATIONS = ("keep", "zero", "replace", "incr", "decr", "invert", "incr-wrap", "decr-wrap")
CULLS = ("none", "back", "front")


def _listed(words: tuple[str, ...]) -> str:
    return ", ".join(f"`{word}`" for word in words)


class Blend(Section):
    """The result is `equation(fragment * src, target * dst)`. A bare word is short for `preset`.

    `src`, `dst` and `equation` each take one word, or a pair: for the colour, then for the alpha.
    """

    shorthand = "preset"

    preset: Live | None = key(
        None, "One of {words}, which the other keys then change. `add` is source alpha and one.", words=_listed(BLENDS)
    )
    src: Live | None = key(None, "The fragment's factor: {words}. By default it is `one`.", words=_listed(FACTORS))
    dst: Live | None = key(None, "The target's factor, in the same words as `src`. By default it is `zero`.")
    equation: Live = live("add", "How the two products are combined: {words}.", words=_listed(EQUATIONS))
    color: Live = live([0, 0, 0, 0], "The colour that the `constant` factors read.")


class Stencil(Section):
    """The stencil holds a number in 0..255 for each pixel.

    `write`, `equal` and `not_equal` are short forms, which the other keys can add to. `stencil: always` cancels an
    inherited stencil.
    """

    shorthand = "func"

    write: Live | None = key(None, "Store this number where the object is drawn.")
    equal: Live | None = key(None, "Draw only where this number is stored.")
    not_equal: Live | None = key(None, "Draw only where this number is not stored.")
    func: Live = live("always", "The test, `ref FUNC stored`: one of the words of `depth_func`.")
    ref: Live = live(0, "The number that is tested, and that `replace` stores.")
    read_mask: Live = live(255, "The bits that the test looks at.")
    write_mask: Live = live(255, "The bits that may change.")
    fail: Live = live("keep", "What is stored when the stencil test fails: {words}.", words=_listed(STENCIL_OPERATIONS))
    depth_fail: Live = live("keep", "What is stored when the stencil test passes and the depth test fails.")
    passed: Live = live("keep", "What is stored when both tests pass.", alias="pass")

    def check(self) -> None:
        numbers = [name for name in ("write", "equal", "not_equal", "ref") if self.has(name)]
        if len({getattr(getattr(self, name), "text", name) for name in numbers}) > 1:
            message = Message(
                '"{first}" and "{second}" differ, and a draw has one stencil number',
                first=numbers[0],
                second=numbers[1],
            )
            hint = Message('to test one and leave another, use "pass: incr" or the masks')
            raise fault("conflicting-keys", self.at(numbers[1]), message, hint)
        for rivals in (("equal", "not_equal", "func"), ("write", "pass")):
            if len(given := list(filter(self.has, rivals))) > 1:
                message = Message('"{given}" already says this', given=given[0])
                raise fault("conflicting-keys", self.at(given[1]), message, Message("remove one"))


class DrawState(Section):
    """What is drawn, and how its fragments reach the target. All keys are live: `blend: alpha if glass else none`."""

    depth_test: Live = live(True, "Whether nearer fragments hide farther ones.")
    depth_func: Live = live(
        "less-equal",
        "When a fragment passes the depth test: {words}. In an expression, write `less_equal`.",
        words=_listed(COMPARISONS),
    )
    depth_write: Live = live(True, "Whether fragments write their depth into the depth buffer.")
    blend: Annotated[Blend | None, Holds(lambda: Blend)] = key(
        None, "How fragments mix with what is there: {words}, or the long form below.", words=_listed(BLENDS)
    )
    cull: Live = live("none", "Which faces are dropped: {words}.", words=_listed(CULLS))
    polygon_offset: Live = live([0, 0], "An offset to the depth, as [factor, units]. Positive values push it away.")
    stencil: Annotated[Stencil | None, Holds(lambda: Stencil)] = key(
        None, "The stencil test, and what it stores, as described below."
    )
    color_write: Live = live(
        True, "Whether fragments write their colour: one bool, or one for each of the four channels."
    )
    line_width: Live | None = key(
        None,
        "The width of lines in logical pixels, with round ends. It needs the default vertex shader. By default a line"
        " is one device pixel wide.",
    )
    vertices: Live | None = key(None, "Draw only the vertices, or the indices, in the range [first, count].")
    instances: Live | None = key(None, "Draw only this many of the geometry's instances.")
