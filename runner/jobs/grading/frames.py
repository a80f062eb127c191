"""The moments at which an attempt is compared with its target, and what a lesson draws at them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from runner.compile.plan import Plan
from runner.jobs.headless.script import Script
from runner.jobs.headless.session import Session
from runner.player.render.graphics import Graphics
from runner.program.behaviour import Step
from runner.program.graph import Array
from runner.source.messages import Message
from runner.spec.exercises import Part

Progress = Callable[[], None]


class Frame(NamedTuple):
    step: int  # It follows the step with this number; 0 is the start.
    when: Message
    picture: Array


def when(steps: tuple[Step, ...], number: int) -> Message:
    """Names the moment after the step with that number, or the start for 0."""
    if not number:
        return Message("at the start")
    return Message("after step {number} ({title})", number=number, title=steps[number - 1].title)


def _at_speed(step: Step, speed: float) -> Step:
    """Divides a step's waits by `speed`: a lesson that runs twice too fast looks right after half of each."""
    events = (it._replace(numbers=(it.numbers[0] / speed,)) if it.kind == "wait" else it for it in step.events)
    return step._replace(events=tuple(events), expectation=None)


def frames_of(
    plan: Plan, graphics: Graphics, exercise: Plan, part: Part, on_progress: Progress, speed: float = 1
) -> Iterator[Frame]:
    on_progress()
    script, session = Script(plan), Session(graphics, on_progress=on_progress)
    steps = plan.steps_of(exercise, part)
    for number in range(len(steps) + 1):
        if number:
            script.run([steps[number - 1] if speed == 1 else _at_speed(steps[number - 1], speed)], session)
        if number in part.compared_steps:
            yield Frame(number, when(steps, number), session.picture(is_plain=True))
