"""The moments at which an attempt is compared with its target, and what a lesson draws at them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from runner.compile.plan import Plan
from runner.jobs.headless.cut_loops import CutLoops
from runner.jobs.headless.script import Script
from runner.jobs.headless.session import Session
from runner.player.render.graphics import Graphics
from runner.program.behaviour import Step
from runner.program.graph import Array
from runner.source.diagnostic import Diagnostic
from runner.source.messages import Message
from runner.spec.exercises import Part

Progress = Callable[[], None]
_VERBS = {
    str(verb): verb
    for verb in (
        Message("press"), Message("move"), Message("release"), Message("click"), Message("drag"), Message("wheel"),
        Message("push"), Message("set"), Message("resize"), Message("expect"), Message("hold"), Message("let_go"),
        Message("key"),
    )
}  # fmt: skip


class Frame(NamedTuple):
    step: int  # It follows the step with this number; 0 is the start.
    when: Message
    picture: Array


def when(steps: tuple[Step, ...], number: int) -> Message:
    """Names the moment after the step with that number, or the start for 0."""
    if not number:
        return Message("at the start")
    step = steps[number - 1]
    title = Message("wait {seconds:g}", seconds=step.events[0].numbers[0]) if step.verb == "wait" else _VERBS[step.verb]
    return Message("after step {number} ({title})", number=number, title=title)


def _at_speed(step: Step, speed: float) -> Step:
    """Divides a step's waits by `speed`: a lesson that runs twice too fast looks right after half of each."""
    events = (it._replace(numbers=(it.numbers[0] / speed,)) if it.kind == "wait" else it for it in step.events)
    return step._replace(events=tuple(events), expectation=None)


def _moments(
    plan: Plan, graphics: Graphics, exercise: Plan, part: Part, on_progress: Progress, speed: float = 1
) -> Iterator[tuple[int, Message, Session]]:
    """Takes a part's steps, and stops wherever the pictures are compared."""
    on_progress()
    script, session = Script(plan), Session(graphics, on_progress=on_progress)
    steps = plan.steps_of(exercise, part)
    for number in range(len(steps) + 1):
        if number:
            script.run([steps[number - 1] if speed == 1 else _at_speed(steps[number - 1], speed)], session)
        if number in part.compared_steps:
            yield number, when(steps, number), session


def frames_of(
    plan: Plan, graphics: Graphics, exercise: Plan, part: Part, on_progress: Progress, speed: float = 1
) -> Iterator[Frame]:
    for number, moment, session in _moments(plan, graphics, exercise, part, on_progress, speed):
        yield Frame(number, moment, session.picture(is_plain=True))


def loops_cut_in(plan: Plan, graphics: Graphics, exercise: Plan, part: Part, on_progress: Progress) -> list[Diagnostic]:
    """Warns of each shader whose loops the driver cuts short in one of a part's frames."""
    loops = CutLoops(plan, graphics)
    for _, _, session in _moments(plan, graphics, exercise, part, on_progress) if loops.suspects else ():
        loops.look(session.player.state)
    return loops.warnings
