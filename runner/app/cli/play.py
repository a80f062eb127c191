"""Running one lesson: in the window, or to a picture, through a script or to an animation."""

import os
import sys
import tempfile
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from runner.app.cli.lessons import existing, settings_of
from runner.app.cli.terminal import complain, progress, say, show_diagnostics
from runner.assets.images.writing import check_picture_file, save_picture
from runner.compile.load import load, read_script
from runner.compile.plan import Plan
from runner.compile.solution import files_read_by
from runner.jobs.headless.script import Playing, Script
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.machine.packages import has_display
from runner.program.behaviour import Event, Step
from runner.source import bundled
from runner.source.diagnostic import Report, UsageError
from runner.source.files import read_source
from runner.source.hints import choices
from runner.source.interrupts import undone_unless_finished
from runner.source.messages import Message, lines
from runner.source.output import check_folder

if TYPE_CHECKING:
    from runner.player.render.graphics import Graphics

_FPS = 25


def _load(options: Namespace) -> Plan:
    path = existing(options.paths[0])
    if path.is_dir():
        raise UsageError(Message('"{path}" is a folder; name one lesson in it', path=path))
    return load(path, settings_of(options))


def _steps(plan: Plan, options: Namespace) -> tuple[Step, ...]:
    return read_script(read_source(options.script), plan) if options.script else ()


def _stage(plan: Plan, options: Namespace) -> tuple["Graphics", str]:
    """Makes the lesson ready to draw and prints its warnings. Gives its graphics, and the view that is asked for."""
    driver = offscreen_driver()  # This comes first, as it explains why vispy may not load.
    from runner.jobs.staging import stage
    from runner.player.render.inspection import PICTURE

    view, graphics = options.view or PICTURE, stage(driver, plan, report := Report())
    if view not in (views := graphics.views_like(view)):
        raise UsageError(lines(Message('this lesson has no view "{view}"', view=view), choices(view, views)))
    if plan.program.labels:
        from runner.player.render.lettering import warn_of_missing_letters

        warn_of_missing_letters(plan.program.labels, plan.spec.place, report)
    show_diagnostics([*plan.warnings, *report.diagnostics], sys.stderr)
    return graphics, view


def _script(plan: Plan, steps: tuple[Step, ...], options: Namespace, named: Path | None) -> Script:
    """Refuses, before the first step, any output that could not be written."""
    script = Script(plan, out=options.out)
    inputs = [*files_read_by(plan), *filter(None, [options.script])]
    if options.out:
        check_folder(options.out)
    for path in filter(None, [*(script.screenshot_path(step) for step in steps if step.screenshot is not None), named]):
        check_picture_file(path, inputs)
    return script


def script(options: Namespace) -> bool:
    _play(_load(options), options, options.screenshot)
    return True


def _play(plan: Plan, options: Namespace, screenshot: Path | None) -> None:
    steps = _steps(plan, options)
    script = _script(plan, steps, options, screenshot)
    graphics, view = _stage(plan, options)
    from runner.jobs.headless.cut_loops import CutLoops
    from runner.jobs.headless.session import Session
    from runner.player.render.inspection import VALUE

    session: Playing
    tell = partial(print, file=sys.stderr) if options.format == "json" else say
    if options.browser:
        from runner.jobs.export.browser import BrowserLesson

        in_browser = BrowserLesson(graphics.renderer.driver, plan, steps, view=view, is_traced=bool(options.trace))
        session = in_browser.start(tell)
    else:
        session = Session(graphics, tell, view=view)
    loops = CutLoops(plan, graphics)
    for step in steps:
        script.run([step], session)
        if step.screenshot is not None and isinstance(session, Session):
            loops.look(session.player.state)
    session.happen(Event("wait", (options.time or 0.0,)))
    if screenshot:
        save_picture(session.picture(), screenshot)
        if view.startswith(VALUE):
            from runner.app.cli.trace import show_range

            show_range(session.range_of_view())
    if options.trace:
        from runner.app.cli.trace import show_trace
        from runner.jobs.headless.traces import target_named

        trace = session.trace(options.trace, target_named(plan.program, options.view and view.partition(":")[2]))
        show_trace(trace, options.format)
    if isinstance(session, Session):
        show_diagnostics(loops.look(session.player.state), sys.stderr)


def record(options: Namespace) -> bool:
    plan, fps = _load(options), options.fps or _FPS
    steps = _steps(plan, options)
    graphics, view = _stage(plan, options)
    from runner.jobs.headless.cut_loops import CutLoops
    from runner.jobs.headless.recording import Recording, frame_count

    count = frame_count(plan.program.size, steps, options.record, options.duration, fps)
    script = _script(plan, steps, options, options.record)
    loops = CutLoops(plan, graphics)
    with progress(Message("Recording"), count) as advance:

        def on_frame() -> None:
            loops.look(recording.player.state)
            advance()

        recording = Recording(graphics, count, fps, on_frame, on_message=say, view=view)
        recording.record(script, steps, options.record)
    show_diagnostics(loops.warnings, sys.stderr)
    return True


def open_window(options: Namespace) -> bool:
    from runner.jobs.courses.course import load_course

    path = existing(options.paths[0]) if options.paths else bundled.LESSONS
    course = load_course(path) if path.is_dir() else None
    settings = settings_of(options, is_for_many=bool(course))
    if has_display():
        from runner.app.window import show
        from runner.app.window.running.stand_in import load_or_stand_in

        show(course or load_or_stand_in(path, settings), settings, options.lang)
        return True
    plan = load(course.entries[0].path if course else path, settings)
    handle, name = tempfile.mkstemp(".png", "lesson-run-")
    os.close(handle)
    with undone_unless_finished(Path(name).unlink):
        _play(plan, options, Path(name))
    complain(Message("there is no display to open a window on, so the first frame was drawn to a file"))
    print(name)
    return True
