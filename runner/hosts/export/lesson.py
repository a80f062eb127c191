"""One lesson, made ready for a page."""

import io
from collections.abc import Callable
from dataclasses import replace

from PIL import Image, ImageOps

from runner.compile.plan import Plan
from runner.hosts.export.content import page_content
from runner.hosts.export.linking import link_for_the_web
from runner.hosts.export.markdown import as_html
from runner.hosts.export.packing import pack
from runner.hosts.export.page import THUMBNAIL, Exported
from runner.hosts.headless.session import Session
from runner.program.behaviour import Check, Event
from runner.program.shading import Pipeline
from runner.program.wire import Writer, to_wire
from runner.render.driver import Driver
from runner.source.diagnostic import Report
from runner.staging import stage


def export(
    driver: Driver, plan: Plan, solution: Plan | None, is_graded: bool, report: Report, on_progress: Callable[[], None]
) -> Exported:
    """An exercise that `is_graded` in the page takes its solution along."""
    web, writer = link_for_the_web(driver, plan, on_progress), Writer()
    programs = [web.program]
    if solution and is_graded:
        sides = [(plan, web.program), (solution, link_for_the_web(driver, solution, on_progress).program)]
        programs = [replace(program, checks=(Check("", each.steps_of(plan)),)) for each, program in sides]
    wires = [to_wire(programs[0], writer), *map(to_wire, programs[1:])]

    def html(text: str, key: str) -> str:
        def on_left_out(address: str) -> None:
            hint = "a page shows PNG, JPEG, GIF, WebP and SVG files from the lesson's folder and below"
            report.warn("no-export", plan.spec.at(key), f'the image "{address}" is left out of the page', hint)

        return as_html(text, plan.path.parent, on_left_out)

    exercise = plan.spec.exercise
    return Exported(
        path=plan.path,
        title=plan.title,
        size=web.program.size,
        description=html(plan.spec.description, "description"),
        task=html(exercise.task, "exercise") if exercise else None,
        hints=[html(hint, "exercise") for hint in (exercise.hints if exercise else ())],
        is_graded=len(programs) > 1,
        data=pack(page_content(plan, web, writer.shared(Pipeline)), wires),
        thumbnail=_thumbnail(driver, solution or plan, on_progress),
    )


def _thumbnail(driver: Driver, plan: Plan, on_progress: Callable[[], None]) -> bytes:
    """A lesson that starts empty is shown as its first check finds it."""
    session = Session(stage(driver, plan, Report(), on_progress), on_progress=on_progress)
    with Report():  # A fault that comes only with time is no reason to have no picture.
        events = [event for check in plan.program.checks[:1] for step in check.steps for event in step.events]
        picture = session.picture()
        for event in [Event("wait", (1.5,)), *events]:
            session.happen(event)
            if ((picture := session.picture()) != picture[0, 0]).any():
                break
    image, file = Image.fromarray(picture), io.BytesIO()
    ImageOps.pad(image, THUMBNAIL, color=tuple(picture[0, 0].tolist())).save(file, "WEBP", quality=88)
    return file.getvalue()
