"""Where each pass draws, and through which camera. Expressions can read these, so they are compiled on demand."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from runner.compile.drawing.textures import Textures
from runner.compile.expr.build import constant
from runner.compile.expr.lists import Mismatch
from runner.compile.expr.live import compile_as, compile_live, describe
from runner.compile.expr.operators import as_value
from runner.compile.expr.parser import formula
from runner.compile.modes.mode import CameraMode, Mode
from runner.compile.scene.camera import Camera, CameraRig, Pose, compile_rig
from runner.compile.scene.scene import Scene
from runner.compile.scene.scope import DEVICE_SIZE
from runner.program.graph import Const, Expr, Type, Variable
from runner.program.inputs import RESOLUTION
from runner.program.picture import Target, Texture
from runner.source import limits
from runner.source.diagnostic import LessonError, fault
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Node, Scalar, words_in
from runner.spec import cameras
from runner.spec.lesson import Lesson
from runner.spec.passes import Pass

# The way that each face of a cube map looks, and its up.
_FACES = [
    ([1, 0, 0], [0, -1, 0]), ([-1, 0, 0], [0, -1, 0]), ([0, 1, 0], [0, 0, 1]),
    ([0, -1, 0], [0, 0, -1]), ([0, 0, 1], [0, -1, 0]), ([0, 0, -1], [0, -1, 0]),
]  # fmt: skip


class Frame(NamedTuple):
    """A target, and the camera that draws into it. A pass has one, or six for a cube."""

    target: Target
    camera: Camera
    pixels: Expr  # This is the size of its viewport.
    viewport: Expr | None
    scissor: Expr | None


class Views:
    def __init__(self, lesson: Lesson, scene: Scene, modes: list[Mode], textures: Textures) -> None:
        self._scene, self._textures = scene, textures
        self._movers = [mode for mode in modes if isinstance(mode, CameraMode)]
        self._written = _lesson_camera(lesson, self._movers, scene)
        self.specs: Sequence[Pass] = [Pass.model_construct()] if lesson.passes is None else lesson.passes
        self._counts = {
            id(spec): Variable("runs", Type.NUMBER, owner=spec.name.text if spec.name else f"(pass {number})")
            for number, spec in enumerate(self.specs, 1)
            if spec.has("every") or spec.has("restart")
        }
        for spec in self.specs:
            if spec.name:
                with scene.report:
                    scene.names.claim(scene.root, spec.name)
                    scene.names.passes[spec.name.text] = partial(self._member, spec)

    def runs(self, spec: Pass) -> Variable | None:
        """The count of a pass's runs, if it keeps one."""
        return self._counts.get(id(spec))

    def _member(self, spec: Pass, name: str) -> Expr:
        if name == "runs":
            if runs := self.runs(spec):
                return runs
            hint = Message('only a pass with "restart" or "every" counts its runs')
            raise Mismatch(Message('this pass has no "{name}"', name=name), hint)
        frames, parts = self.frames(spec), ("view", "projection", "eye")
        if name not in parts or (len(frames) > 1 and name == "view"):
            what = Message("a cube target has six views") if name in parts else choices(name, parts)
            raise Mismatch(Message('this pass has no "{name}"', name=name), what)
        found: Expr = getattr(frames[0].camera, name)
        return found

    def _rig(self, spec: cameras.Camera) -> CameraRig:
        def make() -> CameraRig:
            with self._scene.report:
                return compile_rig(spec, self._scene.scope())
            return CameraRig()

        return self._scene.names.once(("rig", id(spec)), "camera", spec.place, make)

    @property
    def written_pose(self) -> Pose | None:
        """The pose of the lesson's camera, before any mode moves it."""
        return self._rig(self._written).pose

    @property
    def _lesson_rig(self) -> CameraRig:
        def make() -> CameraRig:
            rig = self._rig(self._written)
            return rig._replace(pose=self._movers[0].moved(rig.pose)) if self._movers and rig.pose else rig

        return self._scene.names.once("moved rig", "camera", self._written.place, make)

    @property
    def camera(self) -> Camera:
        """Gives the lesson's own camera, as it sees the whole canvas."""
        return self._scene.names.once(
            "camera", "camera", self._written.place, lambda: self._lesson_rig.camera(RESOLUTION)
        )

    def frames(self, spec: Pass) -> list[Frame]:
        label = f"{spec.name.text if spec.name else 'pass'}.view"
        return self._scene.names.once(("frames", id(spec)), label, spec.place, partial(self._frames, spec))

    def _frames(self, spec: Pass) -> list[Frame]:
        target = self._target(spec)
        first = self._textures.listed[target.textures[0]] if target.textures else None
        pixels = (first.size if first else None) or DEVICE_SIZE
        if target.level:
            pixels = formula("max(floor(size / 2 ** level), 1)", size=pixels, level=constant(target.level))
        size = RESOLUTION if pixels is DEVICE_SIZE else pixels
        viewport, scissor = self._box(spec.viewport), self._box(spec.scissor)
        if viewport:
            size = formula("max(size * box.zw, 1e-6)", size=size, box=viewport)
            edges = "max(round((box.xy + box.zw) * size) - round(box.xy * size), 1)"
            pixels = formula(edges, size=pixels, box=viewport)
        if first and first.kind == "cube":
            # Faces are square, so all the passes that have no camera or viewport of their own share six cameras.
            key = "six ways", id(spec) if spec.camera or viewport else None
            six = self._scene.names.once(
                key, "view", spec.place, lambda: [it.camera(size) for it in self._six_ways(spec)]
            )
            return [Frame(target._replace(face=face), it, pixels, viewport, scissor) for face, it in enumerate(six)]
        rig = self._rig(spec.camera) if spec.camera else self._lesson_rig
        camera = rig.camera(size) if spec.camera or size is not RESOLUTION else self.camera
        return [Frame(target, camera, pixels, viewport, scissor)]

    def _six_ways(self, spec: Pass) -> list[CameraRig]:
        """Gives a rig for each face of a cube. A pass with no camera of its own looks from the origin."""
        written = spec.camera or cameras.Perspective.model_construct()
        if not isinstance(written, cameras.Perspective) or any(map(written.has, ("target", "up", "fov"))):
            hint = Message('give only "eye", "near" and "far"')
            message = Message("a cube target's camera looks all six ways, each with 90 degrees")
            raise fault("pass", spec.at("camera"), message, hint)
        scope = self._scene.scope()
        lens = {name: compile_as(Type.NUMBER, getattr(written, name), scope, f'"{name}"') for name in ("near", "far")}
        eye = compile_as(Type.VEC3, written.eye, scope, '"eye"') if written.has("eye") else constant([0, 0, 0])
        poses = (Pose(eye, formula("eye + way", eye=eye, way=constant(way)), constant(up)) for way, up in _FACES)
        return [CameraRig(pose, {**lens, "fov": constant(90)}) for pose in poses]

    def _box(self, written: Node | None) -> Expr | None:
        """Boxes that are written alike are one expression, so passes can be seen to share an area."""

        def make(node: Node) -> Expr:
            box = as_value(given := compile_live(node, self._scene.scope()))
            if box.type != Type.VEC4:
                message = Message("a box is four numbers, not {found}", found=describe(given))
                raise fault("pass", node.place, message, Message("write [x, y, width, height]"))
            if isinstance(box, Const) and not (abs(box.value).max() <= 2 and box.value[0, 2:].min() > 0):
                hint = Message("the left half is [0, 0, 0.5, 1]; for pixels, divide by resolution.x and resolution.y")
                message = Message("a box is in fractions of the target, with a width and a height above 0")
                raise fault("pass", node.place, message, hint)
            return box

        if written is None:
            return None
        return self._scene.names.once(("box", *words_in(written)), "viewport", written.place, partial(make, written))

    def _number_of(self, name: Scalar) -> int:
        listed = {texture.name: number for number, texture in enumerate(self._textures.listed)}
        if name.text in listed and not self._textures.listed[listed[name.text]].size:
            raise fault("pass", name.place, Message("a pass cannot draw into a texture with layers or of triangles"))
        if name.text not in listed and self._scene.report.may_have_lost(name.text):
            raise LessonError
        if name.text == "screen":
            message = Message("the screen cannot be one of several targets")
            raise fault("pass", name.place, message, Message("show a texture in a later pass"))
        if name.text not in listed:
            targets = [texture.name for texture in self._textures.listed if texture.size]
            hint = Message(
                'under "textures", write {name}: {{size: canvas}}\n{choices}',
                name=name.text,
                choices=choices(name.text, ["screen", *targets]),
            )
            message = Message('there is no target "{name}" to draw into', name=name.text)
            raise fault("unknown-name", name.place, message, hint)
        return listed[name.text]

    def _target(self, spec: Pass) -> Target:
        names = () if [name.text for name in spec.target] == ["screen"] else spec.target
        textures = {number: self._textures.listed[number] for number in map(self._number_of, names)}
        depths = [number for number, texture in textures.items() if texture.format == "depth"]
        colours = tuple(number for number in textures if number not in depths)
        shapes = {(texture.kind, _size_of(texture)) for texture in textures.values()}
        for is_wrong, message in [
            (len(textures) < len(names), Message("a texture is named twice here")),
            (len(depths) > 1, Message("a pass has one depth texture")),
            (len(colours) > limits.OUTPUTS, Message("too many outputs: the limit is {limit}", limit=limits.OUTPUTS)),
            (len(shapes) > 1, Message("the targets of one pass must be of one size and one type")),
        ]:
            if is_wrong:
                raise fault("pass", spec.at("target"), message)
        if spec.level and not (textures and all(texture.mipmaps for texture in textures.values())):
            hint = Message("give each target mipmaps: true")
            raise fault("pass", spec.at("level"), Message("only a texture with mipmaps has levels"), hint)
        if any(size and not max(size) >> spec.level for _, size in shapes):
            hint = Message("each halves its size")
            raise fault(
                "pass",
                spec.at("level"),
                Message("this texture is too small to have a level {level}", level=spec.level),
                hint,
            )
        return Target(colours, depths[0] if depths else None, 0, spec.level)


def _size_of(texture: Texture) -> tuple[int, ...]:
    """A target's size in pixels, which is empty if it follows the canvas."""
    return tuple(map(int, texture.size.value[0])) if isinstance(texture.size, Const) else ()


def _lesson_camera(lesson: Lesson, movers: list[CameraMode], scene: Scene) -> cameras.Camera:
    options = [mode.options for mode in movers]
    if options and lesson.camera and not isinstance(lesson.camera, cameras.Aimed):
        message = Message("{variant} needs a perspective or an orthographic camera", variant=options[0].variant)
        scene.report.error("pass", options[0].place, message, Message('remove "camera", or write camera: {}'))
    if len(options) > 1:
        message = Message(
            "{first} and {second} both move the camera", first=options[0].variant, second=options[1].variant
        )
        scene.report.error("pass", options[1].place, message, Message("remove one"))
    is_deep = movers or any(each.spec.geometry and each.spec.geometry.is_solid for each in scene.objects)
    usual = cameras.Perspective if is_deep else cameras.NoCamera
    return lesson.camera or usual.model_construct()
