"""Draws a lesson's passes."""

from collections.abc import Callable, Iterator

from runner.expr.graph import Array
from runner.expr.values import is_finite
from runner.plan.draws import Draw
from runner.plan.passes import Pass
from runner.plan.plan import Plan
from runner.render.driver import Driver
from runner.render.painter import Batch, Painter
from runner.render.programs import Form
from runner.render.surface import Surface
from runner.render.textures import Textures
from runner.scene.builtins import DEVICE_SIZE, PIXEL_RATIO
from runner.scene.node import Node
from runner.scene.state import State, not_finite
from runner.source.diagnostic import Report, fault

Runs = list[tuple[Batch, int, int]]


class Renderer:
    """One plan on one context, which must be current for every call. Its GL objects go when it does."""

    def __init__(self, driver: Driver, plan: Plan, report: Report, on_progress: Callable[[], None]) -> None:
        """Compiles everything. It is fit to draw only if `report` has not failed."""
        self.driver, self.plan = driver, plan
        self.textures = Textures(driver, plan.textures, report)
        self.painter = Painter(driver, self.textures, on_progress)
        self.batches = {each: dict(self._prepare(each, report)) for each in plan.passes}
        self.runs = {each: runs_of(each, self.batches[each]) for each in plan.passes}
        self._screens: list[Surface] = []  # the one drawn into; then, with antialiasing, its resolved copy
        self._drawn: tuple[State, int] | None = None

    def _prepare(self, each: Pass, report: Report) -> Iterator[tuple[Node, Batch]]:
        for node, draw in each.draws.items():
            with report:
                batch = self.painter.prepare(draw, form_of(draw), True, report)
                for uniform in batch.uniforms.values():
                    if each.target and each.target in self.plan.textures_in(uniform.value):
                        message = f'this reads "{each.target.name}" in the pass that draws into it'
                        raise fault(
                            uniform.place, message, 'leave the object out of that pass\'s "objects", or use two targets'
                        )
                yield node, batch

    @property
    def screen(self) -> Surface:
        return self._screens[-1]

    def forget(self) -> None:
        """Start again from empty targets."""
        self._screens, self._drawn = [], None
        self.textures.targets.clear()

    def draw(self, state: State, without: Node | None = None) -> None:
        """Bring the screen and the targets up to date."""
        if self._drawn == (state, state.revision):
            return
        self.driver.collect()
        size = device_size(state)
        if not self._screens or self.screen.size != size:
            samples = [self.driver.samples] if self.plan.antialias and self.driver.samples > 1 else []
            self._screens = [Surface(self.driver, size, samples=count) for count in [*samples, 0]]
        self.textures.size_targets(state.values)
        for each, runs in self.runs.items():
            (self.textures.targets[each.target] if each.target else self._screens[0]).bind()
            if each.spec.clear:
                Surface.clear(background_of(each, state))
            if without:
                runs = [run for run in runs if run[0] is not self.batches[each].get(without)]
            self.painter.paint(runs, state.values)
            if each.target:
                self.textures.changed(each.target)
        if len(self._screens) > 1:
            self._screens[0].copy_to(self.screen)
        self._drawn = state, state.revision

    def picture(self, state: State) -> Array:
        """Rows of RGB bytes, from the top."""
        self.draw(state)
        return self.screen.read()[:, :, :3]

    def colour_at(self, state: State, point: Array) -> Array | None:
        """RGB bytes, or None outside the canvas."""
        self.draw(state)
        pixel = device_pixel(state, point)
        return self.screen.read(pixel)[0, 0, :3] if pixel else None


def form_of(draw: Draw) -> Form:
    return Form.FACES if draw.fragment.is_default and draw.node.variable("face") else Form.PLAIN


def runs_of(each: Pass, batches: dict[Node, Batch]) -> Runs:
    return [(batches[node], first, end) for node, first, end in each.runs if node in batches]


def background_of(each: Pass, state: State) -> tuple[float, ...]:
    colour = state.values.read(each.background)
    if not is_finite(colour):
        raise not_finite("background", each.background_place)
    return tuple(colour.tolist())


def device_size(state: State) -> tuple[int, int]:
    width, height = state.values.read(DEVICE_SIZE).tolist()
    return max(int(width), 1), max(int(height), 1)


def device_pixel(state: State, point: Array) -> tuple[int, int] | None:
    """The pixel under a canvas point, counted from the bottom as GL does; None outside the canvas."""
    (width, height), ratio = device_size(state), state.values.number(PIXEL_RATIO)
    x, y = point[0] * ratio, point[1] * ratio
    return (int(x), height - 1 - int(y)) if 0 <= x < width and 0 <= y < height else None
