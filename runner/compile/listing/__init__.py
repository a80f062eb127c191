"""The WebGL underneath: the calls that set a program up, and those that draw a frame of it."""

from runner.compile.listing.frame import FrameWriter
from runner.compile.listing.pen import Listing, Pen
from runner.compile.listing.setting_up import Resources
from runner.compile.plan import Plan
from runner.program.program import Program
from runner.source import limits
from runner.source.messages import Message

__all__ = ["Listing", "listing_of"]


def listing_of(program: Program, plan: Plan) -> Listing:
    once = Pen()
    once.remark(Message("gl is a WebGL 2 context. data holds the shaders, the pictures and the long arrays."))
    if sum(len(each.draws) for each in program.passes) > limits.LISTED_DRAWS:
        once.remark(Message("This lesson has too many draws to list: the limit is {limit}.", limit=limits.LISTED_DRAWS))
        return Listing(tuple(once.lines), once.data)
    frame = once.beside()
    writer = FrameWriter(frame, Resources(once, program), program)
    frame.remark("", Message("Each frame. The numbers are those of this moment."))
    with frame.block("function draw() {"):
        writer.write(plan)
    return Listing((*once.lines, *frame.lines), once.data)
