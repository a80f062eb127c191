"""An exercise's parts, and the pictures that each must match."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.solution import load_solution, on_canvas
from runner.hosts.headless.script import Script
from runner.hosts.headless.session import Session
from runner.images.comparing import Target
from runner.images.reading import read_image
from runner.program.graph import Array
from runner.render.driver import Driver
from runner.render.graphics import Graphics
from runner.settings import Settings
from runner.source.diagnostic import Report, fault
from runner.source.files import Folder, read_source
from runner.spec.exercises import Mistake, Part
from runner.staging import stage

Progress = Callable[[], None]


class Frame(NamedTuple):
    step: int  # 0 is the start
    when: str
    picture: Array


def frames_of(plan: Plan, graphics: Graphics, exercise: Plan, part: Part, on_progress: Progress) -> Iterator[Frame]:
    """Those that are compared. A named part that has steps does not look at the start, which others may."""
    on_progress()
    script = Script(plan)
    session = Session(graphics, on_progress=on_progress)
    steps = plan.steps_of(exercise, part)
    if not (part.name and steps):
        yield Frame(0, "at the start", session.picture(is_plain=True))
    for number, step in enumerate(steps, 1):
        script.run([step], session)
        yield Frame(number, f"after step {number} ({step.title})", session.picture(is_plain=True))


def picture_name(part: int, step: int) -> str:
    return f"{part + 1}-{step}.png"


class Targets:
    """Each picture is drawn once, however many attempts are marked."""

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

    def of(self, number: int, on_progress: Progress, mistake: int | None = None) -> list[Target]:
        """For the part with that number; or what a known mistake draws in it."""
        if (number, mistake) not in self._pictures:
            pictures = self._drawn(number, on_progress, mistake) if self.solution else self._read(number)
            self._pictures[number, mistake] = [Target(each, is_stored=not self.solution) for each in pictures]
        return self._pictures[number, mistake]

    def _drawn(self, number: int, on_progress: Progress, mistake: int | None) -> list[Array]:
        assert self.solution
        if mistake is None:
            self._graphics = self._graphics or stage(self._driver, self.solution, Report(), on_progress)
        plan = self.solution if mistake is None else self.mistaken(self.spec.mistakes[mistake])
        graphics = (mistake is None and self._graphics) or stage(self._driver, plan, Report(), on_progress)
        return [
            each.picture for each in frames_of(plan, graphics, self.exercise, self.exercise.parts[number], on_progress)
        ]

    def _read(self, number: int) -> list[Array]:
        assert self.spec.targets
        folder = Folder(self.exercise.path.parent).resolve(self.spec.targets)
        part = self.exercise.parts[number]
        steps = range(1 if part.name and part.steps else 0, len(part.steps) + 1)
        return [read_image(folder / picture_name(number, step), self.spec.targets.place)[:, :, :3] for step in steps]

    @cached_property
    def _sources(self) -> dict[Path, str]:
        assert self.solution
        files = [self.solution.path, *(shader.file for shader in self.solution.shaders if not shader.is_default)]
        return {file: read_source(file).text for file in files if file}

    def mistaken(self, mistake: Mistake) -> Plan:
        assert self.solution
        right, wrong = mistake.change
        drafts = {
            path: text.replace(right.text, wrong.text) for path, text in self._sources.items() if right.text in text
        }
        if not drafts:
            raise fault(right.place, "the solution has no such text", "copy it from there, exactly")
        return on_canvas(
            load(self.solution.path, self._settings._replace(drafts=drafts, is_for_many=True)), self.canvas
        )
