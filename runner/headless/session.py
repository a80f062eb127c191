"""A lesson on a simulated clock. Steps become the same events that the window sends."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path

from runner.expr.graph import Array
from runner.headless.expectations import Expectations
from runner.headless.output import save_picture
from runner.output import is_among
from runner.plan.plan import Plan
from runner.plan.steps import Step
from runner.player import TICK, Player, Point
from runner.render.stage import Stage
from runner.render.views import PICTURE
from runner.source.diagnostic import fault
from runner.source.files import Folder, is_inside
from runner.source.nodes import Scalar
from runner.spec import steps


def exactly(seconds: float) -> Fraction:
    """0.1 as a tenth, which is six ticks with nothing over."""
    return Fraction(repr(seconds))


class Session:
    """Starts from a fresh lesson. The stage may have served an earlier session, but not one that goes on."""

    def __init__(
        self,
        plan: Plan,
        stage: Stage,
        *,
        on_message: Callable[[str], None] = lambda _: None,
        on_progress: Callable[[], None] = lambda: None,
        expectations: Expectations | None = None,
        out: Path = Path(),
        view: str = PICTURE,
    ) -> None:
        self.player, self.stage = Player(plan, on_message), stage
        self._expectations, self._on_progress = expectations or Expectations(), on_progress
        self._out, self._view = out, view
        stage.renderer.forget()
        self._after_event()

    def picture(self) -> Array:
        return self.stage.view(self.player.state, self._view)

    def run(self, script: Iterable[Step]) -> None:
        for step in script:
            self._take(step)
            self._after_event()

    def wait(self, seconds: Fraction) -> None:
        ticks, remainder = divmod(seconds, TICK)
        for length in [TICK] * ticks + [remainder] * bool(remainder):
            self.player.tick(length)
            self._after_event()

    def go_to(self, point: Point) -> None:
        self.player.move(point)

    def press(self, point: Point) -> None:
        self.go_to(point)
        self.player.press(point, self.stage.picker)
        self._after_event()

    def release(self, point: Point) -> None:
        self.go_to(point)
        self._after_event()
        self.player.release(point)

    def _after_event(self) -> None:
        if self.player.plan.accumulates:  # Any other lesson is drawn only when someone looks.
            self.stage.renderer.draw(self.player.state)
        self._on_progress()

    def _take(self, step: Step) -> None:
        match step.spec:
            case steps.Step(wait=float(seconds)):
                self.wait(exactly(seconds))
            case steps.Step(move=(x, y)):
                self.go_to((x, y))
            case steps.Step(press=(x, y)):
                self.press((x, y))
            case steps.Step(release=(x, y)):
                self.release((x, y))
            case steps.Step(click=(x, y)):
                self.press((x, y))
                self.release((x, y))
            case steps.Step(drag=steps.Drag(start=start, to=end)):
                self.press(start)
                self.release(end)
            case steps.Step(wheel=float(notches)):
                self.player.wheel(notches)
            case steps.Step(key=str(name)):
                self.player.key(name)
            case steps.Step(resize=(width, height)):
                self.player.resize((width, height))
            case steps.Step(screenshot=Scalar() as name):
                save_picture(self.picture(), screenshot_path(name, self._out, self.player.plan))
            case steps.Step(expect=steps.Expect()):
                self._expectations.verify(step, self.player, self.stage)
            case _:
                self.player.apply(step.action)


def screenshot_path(name: Scalar, out: Path, plan: Plan) -> Path:
    path = Folder(out).resolve(name)
    if not is_inside(path, out):
        raise fault(name.place, "a screenshot stays inside the --out folder", "give a plain name, such as 1.png")
    if is_among(path, plan.files):
        raise fault(name.place, f'this would replace "{path}", which the lesson uses', "give another name, or --out")
    if not path.suffix:
        raise fault(name.place, "a screenshot's name needs an ending", f"write {name.text}.png")
    return path
