"""From a lesson file to a Plan."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from runner.assets.geometry.build import Meshes
from runner.assets.geometry.shapes import build_shape
from runner.assets.reading import LOCAL_ASSETS, Assets
from runner.compile.behaviour.controls import compile_controls
from runner.compile.behaviour.events import compile_events
from runner.compile.behaviour.overrides import apply_overrides
from runner.compile.behaviour.steps import compile_steps
from runner.compile.declarations import add_objects, compile_values, declare_modes, define_values
from runner.compile.drawing.draws import Draws
from runner.compile.drawing.geometry import build_meshes
from runner.compile.drawing.labels import compile_labels
from runner.compile.drawing.passes import Passes
from runner.compile.drawing.shadertoy import Shadertoy
from runner.compile.drawing.textures import Textures
from runner.compile.drawing.views import Views
from runner.compile.expr.lists import item_of, length_of
from runner.compile.expr.operators import as_value
from runner.compile.glsl.shaders import Shaders
from runner.compile.implied_lesson import lesson_source
from runner.compile.link.dependencies import reads_hits, triggers_that_pick
from runner.compile.lint.size_limits import refuse_too_many_draws, refuse_too_much_memory
from runner.compile.lint.unused_keys import warn_of_keys_without_effect, warn_of_unreachable
from runner.compile.lint.unused_uniforms import refuse_uniforms_no_shader_names
from runner.compile.modes.mode import Mode
from runner.compile.plan import Plan
from runner.compile.scene.functions import define_functions
from runner.compile.scene.objects import SceneObject
from runner.compile.scene.rules import Intent, Rule, in_order
from runner.compile.scene.scene import Scene
from runner.program.behaviour import Action, Check, Control, Step
from runner.program.graph import Expr, Type
from runner.program.program import Inspected, Program
from runner.source.diagnostic import LessonError, Report, fault
from runner.source.document import parse_document
from runner.source.files import Folder
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar, Sequence
from runner.source.place import Source
from runner.source.settings import Settings
from runner.spec.lesson import Lesson, read_lesson
from runner.spec.steps import Script

_MOST_ITEMS_SHOWN = 16


def load(path: Path, settings: Settings | None = None, assets: Assets = LOCAL_ASSETS) -> Plan:
    """Reads a lesson into a plan, or raises LessonError with all its independent faults."""
    report = Report()
    with report:
        plan = draft(path, settings or Settings(), report, assets=assets)
    report.stop_if_failed()
    return plan


def draft(
    path: Path, settings: Settings, report: Report, folder: Folder | None = None, assets: Assets = LOCAL_ASSETS
) -> Plan:
    """As much of the plan as can be made. It is fit to play only if `report` has not failed.

    A `folder` learns which files were sought, even if this raises.
    """
    read_at = time.time()
    folder = (folder or Folder(path.parent)).under(settings)
    source = lesson_source(path, folder, report)
    document = parse_document(source, report)
    if isinstance(document, Mapping) and not settings.trusts_exercise:
        for name in ("exercise", "checks", "article", "translations"):  # They draw nothing, and may name any file.
            document.pop(name, None)
    lesson = read_lesson(document, report)
    report.silenced = frozenset(lesson.silence)
    size = settings.size or lesson.canvas.size

    scene = Scene(report)
    shaders = Shaders(folder)
    meshes = Meshes(folder, assets.model, report)
    meshes.refuse_too_many_triangles(body.geometry for body in lesson.bodies() if body.geometry)
    memory = refuse_too_much_memory(lesson, size, folder, assets, report)
    refuse_too_many_draws(lesson)

    # Every name is declared before any expression is compiled, so they may come in any order.
    add_objects(lesson, None, scene)
    _add_backdrop(lesson, scene, shaders)
    modes = declare_modes(scene)
    textures = Textures(lesson, scene, folder, assets, memory)
    views = Views(lesson, scene, modes, textures)
    define_values(scene)
    define_functions(lesson, scene)

    compile_values(scene)
    scene.compile_placements()
    textures.compute_texels(meshes)
    build_meshes(scene, meshes, lesson.controls)
    shadertoy = Shadertoy(scene, textures)
    draws = Draws(scene, shaders, shadertoy, textures)
    passes = Passes(lesson, scene, modes, textures, views, draws)
    refuse_uniforms_no_shader_names(scene, views.specs, passes.planned, modes, shaders)
    rules, intents = _behaviour(scene, modes, passes)
    labels = tuple(compile_labels(scene, [passes.planned[at].sight for at in passes.seen]))
    background = passes.background
    controls = compile_controls(lesson.controls, scene.scope())
    checks = tuple(_checks(lesson, scene, controls, Folder(path.parent)))
    initial: Action = ()
    with report:
        if not report.failed:
            apply_overrides(settings, scene)
            warn_of_keys_without_effect(scene, passes.planned, draws.values_used)
        initial = scene.names.starting_order()
    handlers = in_order([*shadertoy.rules(), *rules])
    program = Program(
        size=size,
        antialias=settings.antialias and lesson.canvas.antialias,
        objects=tuple(_inspected(each, scene, passes) for each in scene.objects),
        initial=initial,
        handlers=handlers,
        substeps=lesson.substeps,
        controls=controls,
        checks=checks,
        textures=tuple(textures.listed),
        picks_on=triggers_that_pick(handlers),
        labels=labels,
        background=background,
        seen=passes.seen,
    )
    inputs, warnings = (path, *folder.sought), tuple(report.diagnostics)
    return Plan(
        source, lesson, program, scene, views.camera, tuple(passes.planned), tuple(intents), inputs, warnings, read_at
    )


def _add_backdrop(lesson: Lesson, scene: Scene, shaders: Shaders) -> None:
    """A shader in Shadertoy's form needs no geometry."""
    if not any(each.spec.has("geometry") for each in scene.objects):
        with suppress(LessonError):  # Whoever draws with it reports that.
            if any(shaders.pair_for([layer])[1].is_shadertoy for layer in [lesson, *(lesson.passes or ())]):
                scene.root.mesh = build_shape("quad", (2,), (0, 0), (1,))


def _behaviour(scene: Scene, modes: list[Mode], passes: Passes) -> tuple[list[Rule], list[Intent]]:
    rules, intents, pointer = [], [], passes.pointer
    listeners = [(each, '"on"', each.spec.at("on")) for each in scene.objects if each.spec.on and each.parent]
    for mode in modes:
        with scene.report:
            rules += (own := list(mode.rules(pointer)))
            if reads_hits(*(store.value for rule in own for store in rule.stores)):
                listeners.append((mode.object, mode.options.variant, mode.options.place))
            if all(rule.message is None for rule in own):
                hint = Message("a vertex shader of your own needs mvp or model")
                intents.append(Intent(mode.options.variant, mode.options.place, mode.outputs, hint))
    written_rules, written_intents = compile_events(scene, pointer)
    warn_of_unreachable(scene, passes.planned, passes.seen, listeners)
    return rules + written_rules, intents + written_intents


def _checks(lesson: Lesson, scene: Scene, controls: tuple[Control, ...], folder: Folder) -> Iterator[Check]:
    for check in lesson.checks:
        with scene.report:
            yield Check(check.name, compile_steps(check.steps, scene.scope(), controls, folder))
    with scene.report:  # An exercise's steps are compiled here only to find their faults.
        scripts = [lesson.exercise, *lesson.exercise.parts] if lesson.exercise else []
        compile_steps(tuple(step for each in scripts for step in each.steps), scene.scope(), controls, folder)


def _inspected(each: SceneObject, scene: Scene, passes: Passes) -> Inspected:
    values: dict[str, Expr] = {}

    def add(name: str, value: Expr) -> None:
        if value.type not in (Type.LIST, Type.MAPPING):
            values[name] = value
        elif name.count("[") < 2:
            for number in range(min(length_of(value), _MOST_ITEMS_SHOWN)):
                add(f"{name}[{number}]", as_value(item_of(value, number)))

    for name in () if scene.report.failed else scene.names.names_of(each):
        if each.parent or name in each.given or name in each.spec.state or name in each.spec.derived:
            add(name, as_value(scene.names.value(each, name)))
    values |= {"index": each.index} if each.index and each.spec.has("repeat") else {}
    values |= each.pose.shown if each.pose else {}
    counts = (planned.empty.runs for planned in (() if each.parent else passes.planned))
    values |= {runs.key: runs for runs in counts if runs}
    return Inspected(each.label, each.parent.number if each.parent else None, each.copies, values)


def read_script(source: Source, plan: Plan) -> tuple[Step, ...]:
    report, written = Report(), Mapping()
    with report:
        root = parse_document(source, report)
        if not isinstance(root, Sequence):
            message = Message("a script is a list of steps")
            raise fault("wrong-value", root.place, message, Message('start each with "- ", as in "- wait: 1"'))
        written.put(Scalar("steps"), root)
        specs = Script.read(written, report).steps
        folder = Folder(source.path.parent)
        steps = compile_steps(specs, plan.scene.scope(), plan.program.controls, folder, is_script=True)
    report.stop_if_failed()
    return steps
