"""The `passes` key, or the one pass that a lesson has without it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from runner.compile.drawing.draws import DrawPlan, Draws, counting
from runner.compile.drawing.feedback import with_own_rows
from runner.compile.drawing.textures import Textures
from runner.compile.drawing.views import Frame, Views
from runner.compile.expr.build import FALSE, TRUE, constant, join
from runner.compile.expr.lists import Group, Series
from runner.compile.expr.live import compile_as, compile_colour, compile_live
from runner.compile.modes.mode import Mode
from runner.compile.scene.camera import Camera
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import Pointer, Sight
from runner.compile.scene.scene import Scene
from runner.program import picture
from runner.program.graph import Const, Expr, Type, Variable, variables_in
from runner.program.picture import Binding, View
from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Mapping, Node
from runner.spec.lesson import Lesson
from runner.spec.passes import Pass

_CLEARS_ALL = join(TRUE, TRUE, TRUE)
_CLEARS_NOTHING = join(FALSE, FALSE, FALSE)


class PassPlan(NamedTuple):
    spec: Pass
    empty: picture.Pass  # It is the pass as the program has it, but with no draws.
    camera: Camera
    objects: dict[SceneObject, None]  # Groups are among them.
    draws: dict[SceneObject, DrawPlan]
    # These are the draws again, for each pixel that a mode reads by itself.
    overlaid: dict[Variable, dict[SceneObject, DrawPlan]]

    @property
    def sight(self) -> Sight:
        view = self.empty.view
        return Sight(self.camera, self.objects, view.viewport, view.scissor, self.empty.when)


def _plain_values(value: Expr) -> Iterator[Expr]:
    if isinstance(value, Group):
        for item in value.args:
            yield from _plain_values(item)
    else:
        yield value.rows if isinstance(value, Series) else value


class Passes:
    def __init__(
        self, lesson: Lesson, scene: Scene, modes: list[Mode], textures: Textures, views: Views, draws: Draws
    ) -> None:
        self._lesson, self._scene, self._textures, self._views, self._draws = lesson, scene, textures, views, draws
        self._overlays = [(mode.object, *mode.overlay) for mode in modes if mode.overlay]
        self._any_picks = any(spec.picks for spec in views.specs)
        self.planned: list[PassPlan] = []
        camera = views.camera
        self._chosen_by = {id(spec): self._chosen(spec) for spec in views.specs}
        for spec in (spec for spec in views.specs if spec.feedback):
            for drawn in (each for each in self._chosen_by[id(spec)] if each.mesh):
                with scene.report:
                    drawn.mesh = with_own_rows(drawn, spec, bool(scene.influences[drawn].positions))
        for spec in views.specs:
            with scene.report:
                self.planned += list(self._compile(spec))
        shown = [number for number, each in enumerate(self.planned) if self._is_shown(each.spec, each.empty.target)]
        wiped = max((at for at, number in enumerate(shown) if self.planned[number].empty.wipes_all), default=0)
        self.seen = tuple(shown[wiped:])
        sights = [each.sight if number in shown else None for number, each in enumerate(self.planned)]
        self.pointer = Pointer(scene, views.written_pose, camera, sights)

    @property
    def background(self) -> Binding:
        """The colour that the screen starts as."""
        first = next((each.empty for each in self.planned if each.empty.is_on_screen), None)
        if first and not (first.view.viewport or first.view.scissor):
            return first.background
        return self._background(self._lesson.canvas.background)

    def _is_shown(self, spec: Pass, target: picture.Target) -> bool:
        return spec.picks if self._any_picks else not (target.textures or spec.feedback)

    def _chosen(self, spec: Pass) -> dict[SceneObject, None]:
        named, report = self._scene.names.objects, self._scene.report
        for name in spec.objects or ():
            if name.text not in named and not report.may_have_lost(name.text):
                hint = choices(name.text, named) or Message('give an object a "name"')
                report.error("unknown-name", name.place, Message('there is no object "{name}"', name=name.text), hint)
        tops = {self._scene.root} if spec.objects is None else {named.get(name.text) for name in spec.objects}
        return {each: None for each in self._scene.objects if not tops.isdisjoint(each.lineage)}

    def _background(self, written: Node, takes_any_numbers: bool = False) -> Binding:
        background = Binding("background", "vec4", constant([0, 0, 0, 1]), written.place)
        scope = self._scene.scope()
        with self._scene.report:
            if takes_any_numbers:
                return background._replace(value=compile_as(Type.VEC4, written, scope, Message("a background")))
            return background._replace(value=compile_colour(written, scope, Message("a background")))
        return background

    def _condition(self, spec: Pass, written: Node, name: str) -> Expr:
        with self._scene.report:
            return compile_as(Type.BOOL, written, counting(self._scene.scope(), self._views.runs(spec)), f'"{name}"')
        return TRUE

    def _clear(self, spec: Pass) -> Expr:
        if (clear := spec.clear) is None:
            return _CLEARS_NOTHING if spec.feedback else _CLEARS_ALL
        whole = self._condition(spec, clear.all, "clear")
        parts = ("color", "depth", "stencil")
        return join(
            *(self._condition(spec, getattr(clear, name), name) if clear.has(name) else whole for name in parts)
        )

    def _period(self, spec: Pass) -> float:
        if spec.every is None:
            return 0
        seconds = compile_as(Type.NUMBER, spec.every, self._scene.scope(), '"every"')
        if not isinstance(seconds, Const) or not limits.SHORTEST_PERIOD <= seconds.value.item() < float("inf"):
            message = Message('"every" is a fixed number of seconds, of at least {limit}', limit=limits.SHORTEST_PERIOD)
            raise fault("pass", spec.every.place, message, Message('write 1/60; to pause it, use "when"'))
        return float(seconds.value.item())

    def _restart(self, spec: Pass, frame: Frame) -> tuple[Expr, ...]:
        """The values that it names, and its size, since a target loses its picture when that changes."""
        if spec.restart is None:
            return ()
        camera, runs = frame.camera, self._views.runs(spec)
        scope = self._scene.scope().knowing(
            view=lambda: camera.view, projection=lambda: camera.projection, eye=lambda: camera.eye
        )
        values = list(_plain_values(compile_live(spec.restart, scope)))
        if values and not variables_in(*values) and all(each.type == Type.BOOL for each in values):
            message = Message('"restart" names the values whose changes start this pass afresh')
            raise fault("pass", spec.at("restart"), message, Message("write [view, roughness], say, or [] for none"))
        if runs in variables_in(*values):
            message = Message("a pass cannot restart for its own runs, which change with each one")
            raise fault("pass", spec.at("restart"), message, Message("to stop it, write when: runs < 100"))
        return frame.pixels, *values

    def _compile(self, spec: Pass) -> Iterator[PassPlan]:
        frames, objects = self._views.frames(spec), self._chosen_by[id(spec)]
        if spec.picks and len(frames) > 1:
            raise fault("pass", spec.at("picks"), Message("a press cannot go through a cube target"))
        colours = [self._textures.listed[number] for number in frames[0].target.colours]
        if spec.picks and colours and colours[0].prefix:
            message = Message("a press cannot go through a pass whose first target holds whole numbers")
            raise fault("pass", spec.at("picks"), message, Message("put a colour target first"))
        written = self._lesson.canvas.background if spec.background is None else spec.background
        timing = self._condition(spec, spec.when, "when"), self._period(spec), self._clear(spec)
        background = self._background(written, any(each.format.endswith(("f", "i")) for each in colours))
        if spec.background is None and colours and all(each.prefix for each in colours):
            background = background._replace(value=constant([0, 0, 0, 0]))
        runs, restart = self._views.runs(spec), self._restart(spec, frames[0])
        for target, camera, pixels, viewport, scissor in frames:
            empty = picture.Pass(target, View(camera.projection, viewport, scissor), *timing, background, (), ())
            empty = replace(empty, runs=runs, restart=restart, is_feedback=bool(spec.feedback))
            planned = PassPlan(spec, empty, camera, objects, {}, {})
            for drawn in (each for each in objects if each.mesh and (each.mesh.captured or not spec.feedback)):
                with self._scene.report:
                    planned.draws[drawn] = self._draws.compile(drawn, spec, Mapping(), camera, pixels, runs)
                    for owner, uniforms, pixel in self._overlays if self._is_shown(spec, target) else ():
                        if owner in drawn.lineage:
                            overlaid = self._draws.compile(drawn, spec, uniforms, camera, pixels, runs)
                            planned.overlaid.setdefault(pixel, {})[drawn] = overlaid
            yield planned
