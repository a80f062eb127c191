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

    preset: Live | None = key(None, f"{_listed(BLENDS)}; `add` is source alpha and one. The other keys change it.")
    src: Live | None = key(None, f"{_listed(FACTORS)}. By default `one`.")
    dst: Live | None = key(None, "The same words. By default `zero`.")
    equation: Live = live("add", f"{_listed(EQUATIONS)}.")
    color: Live = live([0, 0, 0, 0], "What the `constant` factors read.")


class Stencil(Section):
    """A number in 0..255 for each pixel. The first three keys are short forms, which the others can add to.

    `stencil: always` switches off what is inherited.
    """

    shorthand = "func"

    write: Live | None = key(None, "Store this number where the object is drawn.")
    equal: Live | None = key(None, "Draw only where this number is stored.")
    not_equal: Live | None = key(None, "Draw only where it is not.")
    func: Live = live("always", "The test, `ref FUNC stored`: one of the words of `depth_func`.")
    ref: Live = live(0, "The number that is tested, and that `replace` stores.")
    read_mask: Live = live(255, "The bits that the test looks at.")
    write_mask: Live = live(255, "The bits that may change.")
    fail: Live = live("keep", f"What is stored when the test fails: {_listed(STENCIL_OPERATIONS)}.")
    depth_fail: Live = live("keep", "The same, when it passes and the depth test fails.")
    passed: Live = live("keep", "The same, when both pass.", alias="pass")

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
    depth_func: Live = live("less-equal", f"{_listed(COMPARISONS)}. In an expression, write `less_equal`.")
    depth_write: Live = live(True, "Whether fragments leave their depth behind.")
    blend: Annotated[Blend | None, Holds(lambda: Blend)] = key(None, f"{_listed(BLENDS)}, or the long form below.")
    cull: Live = live("none", f"Which faces are dropped: {_listed(CULLS)}.")
    polygon_offset: Live = live([0, 0], "[factor, units]; positive values push the depth away.")
    stencil: Annotated[Stencil | None, Holds(lambda: Stencil)] = key(None, "See below.")
    color_write: Live = live(True, "Whether fragments leave their colour: one bool, or four.")
    line_width: Live | None = key(
        None, "In logical pixels, with round ends; it needs the default vertex shader. By default one device pixel."
    )
    vertices: Live | None = key(None, "[first, count]: draw only these vertices, or these of the indices.")
    instances: Live | None = key(None, "Draw only this many of the geometry's instances.")
