"""An exercise's parts, and the pictures that each must match."""

import base64
from contextlib import suppress
from functools import cached_property

from runner.assets.images.comparing import Target
from runner.assets.images.reading import read_image
from runner.assets.images.writing import as_png
from runner.compile.changes import edits_for, with_edits
from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.solution import load_solution, on_canvas
from runner.jobs.grading.frames import Progress, frames_of, loops_cut_in
from runner.jobs.staging import stage
from runner.player.render.driver import Driver
from runner.player.render.graphics import Graphics
from runner.player.render.rounding import rounding_otherwise
from runner.program.graph import Array
from runner.source import bundled
from runner.source.diagnostic import Diagnostic, LessonError, Report, fault
from runner.source.files import Folder
from runner.source.messages import Message
from runner.source.settings import Settings
from runner.spec.exercises import Mistake, Part


def _picture_name(part: int, step: int, is_starters: bool) -> str:
    return f"{'starter-' * is_starters}{part + 1}-{step}.png"


def varies(plan: Plan, graphics: Graphics, exercise: Plan, part: Part, on_progress: Progress) -> bool:
    """Whether another computer, by rounding in its own way, might draw pictures that do not pass for these."""
    if not (other := rounding_otherwise(graphics)):
        return False
    here, there = (frames_of(plan, each, exercise, part, on_progress) for each in (graphics, other))
    return any(
        Target(one.picture, is_stored=True).compare(another.picture, part.tolerance).complaint
        for one, another in zip(here, there, strict=True)
    )


class Targets:
    """The pictures that an exercise's attempts must match. Each is drawn once, however many attempts are marked."""

    def __init__(
        self,
        driver: Driver,
        exercise: Plan,
        settings: Settings,
        solution: Plan | None = None,
        graphics: Graphics | None = None,
    ) -> None:
        """The solution and its graphics are made here, unless they have been already."""
        assert exercise.spec.exercise
        self.exercise, self.spec, self._driver, self._settings = exercise, exercise.spec.exercise, driver, settings
        self.solution = solution or (load_solution(exercise, exercise, settings) if self.spec.solution else None)
        self.canvas = (self.solution or exercise).program
        self._graphics = graphics
        self._pictures = dict[tuple[int, int | None], list[Target]]()
        self._starters = dict[int, list[Target]]()
        self._cut_loops = dict[int, list[Diagnostic]]()

    def of(self, number: int, on_progress: Progress, mistake: int | None = None) -> list[Target]:
        """Gives the targets of the part with that number; or, with `mistake`, what that known mistake draws there."""
        if (number, mistake) not in self._pictures:
            pictures = self._drawn(number, on_progress, mistake) if self.solution else self._read(number)
            self._pictures[number, mistake] = [Target(each, is_stored=not self.solution) for each in pictures]
        return self._pictures[number, mistake]

    def loops_cut_in(self, number: int, on_progress: Progress) -> list[Diagnostic]:
        """Warns if the driver cuts the solution's loops short in that part, which makes its targets wrong."""
        if self.solution and number not in self._cut_loops:
            graphics, part = self._staged_solution(on_progress), self.exercise.parts[number]
            self._cut_loops[number] = loops_cut_in(self.solution, graphics, self.exercise, part, on_progress)
        return self._cut_loops.get(number, [])

    def starter_of(self, attempt: Plan) -> Plan | None:
        """A learner's own file has been written over, so its starter is known only if that is a bundled one."""
        return self.exercise if attempt.path != self.exercise.path else self._original

    def of_starter(self, number: int, on_progress: Progress, attempt: Plan) -> list[Target]:
        """Gives what the exercise drew in that part before anyone worked on it; or nothing, if that is not known."""
        if number not in self._starters:
            self._starters[number] = []
            with suppress(LessonError):
                if starter := self.starter_of(attempt):
                    pictures = self._frames(on_canvas(starter, self.canvas), number, on_progress)
                    self._starters[number] = [Target(each) for each in pictures]
                elif self.spec.targets:
                    pictures = self._read(number, is_starters=True)
                    self._starters[number] = [Target(each, is_stored=True) for each in pictures]
        return self._starters[number]

    def for_handout(self, on_progress: Progress) -> dict[str, bytes]:
        """Gives the files of a `targets` folder: the solution's and the starter's pictures of each shown part."""
        files, parts = {}, self.exercise.parts
        starter = stage(self._driver, self.exercise, Report(), on_progress)
        for position, number in enumerate(number for number, part in enumerate(parts) if not part.hidden):
            frames = frames_of(self.exercise, starter, self.exercise, parts[number], on_progress)
            for frame, target in zip(frames, self.of(number, on_progress), strict=True):
                files[_picture_name(position, frame.step, is_starters=False)] = as_png(target.picture)
                files[_picture_name(position, frame.step, is_starters=True)] = as_png(frame.picture)
        return files

    @cached_property
    def _original(self) -> Plan | None:
        """Gives the bundled exercise of which this one is a copy, if it is one."""
        path = bundled.lessons().get(f"exercises/{self.exercise.path.stem}")
        plan = load(path, self._settings._replace(drafts={})) if path else None
        return plan if plan and plan.spec.exercise and plan.spec.exercise.task == self.spec.task else None

    def _drawn(self, number: int, on_progress: Progress, mistake: int | None) -> list[Array]:
        assert self.solution
        if mistake is not None:
            return self._frames(self.mistaken(self.spec.mistakes[mistake]), number, on_progress)
        return self._frames(self.solution, number, on_progress, self._staged_solution(on_progress))

    def _staged_solution(self, on_progress: Progress) -> Graphics:
        assert self.solution
        self._graphics = self._graphics or stage(self._driver, self.solution, Report(), on_progress)
        return self._graphics

    def _frames(self, plan: Plan, number: int, on_progress: Progress, graphics: Graphics | None = None) -> list[Array]:
        graphics = graphics or stage(self._driver, plan, Report(), on_progress)
        frames = frames_of(plan, graphics, self.exercise, self.exercise.parts[number], on_progress)
        return [each.picture for each in frames]

    def _read(self, number: int, is_starters: bool = False) -> list[Array]:
        if not self.spec.targets:
            return self._written_in(number)
        folder = Folder(self.exercise.path.parent).resolve(self.spec.targets)
        names = (_picture_name(number, step, is_starters) for step in self.exercise.parts[number].compared_steps)
        return [read_image(folder / name, self.spec.targets.place)[:, :, :3] for name in names]

    def _written_in(self, number: int) -> list[Array]:
        """A page's download has every part's pictures in one list."""
        counts, place = [len(part.compared_steps) for part in self.exercise.parts], self.spec.at("pictures")
        with suppress(ValueError, LessonError):
            if len(self.spec.pictures) == sum(counts):
                own = self.spec.pictures[sum(counts[:number]) :][: counts[number]]
                return [read_image(base64.b64decode(each), place)[:, :, :3] for each in own]
        raise fault(
            "exercise",
            place,
            Message("these are not the pictures of this exercise's steps"),
            Message("download it again"),
        )

    def mistaken(self, mistake: Mistake) -> Plan:
        assert self.solution
        settings = self._settings._replace(drafts={}, is_for_many=True)
        edits = edits_for(self.solution, [mistake.change], settings, is_everywhere=True)
        return on_canvas(load(self.solution.path, with_edits(settings, edits)), self.canvas)
