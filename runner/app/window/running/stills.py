"""A handout has only stills of its solution, so the learner's lesson is brought to the moment of one of them."""

from contextlib import suppress
from typing import NamedTuple

from runner.jobs.grading.frames import when
from runner.jobs.grading.targets import Targets
from runner.jobs.headless.session import Session
from runner.player.render.graphics import Graphics
from runner.player.runtime.player import Player
from runner.program.behaviour import Step
from runner.program.graph import Array
from runner.program.inputs import PIXEL_RATIO, RESOLUTION
from runner.source.diagnostic import LessonError
from runner.source.messages import Message


class Still(NamedTuple):
    part: str
    when: str
    steps: tuple[Step, ...]  # those that lead to it
    picture: Array

    def replayed(self, graphics: Graphics) -> Player:
        """A fresh lesson that has taken the steps, as it does for a verdict."""
        session = Session(graphics)
        for event in (event for step in self.steps for event in step.events):
            session.happen(event)
        return session.player


def stills_of(targets: Targets) -> list[Still]:
    """A picture that several moments share is listed at the first."""
    stills, exercise = dict[bytes, Still](), targets.exercise
    for number, part in enumerate(exercise.parts):
        steps: tuple[Step, ...] = ()
        with suppress(LessonError):  # What stands in for a broken lesson lacks the names that they use.
            steps = exercise.steps_of(exercise, part)
        for step, target in zip(part.compared_steps, targets.of(number, lambda: None), strict=True):
            moment = when(steps, step) if step <= len(steps) else Message("after step {step}", step=step)
            still = Still(part.name, moment, steps[:step], target.picture)
            stills.setdefault(target.picture.tobytes(), still)
    return list(stills.values())


def moment_of(player: Player) -> list[bytes]:
    """All that its picture depends on, but for the screen that it is shown on."""
    own = (each for each in player.program.pictured if each not in (RESOLUTION, PIXEL_RATIO))
    return [player.state.values[each].tobytes() for each in own]
