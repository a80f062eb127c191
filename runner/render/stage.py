"""Everything that one lesson has on one context."""

from collections.abc import Callable

from runner.expr.graph import Array
from runner.plan.plan import Plan
from runner.render.driver import Driver
from runner.render.picking import Picker
from runner.render.renderer import Renderer
from runner.render.views import PICTURE, draw_view
from runner.scene.state import State
from runner.source.diagnostic import Report


class Stage:
    def __init__(
        self, driver: Driver, plan: Plan, report: Report, on_progress: Callable[[], None] = lambda: None
    ) -> None:
        """Raises LessonError if `report` has failed, here or before. Warnings stay in it."""
        driver.make_current()
        report.silenced = frozenset(plan.spec.silence)
        self.renderer = Renderer(driver, plan, report, on_progress)
        self.picker = Picker(self.renderer, report)
        report.stop_if_failed()

    def view(self, state: State, name: str = PICTURE) -> Array:
        return draw_view(name, self.renderer, self.picker, state)
