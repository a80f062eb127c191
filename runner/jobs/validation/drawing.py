"""The part of validation that needs OpenGL."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from runner.compile.plan import Plan
from runner.compile.solution import on_canvas
from runner.jobs.grading.frames import loops_cut_in
from runner.jobs.grading.marking import Audience, mark
from runner.jobs.grading.targets import Targets, varies
from runner.jobs.headless.cut_loops import CutLoops
from runner.jobs.headless.script import Playing, Script
from runner.jobs.headless.session import Session
from runner.jobs.staging import stage
from runner.jobs.validation.advice.advising import advise
from runner.jobs.validation.glslang import check_as_a_browser
from runner.jobs.validation.results import Options
from runner.player.render.driver import Driver
from runner.player.render.graphics import Graphics
from runner.source.diagnostic import GraphicsError, Report, fault
from runner.source.messages import Message
from runner.source.settings import Settings

if TYPE_CHECKING:
    from runner.jobs.validation.texts import Articles


def check_by_drawing(
    driver: Driver,
    plan: Plan,
    solution: Plan | None,
    articles: "Articles | None",
    options: Options,
    report: Report,
    on_progress: Callable[[], None],
) -> None:
    on_progress()
    try:
        graphics = stage(driver, plan, report, on_progress)
        check_as_a_browser(plan, report)
        Session(graphics, on_progress=on_progress).picture(is_plain=True)
        advise(plan, graphics, report, on_progress)
        _run_checks(plan, graphics, options, report, on_progress)
        if articles:
            from runner.jobs.validation.variants import VariantDrawer  # Markdown is slow to import.

            drawer = VariantDrawer(articles.variants, graphics, on_progress)
            for document in articles.documents:
                drawer.check(document, options.out, report)
        if plan.spec.exercise:
            _check_exercise(plan, graphics, solution, options, report, on_progress)
    except GraphicsError as error:
        hint = Message("try a smaller canvas, and smaller or fewer textures")
        raise fault("graphics", plan.spec.at("canvas"), error.message, hint) from None


def _check_exercise(
    plan: Plan,
    graphics: Graphics,
    solution: Plan | None,
    options: Options,
    report: Report,
    on_progress: Callable[[], None],
) -> None:
    if plan.solution and not solution:
        return
    driver = graphics.renderer.driver
    drawn = stage(driver, solution, Report(), on_progress) if solution else None
    if solution and drawn:
        report.add(each for part in plan.parts for each in loops_cut_in(solution, drawn, plan, part, on_progress))
        _run_checks(solution, drawn, replace(options, out=None, updates_images=False), report, on_progress)
    targets = Targets(driver, plan, Settings(), solution, drawn)
    if (plan.program.size, plan.program.antialias) != (targets.canvas.size, targets.canvas.antialias):
        graphics = stage(driver, on_canvas(plan, targets.canvas), Report(), on_progress)
    grade = mark(plan, graphics, targets, Audience(), on_progress)
    report.add(grade.diagnostics)
    if grade.status == "solved":
        message = Message("this starter already draws what its solution draws")
        report.warn(
            "starter-passes", plan.spec.at("exercise"), message, Message("take out what the learner should write")
        )
    shown = (part for part in plan.parts if not part.hidden)
    if solution and drawn and any(varies(solution, drawn, plan, part, on_progress) for part in shown):
        message = Message(
            "this target differs from one computer to another, so a handout cannot tell a learner that it is solved"
        )
        hint = Message(
            "take random numbers from a texture or from integers, not from a sine; your own --check is not affected"
        )
        report.warn("target-varies", plan.spec.at("exercise"), message, hint)
    for at, mistake in enumerate(targets.spec.mistakes):
        pairs = (
            (part, *pair)
            for number, part in enumerate(plan.parts)
            for pair in zip(targets.of(number, on_progress), targets.of(number, on_progress, at), strict=True)
        )
        if not any(right.compare(wrong.picture, part.tolerance).complaint for part, right, wrong in pairs):
            report.warn(
                "no-effect", mistake.place, Message("this mistake draws what the solution draws"), Message("remove it")
            )


def _run_checks(
    plan: Plan, graphics: Graphics, options: Options, report: Report, on_progress: Callable[[], None]
) -> None:
    checks = plan.program.checks if options.runs_checks else ()
    start: Callable[[], Playing] = partial(Session, graphics, on_progress=on_progress)
    if options.uses_browser:
        from runner.jobs.export.browser import BrowserLesson

        steps = (step for check in checks for step in check.steps)
        start = BrowserLesson(graphics.renderer.driver, plan, steps, on_progress).start
        start().picture(is_plain=True)
    for check in checks:
        with report:
            Script(plan, check.name, options.out, options.updates_images).run(check.steps, playing := start())
            if isinstance(playing, Session):
                report.add(CutLoops(plan, graphics).look(playing.player.state))
