"""From a lesson file to a Plan."""

from pathlib import Path

from runner.geometry.build import Meshes
from runner.plan.controls import Action, compile_controls
from runner.plan.draws import Draws, refuse_too_many_draws
from runner.plan.overrides import compile_overrides
from runner.plan.passes import compile_passes
from runner.plan.plan import Check, Plan
from runner.plan.shaders import Shaders
from runner.plan.steps import Step, compile_steps
from runner.plan.textures import load_textures, refuse_too_much_memory
from runner.plan.tree import build_tree, compile_values, define_values, in_starting_order
from runner.scene.actions import compile_set
from runner.scene.builtins import DT
from runner.scene.namespace import Namespace
from runner.scene.node import Node
from runner.scene.scope import Scope
from runner.settings import Settings
from runner.source.diagnostic import Report, fault
from runner.source.document import parse_document
from runner.source.files import Folder, read_source
from runner.source.nodes import Mapping, Scalar, Sequence
from runner.source.place import Source
from runner.spec.lesson import read_lesson
from runner.spec.steps import Script


def load(path: Path, settings: Settings | None = None) -> Plan:
    """Raises LessonError with all independent faults."""
    report = Report()
    with report:
        plan = draft(path, settings or Settings(), report)
    report.stop_if_failed()
    return plan


def draft(path: Path, settings: Settings, report: Report, folder: Folder | None = None) -> Plan:
    """As much of the plan as can be made. It is fit to play only if `report` has not failed.

    A `folder` learns which files were sought, even if this raises.
    """
    source, folder = read_source(path), folder or Folder(path.parent)
    document = parse_document(source, report)
    if isinstance(document, Mapping) and not settings.trusts_exercise:
        document.pop("exercise", None)
    lesson = read_lesson(document, report)
    report.silenced = frozenset(lesson.silence)
    names = Namespace(report)
    meshes = Meshes(folder, report)
    meshes.refuse_too_many_triangles(body.geometry for body in lesson.bodies() if body.geometry)
    refuse_too_much_memory(lesson, settings.size or lesson.canvas.size, folder, report)
    refuse_too_many_draws(lesson)
    root = build_tree(lesson, None, names, meshes)
    textures = load_textures(lesson, names, folder)
    define_values(lesson, root)
    compile_values(lesson, names)
    _compile_placements(root)
    passes = compile_passes(lesson, root, textures, Draws(Shaders(folder), report))
    modes = sorted((mode for node in root.subtree() for mode in node.modes), key=lambda mode: mode.rank)
    for mode in modes:
        with report:
            mode.compile()
    update: Action = ()
    with report:
        update = compile_set(lesson.update, Scope(root, {"dt": lambda: DT}))
    controls = compile_controls(lesson.controls, root.scope)
    checks = []
    for check in lesson.checks:
        with report:
            checks.append(Check(check.name, compile_steps(check.steps, root.scope, controls, Folder(path.parent))))
    if lesson.exercise:
        with report:
            compile_steps(lesson.exercise.steps, root.scope, controls, Folder(path.parent))
    initial: Action = ()
    with report:
        overrides = [] if report.failed else compile_overrides(settings, root)
        initial = in_starting_order(names.initial | {each.variable: each for each in overrides})
    return Plan(
        source=source,
        spec=lesson,
        size=settings.size or lesson.canvas.size,
        antialias=settings.antialias and lesson.canvas.antialias,
        root=root,
        modes=tuple(modes),
        textures=textures,
        passes=passes,
        controls=controls,
        initial=initial,
        on_tick=(*(each for mode in modes for each in mode.on_tick), *update),
        checks=tuple(checks),
        inputs=(path, *folder.sought),
        warnings=tuple(report.diagnostics),
    )


def _compile_placements(root: Node) -> None:
    """Each key by itself, so that a fault in one hides none in the others, drawn or not."""
    for node in root.subtree():
        for part in ("position", "transform", "model", "visible"):
            if part == "model" or node.spec.has(part):
                with root.names.report:
                    getattr(node, part)


def read_script(source: Source, plan: Plan) -> tuple[Step, ...]:
    report, written = Report(), Mapping()
    with report:
        root = parse_document(source, report)
        if not isinstance(root, Sequence):
            raise fault(root.place, "a script is a list of steps", 'start each with "- ", as in "- wait: 1"')
        written.put(Scalar("steps"), root)
        specs = Script.read(written, report).steps
        steps = compile_steps(specs, plan.root.scope, plan.controls, Folder(source.path.parent), is_script=True)
    report.stop_if_failed()
    return steps
