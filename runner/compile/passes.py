"""The `passes` key, or the one pass that a lesson has without it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from runner.compile.draws import DrawPlan, Draws
from runner.compile.expr.build import constant
from runner.compile.expr.live import compile_colour
from runner.compile.modes.mode import CameraMode, Mode
from runner.compile.scene.camera import Camera, Rig, compile_rig
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.pointer import Pointer, Sight
from runner.compile.scene.scene import Scene
from runner.compile.scene.scope import DEVICE_SIZE
from runner.compile.textures import Textures
from runner.program.graph import Variable
from runner.program.inputs import RESOLUTION
from runner.program.picture import Binding
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.hints import choices
from runner.source.nodes import Mapping
from runner.spec import cameras
from runner.spec.lesson import Lesson
from runner.spec.passes import Pass


@dataclass(frozen=True, eq=False)
class PassPlan:
    spec: Pass
    targets: tuple[int, ...]
    camera: Camera
    background: Binding
    objects: dict[SceneObject, None]  # groups too
    draws: dict[SceneObject, DrawPlan]
    overlaid: dict[Variable, dict[SceneObject, DrawPlan]]  # the same, for each pixel that a mode reads by itself


class Passes:
    def __init__(self, lesson: Lesson, scene: Scene, modes: list[Mode], textures: Textures, draws: Draws) -> None:
        self._lesson, self._scene, self._textures, self._draws = lesson, scene, textures, draws
        self._overlays = [(mode.object, *mode.overlay) for mode in modes if mode.overlay]
        movers = [mode for mode in modes if isinstance(mode, CameraMode)]
        written = self._rig(_lesson_camera(lesson, movers, scene))
        self._lesson_rig = replace(written, pose=movers[0].moved(written.pose)) if movers and written.pose else written
        self.camera = self._lesson_rig.camera(RESOLUTION)
        self.specs: Sequence[Pass] = [Pass.read(Mapping(), Report())] if lesson.passes is None else lesson.passes
        self.planned: list[PassPlan] = []
        for spec in self.specs:
            with scene.report:
                self.planned.append(self._compile(spec))
        sights = [None if each.targets else Sight(each.camera, each.objects) for each in self.planned]
        self.pointer = Pointer(scene, written.pose, self.camera, sights)

    def _rig(self, spec: cameras.Camera) -> Rig:
        with self._scene.report:
            return compile_rig(spec, self._scene.scope())
        return Rig()

    def _targets(self, spec: Pass) -> tuple[int, ...]:
        name = spec.target.text if spec.target else "screen"
        targets = {texture.name: number for number, texture in enumerate(self._textures.listed) if texture.size}
        if name == "screen" or name in targets:
            return () if name == "screen" else (targets[name],)
        if self._scene.report.may_have_lost(name):
            raise LessonError
        hint = f'under "textures", write {name}: {{size: canvas}}\n{choices(name, ["screen", *targets])}'
        raise fault(spec.at("target"), f'there is no target "{name}" to draw into', hint)

    def _chosen(self, spec: Pass) -> dict[SceneObject, None]:
        named, report = self._scene.names.objects, self._scene.report
        for name in spec.objects or ():
            if name.text not in named and not report.may_have_lost(name.text):
                hint = choices(name.text, named) or 'give an object a "name"'
                report.error(name.place, f'there is no object "{name.text}"', hint)
        tops = {self._scene.root} if spec.objects is None else {named.get(name.text) for name in spec.objects}
        return {each: None for each in self._scene.objects if not tops.isdisjoint(each.lineage)}

    def _compile(self, spec: Pass) -> PassPlan:
        scene, targets = self._scene, self._targets(spec)
        viewport = (self._textures.listed[targets[0]].size if targets else None) or DEVICE_SIZE
        size, camera = RESOLUTION if viewport is DEVICE_SIZE else viewport, self.camera
        if spec.camera or size is not RESOLUTION:
            camera = (self._rig(spec.camera) if spec.camera else self._lesson_rig).camera(size)
        written, colour = (
            self._lesson.canvas.background if spec.background is None else spec.background,
            constant([0, 0, 0, 1]),
        )
        background = Binding("background", "vec4", colour, written.place)
        with scene.report:
            background = replace(background, value=compile_colour(written, scene.scope(), "a background"))
        planned = PassPlan(spec, targets, camera, background, self._chosen(spec), {}, {})
        for drawn in (each for each in planned.objects if each.mesh):
            with scene.report:
                planned.draws[drawn] = self._draws.compile(drawn, spec, Mapping(), camera, viewport)
                for owner, uniforms, pixel in () if targets else self._overlays:
                    if owner in drawn.lineage:
                        planned.overlaid.setdefault(pixel, {})[drawn] = self._draws.compile(
                            drawn, spec, uniforms, camera, viewport
                        )
        return planned


def _lesson_camera(lesson: Lesson, movers: list[CameraMode], scene: Scene) -> cameras.Camera:
    options = [mode.options for mode in movers]
    if options and lesson.camera and not isinstance(lesson.camera, cameras.Aimed):
        message = f"{options[0].variant} needs a perspective or an orthographic camera"
        scene.report.error(options[0].place, message, 'remove "camera", or write camera: {}')
    if len(options) > 1:
        scene.report.error(
            options[1].place, f"{options[0].variant} and {options[1].variant} both move the camera", "remove one"
        )
    is_deep = movers or any(each.spec.geometry and each.spec.geometry.is_solid for each in scene.objects)
    usual = cameras.Perspective if is_deep else cameras.NoCamera
    return lesson.camera or usual.model_validate(Mapping(), context=scene.report)
