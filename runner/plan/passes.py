"""The `passes` key, or the one pass that a lesson has without it."""

from collections.abc import Sequence
from dataclasses import dataclass

from runner.expr.graph import Expr, constant
from runner.expr.live import compile_colour
from runner.plan.draws import Draw, Draws
from runner.plan.textures import Texture
from runner.scene.builtins import DEVICE_SIZE, RESOLUTION
from runner.scene.camera import Camera, compile_camera
from runner.scene.mode import Mode
from runner.scene.node import Node, in_tree_order
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.hints import choices
from runner.source.nodes import Mapping
from runner.source.place import Place
from runner.spec import cameras, passes
from runner.spec.lesson import Lesson
from runner.spec.objects import Drawn


@dataclass(frozen=True, eq=False)
class Pass:
    spec: passes.Pass
    target: Texture | None  # None is the screen
    camera: Camera
    background: Expr
    background_place: Place
    draws: dict[Node, Draw]
    overlaid: dict[Mode, dict[Node, Draw]]  # the same, for each mode that picks by the lesson's own shader
    runs: tuple[tuple[Node, int, int], ...]


def compile_passes(lesson: Lesson, root: Node, textures: tuple[Texture, ...], draws: Draws) -> tuple[Pass, ...]:
    """Also gives each object the camera that its interactions use."""
    report, nodes = root.names.report, list(root.subtree())
    specs = [passes.Pass.read(Mapping(), Report())] if lesson.passes is None else lesson.passes
    camera_spec = _lesson_camera(lesson, nodes, report)
    lesson_camera = _camera(camera_spec, root, RESOLUTION, True)
    for node in nodes:
        node.camera = lesson_camera
    compiled = []
    for spec in specs:
        with report:
            target, camera = _target(spec, textures, report), lesson_camera
            size = RESOLUTION if target is None or target.spec.size == "canvas" else target.size
            if size and (spec.camera or size is not RESOLUTION):
                camera = _camera(spec.camera or camera_spec, root, size, spec.camera is None)
            compiled.append(_compile_pass(spec, lesson, root, target, camera, draws))
            continue
        draws.is_incomplete = True
    _refuse_unnamed_uniforms(nodes, specs, draws)
    return tuple(compiled)


def _lesson_camera(lesson: Lesson, nodes: list[Node], report: Report) -> cameras.Camera:
    aiming = [mode.options for mode in nodes[0].modes if mode.needs_aimed_camera]
    if aiming and lesson.camera and not isinstance(lesson.camera, cameras.Aimed):
        message = f"{aiming[0].variant} needs a perspective or an orthographic camera"
        report.error(aiming[0].place, message, 'remove "camera", or write camera: {}')
    is_deep = aiming or any(node.spec.geometry and node.spec.geometry.is_solid for node in nodes)
    usual = cameras.Perspective if is_deep else cameras.NoCamera
    return lesson.camera or usual.model_validate(Mapping(), context=report)


def _camera(spec: cameras.Camera, root: Node, size: Expr, is_lessons: bool) -> Camera:
    with root.names.report:
        return compile_camera(spec, root, size, is_lessons)
    return compile_camera(cameras.NoCamera.model_construct(), root, size, False)


def _target(spec: passes.Pass, textures: tuple[Texture, ...], report: Report) -> Texture | None:
    name = spec.target.text if spec.target else "screen"
    targets = {texture.name: texture for texture in textures if texture.size}
    if name == "screen" or name in targets:
        return None if name == "screen" else targets[name]
    if report.may_have_lost(name):
        raise LessonError
    hint = f'under "textures", write {name}: {{size: canvas}}\n{choices(name, ["screen", *targets])}'
    raise fault(spec.at("target"), f'there is no target "{name}" to draw into', hint)


def _chosen(spec: passes.Pass, root: Node) -> list[Node]:
    named, report = root.names.objects, root.names.report
    for name in spec.objects or ():
        if name.text not in named and not report.may_have_lost(name.text):
            hint = choices(name.text, named) or 'give an object a "name"'
            report.error(name.place, f'there is no object "{name.text}"', hint)
    tops = {root} if spec.objects is None else {named.get(name.text) for name in spec.objects}
    return [node for node in root.subtree() if not tops.isdisjoint(node.lineage)]


def _compile_pass(
    spec: passes.Pass, lesson: Lesson, root: Node, target: Texture | None, camera: Camera, draws: Draws
) -> Pass:
    viewport = (target and target.size) or DEVICE_SIZE
    plain: dict[Node, Draw] = {}
    overlaid: dict[Mode, dict[Node, Draw]] = {}
    for node in _chosen(spec, root):
        if target is None:
            node.camera = camera
        if node.mesh is None:
            continue
        with root.names.report:
            plain[node] = draws.compile(node, spec, Mapping(), camera, viewport)
            for mode in (mode for above in node.lineage for mode in above.modes if target is None):
                if mode.overlay is not None:
                    overlaid.setdefault(mode, {})[node] = draws.compile(node, spec, mode.overlay, camera, viewport)
    written = lesson.canvas.background if spec.background is None else spec.background
    background: Expr = constant([0, 0, 0, 1])
    with root.names.report:
        background = compile_colour(written, root.scope, "a background")
    return Pass(spec, target, camera, background, written.place, plain, overlaid, tuple(in_tree_order(root, plain)))


def _refuse_unnamed_uniforms(nodes: list[Node], specs: Sequence[passes.Pass], draws: Draws) -> None:
    for node in filter(lambda node: node.spec.geometry or node.spec.shaders, nodes):
        overlays = [mode.overlay for above in node.lineage for mode in above.modes if mode.overlay]
        layers = [above.spec for above in reversed(node.lineage)]
        with node.names.report:  # An object's own shaders count, even if no pass uses them.
            draws.shaders_for([*layers], [*(layer.uniforms for layer in layers), *overlays])
    drawn: list[Drawn] = [*(node.spec for node in nodes), *specs]
    draws.is_incomplete |= any(each.lost(key) for each in drawn for key in ("shaders", "objects", "passes"))
    draws.is_incomplete |= any(
        each.shaders.lost(key) for each in drawn if each.shaders for key in ("vertex", "fragment")
    )
    tables = [node.spec.uniforms for node in nodes] + [spec.uniforms for spec in specs]
    for table in filter(None, [*tables, *(mode.overlay for node in nodes for mode in node.modes)]):
        draws.refuse_unnamed(table)
