"""A lesson as the window runs it. An exercise has its solution beside it, on the same clock and input."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from runner.app.window.running.stills import moment_of, stills_of
from runner.assets.images.comparing import Target, compare
from runner.assets.texts.wording import Wording
from runner.compile.listing import Listing, listing_of
from runner.compile.plan import Plan
from runner.compile.solution import load_solution, on_canvas
from runner.jobs.grading.targets import Targets
from runner.jobs.staging import stage
from runner.player.render.baked import Baked
from runner.player.render.driver import Driver
from runner.player.render.graphics import Graphics
from runner.player.render.shaders import ShaderCache
from runner.player.runtime.player import Player
from runner.program.behaviour import Action, Control
from runner.program.graph import Array
from runner.program.program import Program
from runner.source import language
from runner.source.diagnostic import Report
from runner.source.files import Folder
from runner.source.settings import Settings


@dataclass
class Side:
    plan: Plan
    graphics: Graphics
    player: Player


class LiveLesson:
    view: str | None = None  # what is shown in place of the picture, if that is not the Inspector's to choose
    _baked: Baked | None = None

    def __init__(
        self, shaders: ShaderCache, plan: Plan, settings: Settings, folder: Folder, report: Report, seed: int = 0
    ) -> None:
        """Raises LessonError with all that `report` has, if it has failed."""
        plans, driver = [plan], shaders.driver
        with report:
            if plan.solution:
                plans.append(on_canvas(load_solution(plan, plan, settings._replace(drafts={}), folder), plan.program))
                folder.sought.update(dict.fromkeys(plans[-1].inputs))
        self.plan, self._seed = plan, seed or 1 + secrets.randbelow(2**32)
        self.settings = settings
        self.wording = Wording(plan.spec, plan.path, language.chosen())
        self._sides = [self._start(each, stage(driver, each, report, shaders=shaders)) for each in plans]
        # A handout has only pictures of its solution.
        is_handout = plan.spec.exercise and not plan.solution
        self.stills = stills_of(Targets(driver, plan, settings)) if is_handout else []
        self.shown_still = 0
        self._held: list[bytes] | None = None

    def _start(self, plan: Plan, graphics: Graphics) -> Side:
        return Side(plan, graphics, Player(graphics.program, graphics.picker, seed=self._seed))

    @classmethod
    def following(
        cls,
        earlier: "LiveLesson | None",
        driver: Driver,
        plan: Plan,
        settings: Settings,
        folder: Folder,
        report: Report,
    ) -> "LiveLesson":
        """With `earlier`, this is the same lesson after an edit, and carries on from there."""
        shaders = ShaderCache(driver, earlier.graphics.renderer.shaders if earlier else None)
        live = cls(shaders, plan, settings, folder, report, earlier._seed if earlier else 0)
        if earlier:
            live.carry_on_from(earlier)
            live.each(lambda player: player.resize(earlier.player.size, earlier.player.pixel_ratio))
        if live.stills:
            live.shown_still = min(earlier.shown_still, len(live.stills) - 1) if earlier else 0
            if not earlier or earlier.is_at_the_still:  # After an edit, the same steps may lead elsewhere.
                live.go_to_still(live.shown_still)
        live._baked = Baked(live.graphics.renderer, earlier._baked if earlier and not live.stills else None)
        live.graphics.renderer.draw(live.player.state)  # A save that cannot draw is a broken one.
        live._baked.keep()
        return live

    def carry_on_from(self, earlier: "LiveLesson") -> None:
        for side, before in zip(self._sides, earlier._sides, strict=False):
            side.player.carry_on_from(before.player)

    @property
    def solution(self) -> Plan | None:
        return self._sides[1].plan if self._sides[1:] else None

    @property
    def controls(self) -> tuple[Control, ...]:
        """Those that stand under its picture."""
        return self.program.controls

    @cached_property
    def listing(self) -> Listing:
        return listing_of(self.program, self.plan)

    @property
    def player(self) -> Player:
        return self._sides[0].player

    @property
    def graphics(self) -> Graphics:
        return self._sides[0].graphics

    @property
    def program(self) -> Program:
        return self.graphics.program

    @property
    def has_target(self) -> bool:
        return len(self._sides) > 1 or bool(self.stills)

    @property
    def is_at_the_still(self) -> bool:
        return self._held is not None and self._held == moment_of(self.player)

    def go_to_still(self, number: int) -> None:
        player = self.stills[number].replayed(self.graphics)
        player.fit(self.player.size, self.player.pixel_ratio)
        self._sides[0].player, self.shown_still, self._held = player, number, moment_of(player)

    @property
    def is_animated(self) -> bool:
        return any(side.graphics.program.is_animated for side in self._sides)

    @cached_property
    def keys(self) -> set[str]:
        return {key for side in self._sides for key in side.graphics.program.keys}

    @property
    def revision(self) -> list[object]:
        return [(side.player.state, side.player.state.revision) for side in self._sides]

    def make_current(self) -> None:
        self.graphics.renderer.driver.make_current()

    def target_picture(self) -> Array:
        if self.stills:
            return self.stills[self.shown_still].picture
        return self._sides[1].graphics.view(self._sides[1].player.state)

    def difference(self) -> Array:
        own, *wanted = (side.graphics.renderer.picture(side.player.state) for side in self._sides)
        if wanted:
            return compare(own, wanted[0]).difference
        still = self.target_picture()
        fitted = np.asarray(Image.fromarray(own).resize(still.shape[1::-1], Image.Resampling.BOX))
        return Target(still, is_stored=True).compare(fitted).difference

    def build_up(self) -> None:
        """Where a picture builds on the last, each event has its frame, as it has in steps."""
        for side in (side for side in self._sides if side.graphics.program.accumulates):
            self.make_current()
            side.graphics.renderer.draw(side.player.state)

    def each(self, event: Callable[[Player], None]) -> None:
        report = Report()
        for side in self._sides:
            with report:
                event(side.player)
        report.stop_if_failed()

    def apply(self, action: Action, entered: Sequence[float]) -> None:
        """A widget belongs to the learner's lesson; the solution follows where it has the same variable."""
        self.player.apply(action, entered)
        changed = {(each.variable.key, each.variable.type, each.variable.copies): each.variable for each in action}
        for side in self._sides[1:]:
            for variable in (start.variable for start in side.graphics.program.initial):
                if own := changed.get((variable.key, variable.type, variable.copies)):
                    side.player.state.store(variable, self.player.state.values[own])

    def reset(self) -> None:
        size, pixel_ratio = self.player.size, self.player.pixel_ratio
        self._sides = [self._start(side.plan, side.graphics) for side in self._sides]
        for side in self._sides:
            side.graphics.renderer.forget()
            side.player.fit(size, pixel_ratio)

    def move_to(self, driver: Driver) -> None:
        """Qt has made a new context."""
        for side in self._sides:
            side.graphics = Graphics(side.graphics.program, ShaderCache(driver), Report(), side.graphics.tracing_for)
            side.player.picker = side.graphics.picker
