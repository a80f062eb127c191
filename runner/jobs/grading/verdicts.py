"""The mark of one part, and what can truly be said of an attempt that fails it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from runner.assets.images.comparing import Comparison, Target
from runner.assets.images.explaining import explain
from runner.assets.images.writing import as_png
from runner.assets.texts.secrets import without_secrets
from runner.compile.plan import Plan
from runner.jobs.grading.frames import Frame, Progress, frames_of, loops_cut_in
from runner.jobs.grading.results import PartMark
from runner.jobs.grading.targets import Targets, varies
from runner.player.render.graphics import Graphics
from runner.source.diagnostic import LessonError
from runner.source.messages import Message

_SPEEDS = (2, 1 / 2, 3, 1 / 3, 4, 1 / 4, 3 / 2, 2 / 3, 4 / 3, 3 / 4)


class _Difference(NamedTuple):
    frame: Frame
    target: Target
    comparison: Comparison


def _first_difference(frames: Iterable[Frame], wanted: list[Target], tolerance: float | None) -> _Difference | None:
    compared = (
        _Difference(frame, target, target.compare(frame.picture, tolerance))
        for frame, target in zip(frames, wanted, strict=True)
    )
    return next((each for each in compared if each.comparison.complaint), None)


def _occurrences(text: str, plan: Plan) -> int:
    """Counts that text in the lesson, however it is spaced, but not in `exercise`, which quotes each mistake."""
    files = (shader.code for shader in plan.shaders if shader.file)
    written = "".join([without_secrets(plan.source.text)[0], *files])
    return "".join(written.split()).count("".join(text.split()))


class Verdict:
    def __init__(self, attempt: Plan, graphics: Graphics, targets: Targets, number: int, on_progress: Progress) -> None:
        """It draws the attempt in the part with that number, and raises LessonError if it cannot take the steps."""
        self._attempt, self._graphics, self._targets = attempt, graphics, targets
        self._number, self._part, self._on_progress = number, targets.exercise.parts[number], on_progress
        self._frames = list(self._drawn())
        own = loops_cut_in(attempt, graphics, targets.exercise, self._part, on_progress)
        self.cut_loops = [*own, *targets.loops_cut_in(number, on_progress)]

    def mark(self, with_pictures: bool) -> PartMark:
        part, targets = self._part, self._targets
        mark = PartMark(part.name, 0, part.points, part.hidden)
        found = _first_difference(self._frames, targets.of(self._number, self._on_progress), part.tolerance)
        if found is None:
            return mark._replace(points=part.points, is_solved=True)
        frame, target, comparison = found
        pictures = [frame.picture, target.picture, comparison.difference] if with_pictures else []
        mark = mark._replace(step=frame.step, when=frame.when)
        if words := self._doubt():
            pngs = tuple(map(as_png, pictures[:2]))
            return mark._replace(is_unchecked=True, detail=words, explanation=words, pictures=pngs)
        return mark._replace(
            detail=Message("{when}: {complaint}", when=frame.when, complaint=comparison.complaint),
            wrong_share=comparison.wrong_share,
            explanation=self._explanation(found) if with_pictures else mark.explanation,
            advice=self._advice(),
            pictures=tuple(map(as_png, pictures)),
        )

    def _doubt(self) -> Message | None:
        """Says why a right answer too might differ from the target on this computer, if one might."""
        targets = self._targets
        if self.cut_loops:
            return Message("This computer's driver cuts long loops short, so it cannot tell if this is right.")
        if targets.solution or not varies(
            self._attempt, self._graphics, targets.exercise, self._part, self._on_progress
        ):
            return None
        return Message("Each computer draws this in its own way, so only your teacher's check can tell if it is right.")

    def _drawn(self, speed: float = 1) -> Iterable[Frame]:
        return frames_of(self._attempt, self._graphics, self._targets.exercise, self._part, self._on_progress, speed)

    @cached_property
    def _is_as_the_starter(self) -> bool:
        starter = self._targets.of_starter(self._number, self._on_progress, self._attempt)
        return bool(starter) and not _first_difference(self._frames, starter, 1 / 255)

    def _advice(self) -> str:
        """A picture that the starter draws too is no sign of a mistake, so then the mistake must be in the text."""
        for at, mistake in enumerate(self._targets.spec.mistakes):
            mistaken = self._targets.of(self._number, self._on_progress, at)
            is_alike = not _first_difference(self._frames, mistaken, self._part.tolerance)
            if is_alike and (not self._is_as_the_starter or self._has_typed(mistake.change[1].text)):
                return mistake.advice
        return ""

    def _has_typed(self, text: str) -> bool:
        starter = self._targets.starter_of(self._attempt)
        return _occurrences(text, self._attempt) > (_occurrences(text, starter) if starter else 0)

    def _explanation(self, found: _Difference) -> Message:
        if self._is_as_the_starter:
            return Message("Nothing has changed here yet: yours draws what it drew before you began.")
        if found.frame.step and (speed := self._speed()):
            if speed > 1:
                return Message("Yours is too fast: it runs at {speed:.2f} times the target's speed.", speed=speed)
            return Message("Yours is too slow: it runs at {speed:.2f} times the target's speed.", speed=speed)
        return explain(found.frame.picture, found.target.picture) or Message("Where yours differs is marked in red.")

    def _speed(self) -> float | None:
        """Finds a speed at which every picture matches.

        It tries none where frames build on each other, as that is slow.
        """
        program, wanted = self._graphics.program, self._targets.of(self._number, self._on_progress)
        if program.is_animated and not program.accumulates and any(step.wait for step in self._part.steps):
            with suppress(LessonError):
                tolerance = self._part.tolerance
                return next((it for it in _SPEEDS if not _first_difference(self._drawn(it), wanted, tolerance)), None)
        return None
