"""A lesson as the window runs it. An exercise has its solution beside it, on the same clock and input."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from runner.expr.graph import Array
from runner.plan.controls import Action
from runner.plan.load import draft
from runner.plan.plan import Plan
from runner.plan.solution import load_solution
from runner.player import Player, Point
from runner.render.driver import Driver
from runner.render.stage import Stage
from runner.settings import Settings
from runner.source.diagnostic import Report
from runner.source.files import Folder


@dataclass
class _Side:
    player: Player
    stage: Stage


class Running:
    def __init__(
        self, driver: Driver, plan: Plan, settings: Settings, folder: Folder, report: Report, seed: int = 0
    ) -> None:
        """Raises LessonError with all that `report` has, if it has failed."""
        plans = [plan]
        if plan.spec.exercise:
            with report:
                plans.append(
                    replace(load_solution(plan, plan, settings, folder), size=plan.size, antialias=plan.antialias)
                )
                folder.sought.update(dict.fromkeys(plans[-1].inputs))
        self.plan, self._seed = plan, seed or 1 + secrets.randbelow(2**32)
        stages = [Stage(driver, each, report) for each in plans]
        self._sides = [_Side(Player(each, seed=self._seed), stage) for each, stage in zip(plans, stages, strict=True)]

    @classmethod
    def load(
        cls, driver: Driver, path: Path, settings: Settings, folder: Folder, report: Report, earlier: "Running | None"
    ) -> "Running":
        """With `earlier`, this is the same lesson after an edit, and carries on from there."""
        with report:
            plan = draft(path, settings, report, folder)
            running = cls(driver, plan, settings, folder, report, earlier._seed if earlier else 0)
            if earlier:
                for side, before in zip(running._sides, earlier._sides, strict=False):
                    side.player.carry_on_from(before.player)
                running.each(lambda player: player.resize(earlier.player.size, earlier.player.pixel_ratio))
            running.stage.renderer.draw(running.player.state)  # A save that cannot draw is a broken one.
        report.stop_if_failed()
        return running

    @property
    def player(self) -> Player:
        return self._sides[0].player

    @property
    def stage(self) -> Stage:
        return self._sides[0].stage

    @property
    def has_target(self) -> bool:
        return len(self._sides) > 1

    @property
    def is_animated(self) -> bool:
        return any(side.player.plan.is_animated for side in self._sides)

    @property
    def revision(self) -> list[object]:
        return [(side.player.state, side.player.state.revision) for side in self._sides]

    def make_current(self) -> None:
        self.stage.renderer.driver.make_current()

    def target_picture(self) -> Array:
        return self._sides[1].stage.view(self._sides[1].player.state)

    def each(self, event: Callable[[Player], None]) -> None:
        report = Report()
        for side in self._sides:
            with report:
                event(side.player)
        report.stop_if_failed()

    def press(self, point: Point) -> None:
        self.make_current()
        pickers = {side.player: side.stage.picker for side in self._sides}
        self.each(lambda player: player.press(point, pickers[player]))

    def apply(self, action: Action) -> None:
        """A widget belongs to the learner's lesson; the solution follows where it has the same variable."""
        self.player.apply(action)
        changed = {(each.variable.key, each.variable.type): each.variable for each in action}
        for side in self._sides[1:]:
            for start in side.player.plan.initial:
                if own := changed.get((start.variable.key, start.variable.type)):
                    side.player.state.store(start.variable, self.player.state.values[own])

    def resize(self, size: tuple[int, int], pixel_ratio: float) -> None:
        """Until it moves, the pointer stays in the centre."""
        is_centred = self.player.pointer == (self.player.size[0] / 2, self.player.size[1] / 2)
        self.each(lambda player: player.resize(size, pixel_ratio))
        if is_centred:
            self.each(lambda player: player.move((size[0] / 2, size[1] / 2)))

    def reset(self) -> None:
        size, pixel_ratio = self.player.size, self.player.pixel_ratio
        for side in self._sides:
            side.player = Player(side.player.plan, seed=self._seed)
            side.stage.renderer.forget()
        self.resize(size, pixel_ratio)

    def move_to(self, driver: Driver) -> None:
        """Qt has made a new context."""
        for side in self._sides:
            side.stage = Stage(driver, side.player.plan, Report())
