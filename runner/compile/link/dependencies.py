"""What a program's picture depends on, worked out once for every player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from runner.program.behaviour import Handler, Trigger
from runner.program.graph import Const, Expr, textures_in, variables_in
from runner.program.inputs import FRAME, HELD, HIT, PIXEL_RATIO, RESOLUTION, TIME
from runner.program.picture import Pass
from runner.program.program import Program

_Buffer = tuple[int | None, int]  # It is a texture or None for the screen, and 0, 1 or 2 for colour, depth or stencil.


def sampled_by(each: Pass) -> set[int]:
    return textures_in(
        *(binding.value for draw in each.draws for binding in draw.uniforms if "sampler" in binding.type)
    )


def _buffers(each: Pass) -> list[_Buffer]:
    colours: Sequence[int | None] = each.target.colours if each.target.textures else [None]
    depth = colours[0] if each.target.depth is None else each.target.depth
    return [*((number, 0) for number in colours), (depth, 1), (depth, 2)]


def _carried_over(passes: Sequence[Pass]) -> Iterator[int | None]:
    """The targets, and None for the screen, in which a frame finds what the one before it left."""
    written = {number for each in passes for number in each.target.textures}
    cleared: set[tuple[_Buffer, Expr | None, Expr | None]] = set()  # Each has the boxes that its clearing kept to.
    for each in passes:
        boxes = each.view.viewport, each.view.scissor
        yield from sampled_by(each) & written - {buffer[0] for buffer, _, _ in cleared} if written else ()
        has_moving_box = any(box and not isinstance(box, Const) for box in boxes)
        for buffer in () if each.is_feedback else _buffers(each):
            if (buffer, None, None) in cleared or (buffer, *boxes) in cleared:
                continue
            if each.surely_clears(buffer[1]) and not (has_moving_box and each.target.textures):
                cleared.add((buffer, *boxes))
            else:
                yield buffer[0]


def _settled(passes: Sequence[Pass]) -> int:
    """How many passes at the start fill their targets with what never changes."""
    count = 0
    for each in passes:
        if not each.target.textures or each.runs or variables_in(*each.reads) - {RESOLUTION, PIXEL_RATIO}:
            break
        count += 1
    for end in range(count, 0, -1):
        used = {number for each in passes[:end] for number in (*each.target.textures, *sampled_by(each))}
        if used.isdisjoint(number for each in passes[end:] for number in each.target.textures):
            return 0 if list(_carried_over(passes[:end])) else end
    return 0


def _with_reads_of_itself(passes: Sequence[Pass]) -> Iterator[Pass]:
    """Marks the passes that are settled, and the targets that each reads. A cube is copied only for its first face."""
    settled = _settled(passes)
    for number, each in enumerate(passes):
        own = each.target.textures if not each.target.face else ()
        yield replace(
            each, rereads=tuple(sorted(sampled_by(each) & set(own))) if own else (), is_settled=number < settled
        )


def with_dependencies(program: Program) -> Program:
    carried = set(_carried_over(program.passes))
    accumulates = bool(carried) or any(each.runs or each.is_feedback for each in program.passes)
    counts = {each.runs for each in program.passes}  # They follow from drawing, and so ask for no more of it.
    pictured = variables_in(*program.picture_reads) - counts
    pictured |= {RESOLUTION, PIXEL_RATIO, *([TIME] if accumulates else [])}
    shown = pictured | variables_in(*(expr for control in program.controls for expr in control.reads))
    stored = [
        *(expr for each in program.handlers for expr in each.reads),
        *(each.value for control in program.controls for each in control.assignments),
    ]
    seen = (each for number, each in enumerate(program.passes) if number in program.seen or each.is_on_screen)
    on_screen = [binding.value for each in seen for draw in each.draws for binding in draw.uniforms + draw.streams]
    ticks = any(Trigger.TICK in handler.triggers for handler in program.handlers)
    read = shown | variables_in(*stored)
    pressed = {key for control in program.controls for key in control.keys}
    return replace(
        program,
        passes=tuple(_with_reads_of_itself(program.passes)),
        pictured=tuple(sorted(pictured, key=lambda variable: variable.key)),
        keys=tuple(key for key, held in HELD.items() if held in read or key in pressed),
        accumulates=accumulates,
        keeps_screen=None in carried,
        is_animated=ticks or TIME in shown or FRAME in read,
        follows_size=RESOLUTION in variables_in(*on_screen),
    )


def reads_hits(*exprs: Expr) -> bool:
    return not variables_in(*exprs).isdisjoint(HIT)


def triggers_that_pick(handlers: tuple[Handler, ...]) -> tuple[Trigger, ...]:
    def reads(trigger: Trigger) -> list[Expr]:
        return [expr for handler in handlers if trigger in handler.triggers for expr in handler.reads]

    return tuple(on for on in (Trigger.PRESS, Trigger.WHEEL, Trigger.HOVER) if reads_hits(*reads(on)))
