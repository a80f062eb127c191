"""What a program's picture depends on, worked out once for every player."""

from dataclasses import replace

from runner.program.behaviour import Handler, Trigger, fields_of
from runner.program.graph import Const, Expr, Type, variables_in, walk
from runner.program.inputs import FRAME, HELD, HIT, PIXEL_RATIO, RESOLUTION, TIME
from runner.program.program import Program


def textures_in(*values: Expr) -> set[int]:
    constants = (expr for expr in walk(*values) if isinstance(expr, Const) and expr.type == Type.TEXTURE)
    return {int(number) for each in constants for number in each.value[:, 0]}


def _accumulates(program: Program) -> bool:
    written = {target for each in program.passes for target in each.targets}
    cleared: set[int | None] = set()  # None is the screen.
    for each in program.passes:
        own: set[int | None] = set(each.targets) or {None}
        is_cleared = isinstance(each.clear, Const) and each.clear.value.all()
        sampled = (
            textures_in(*(binding.value for draw in each.draws for binding in draw.uniforms)) & written
            if written
            else set()
        )
        if not cleared >= sampled | (set() if is_cleared else own):
            return True
        cleared |= own
    return False


def with_dependencies(program: Program) -> Program:
    accumulates = _accumulates(program)
    pictured = variables_in(*(expr for each in program.passes for expr in each.reads))
    pictured |= {RESOLUTION, PIXEL_RATIO, *([TIME] if accumulates else [])}
    shown = pictured | variables_in(*(field for control in program.controls for field in fields_of(control.text)))
    stored = [
        *(expr for each in program.handlers for expr in each.reads),
        *(each.value for control in program.controls for each in control.assignments),
    ]
    on_screen = (
        binding.value for each in program.passes if not each.targets for draw in each.draws for binding in draw.uniforms
    )
    ticks = any(Trigger.TICK in handler.triggers for handler in program.handlers)
    read = shown | variables_in(*stored)
    pressed = {key for control in program.controls for key in control.keys}
    return replace(
        program,
        pictured=tuple(sorted(pictured, key=lambda variable: variable.key)),
        keys=tuple(key for key, held in HELD.items() if held in read or key in pressed),
        accumulates=accumulates,
        is_animated=ticks or TIME in shown or FRAME in read,
        follows_size=RESOLUTION in variables_in(*on_screen),
    )


def triggers_that_pick(handlers: tuple[Handler, ...]) -> tuple[Trigger, ...]:
    def reads(trigger: Trigger) -> list[Expr]:
        return [expr for handler in handlers if trigger in handler.triggers for expr in handler.reads]

    return tuple(on for on in (Trigger.PRESS, Trigger.WHEEL, Trigger.HOVER) if variables_in(*reads(on)) & set(HIT))
