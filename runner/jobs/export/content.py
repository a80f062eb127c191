"""What a page needs beside its programs, as web/src/page/content.ts has it."""

from collections.abc import Iterable
from dataclasses import replace

from runner.assets.texts.rewriting import without_exercise
from runner.assets.texts.wording import Wording
from runner.compile.link.web import WebProgram
from runner.compile.listing import listing_of
from runner.compile.plan import Plan
from runner.compile.preprocessor.texts import Origin
from runner.jobs.export.download import as_elsewhere, download_of
from runner.jobs.export.editing import glsl_rules, recipe_for, shader_files
from runner.program.behaviour import Check, Trigger
from runner.program.graph import variables_in
from runner.program.inputs import MOUSE, MOUSE_DOWN, MOUSE_LAST
from runner.program.listing import Line
from runner.program.program import Program
from runner.program.shading import Pipeline
from runner.program.wire import Json, WireWriter
from runner.source import bundled, language
from runner.source.files import is_yaml
from runner.source.messages import Message
from runner.source.place import Source
from runner.spec.exercises import Part


def page_content(
    plan: Plan, web: WebProgram, pipelines: list[Pipeline], pictures: list[str], solved: frozenset[str] | None
) -> Json:
    """`pipelines` are in the order of the program's own list. `pictures` are for an exercise's download.

    `solved` has the texts of the solution's shaders, if the exercise is solved by editing those.
    """
    files: list[Json] = (
        [{"name": plan.path.name, "text": _shown_text(plan), "language": "yaml"}] if is_yaml(plan.path) else []
    )
    own = {shader: None for pair, _ in web.origins.values() for shader in pair.shaders if not shader.is_default}
    editable = shader_files(own, plan)
    numbers = {origin: number for number, origin in enumerate(editable, len(files))}
    files += editable.values()
    return {
        "opens_on": 0 if plan.spec.exercise and solved is None else _first_to_show(numbers, solved or frozenset()),
        "files": files or [{"name": "lesson", "text": plan.source.text, "language": "yaml"}],
        "recipes": [recipe_for(*web.origins[pipeline], numbers) for pipeline in pipelines],
        "glsl": glsl_rules(),
        "download": download_of(plan, numbers, pictures) if plan.spec.exercise else None,
        "words": words_of(plan),
        **inputs_of(web.program),
    }


def _shown_text(plan: Plan) -> str:
    return as_elsewhere(without_exercise(plan.source) if plan.spec.exercise else plan.source.text, plan)


def _first_to_show(numbers: dict[Origin, int], solved: frozenset[str]) -> int:
    """The last shader that the solution changes. Where that is not known, the lesson's own come before bundled ones."""

    def rank(origin: Origin) -> tuple[bool, bool, int]:
        is_bundled = isinstance(origin, Source) and (bundled.SHADERS / origin.path.name).exists()  # or a copy
        return origin.text not in solved, not is_bundled, numbers[origin]

    return numbers[max(numbers, key=rank)] if numbers else 0


def inputs_of(program: Program) -> Json:
    table = [
        (keys, language.in_every_language(label) if isinstance(label, Message) else label)
        for keys, label in program.key_table
    ]
    return {"key_table": table, "drags": _has_use_for_drags(program)}


def running_content(plan: Plan, web: WebProgram, writer: WireWriter) -> Json:
    """What changes on a page, beside the program, when the lesson is compiled there."""
    return {
        **inputs_of(web.program),
        "listing": page_listing(listing_of(web.program, plan).lines, writer),
        "words": words_of(plan),
    }


def with_steps(program: Program, plan: Plan, exercise: Plan, is_graded: bool) -> Program:
    """Its checks become the parts of the exercise that are not hidden.

    A page with no verdict takes the steps only to show the learner's picture at the target's moments.
    """

    def check_of(part: Part) -> Check:
        steps = (it if is_graded else it._replace(expectation=None) for it in plan.steps_of(exercise, part))
        return Check(part.name, tuple(steps), tuple(part.compared_steps))

    return replace(program, checks=tuple(check_of(part) for part in exercise.parts if not part.hidden))


def page_listing(lines: Iterable[Line], writer: WireWriter) -> Json:
    return [
        writer.write(line) | {"remark": language.in_every_language(line.remark) if line.remark else ""}
        for line in lines
    ]


def words_of(plan: Plan) -> Json:
    """Gives the lesson's own translations by language, less those that would give away what is hidden."""
    exercise = plan.spec.exercise
    secrets = (
        [*(part.name for part in exercise.parts if part.hidden), *(it.advice for it in exercise.mistakes)]
        if exercise
        else []
    )
    return {
        code: [each for each in Wording(plan.spec, plan.path, code).words.entries.items() if each[0] not in secrets]
        for code in language.NAMES
    }


def _has_use_for_drags(program: Program) -> bool:
    """A Shadertoy shader has `iMouse` whether or not it reads it, so what counts is what the shaders use."""
    ongoing = [
        binding.value for each in program.passes for draw in each.draws for binding in draw.uniforms if binding.type
    ]
    ongoing += [expr for each in program.passes for draw in each.draws for expr in replace(draw, uniforms=()).reads]
    ongoing += [expr for each in program.passes for expr in replace(each, draws=()).reads]
    ongoing += [expr for label in program.labels for expr in label.reads]
    ongoing += [expr for control in program.controls for expr in control.reads]
    ongoing += [expr for handler in program.handlers if Trigger.TICK in handler.triggers for expr in handler.reads]
    spares = {
        binding.value
        for each in program.passes
        for draw in each.draws
        for binding in draw.uniforms
        if binding.path == "iMouse" and not binding.type
    }
    dragging = (handler for handler in program.handlers if Trigger.DRAG in handler.triggers)
    drags = any(handler.message or {each.variable for each in handler.action} - spares for handler in dragging)
    return drags or bool(variables_in(*ongoing) & {MOUSE, MOUSE_LAST, MOUSE_DOWN})
