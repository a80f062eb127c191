"""Running one lesson: in the window, or to a picture, through a script or to an animation."""

import os
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from runner import bundled
from runner.cli.lessons import existing, settings_of
from runner.cli.terminal import complain, progress, say, show_diagnostics
from runner.output import check_folder
from runner.plan.load import load, read_script
from runner.plan.plan import Plan
from runner.plan.solution import load_solution
from runner.plan.steps import Step
from runner.source.diagnostic import LessonError, Report, UsageError
from runner.source.files import read_source
from runner.source.hints import choices
from runner.system.offscreen import offscreen_driver
from runner.system.packages import has_display

if TYPE_CHECKING:
    from runner.render.stage import Stage

_FPS = 25


def _load(options: Namespace) -> Plan:
    path = existing(options.paths[0])
    if path.is_dir():
        raise UsageError(f'"{path}" is a folder; name one lesson in it')
    return load(path, settings_of(options))


def _prepare(plan: Plan, options: Namespace) -> tuple["Stage", dict[str, Any]]:
    """The stage, and the options of a session on it."""
    driver = offscreen_driver()  # First, as it explains why vispy may not load.
    from runner.headless.expectations import Expectations
    from runner.render.stage import Stage
    from runner.render.views import PICTURE, view_names

    view = options.view or PICTURE
    if view not in view_names(plan):
        raise UsageError(f'this lesson has no view "{view}"\n{choices(view, view_names(plan))}')
    report = Report()
    stage = Stage(driver, plan, report)
    show_diagnostics([*plan.warnings, *report.diagnostics], sys.stderr)
    return stage, {
        "on_message": say,
        "expectations": Expectations(out=options.out),
        "out": options.out or Path(),
        "view": view,
    }


def _script(plan: Plan, options: Namespace) -> tuple[Step, ...]:
    return read_script(read_source(options.script), plan) if options.script else ()


def _check_outputs(plan: Plan, steps: tuple[Step, ...], options: Namespace, named: Path | None) -> None:
    from runner.headless.output import check_picture_file
    from runner.headless.session import screenshot_path

    inputs = [*plan.files, *filter(None, [options.script])]
    if plan.spec.exercise:
        with suppress(LessonError):
            inputs += load_solution(plan, plan).files
    if options.out:
        check_folder(options.out)
    shots = [
        screenshot_path(step.spec.screenshot, options.out or Path(), plan) for step in steps if step.spec.screenshot
    ]
    for path in filter(None, [*shots, named]):
        check_picture_file(path, inputs)


def script(options: Namespace) -> bool:
    _play(_load(options), options, options.screenshot)
    return True


def _play(plan: Plan, options: Namespace, screenshot: Path | None) -> None:
    steps = _script(plan, options)
    stage, session_options = _prepare(plan, options)
    from runner.headless.output import save_picture
    from runner.headless.session import Session, exactly

    _check_outputs(plan, steps, options, screenshot)
    session = Session(plan, stage, **session_options)
    session.run(steps)
    session.wait(exactly(options.time or 0.0))
    if screenshot:
        save_picture(session.picture(), screenshot)


def record(options: Namespace) -> bool:
    plan, fps = _load(options), options.fps or _FPS
    steps = _script(plan, options)
    stage, session_options = _prepare(plan, options)
    from runner.headless.recording import Recording, frame_count

    count = frame_count(plan, steps, options.record, options.duration, fps)
    _check_outputs(plan, steps, options, options.record)
    with progress("Recording", count) as advance:
        Recording(plan, stage, count, fps, advance, **session_options).record(steps, options.record)
    return True


def open_window(options: Namespace) -> bool:
    from runner.course import load_course

    path = existing(options.paths[0]) if options.paths else bundled.LESSONS
    course = load_course(path) if path.is_dir() else None
    settings = settings_of(options, is_for_many=bool(course))
    if has_display():
        from runner.window import show

        show(course or load(path, settings), settings)
        return True
    plan = load(course.entries[0].path if course else path, settings)
    handle, name = tempfile.mkstemp(".png", "lesson-run-")
    os.close(handle)
    try:
        _play(plan, options, Path(name))
    except BaseException:
        Path(name).unlink()
        raise
    complain("there is no display to open a window on, so the first frame was drawn to a file")
    print(name)
    return True
