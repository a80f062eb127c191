"""`--export`: a lesson as one page, or a course as a site."""

import sys
from argparse import Namespace
from pathlib import Path

from runner.app.cli.lessons import course_to_give_out, existing, settings_of
from runner.app.cli.terminal import complain, lesson_count, progress, show_diagnostics
from runner.jobs.courses.course import Course
from runner.jobs.export.folder import ExportFolder
from runner.jobs.export.page import Exported, lesson_page
from runner.jobs.export.site import FRONT, PLAYGROUND, page_names, site_files
from runner.jobs.machine.cache import cache_folder
from runner.jobs.playground.runtime import missing_packages, packages
from runner.jobs.playground.site import STARTER, playground_files
from runner.jobs.validation.results import Options
from runner.jobs.workers.export_cache import ExportCache
from runner.jobs.workers.pool import shared_out
from runner.jobs.workers.supervisor import Supervisor
from runner.source import bundled
from runner.source.diagnostic import LessonError, UsageError
from runner.source.language import tr
from runner.source.messages import Message
from runner.source.output import check_file, write_file


def export(options: Namespace) -> bool:
    subject = existing(options.paths[0]) if options.paths else bundled.LESSONS
    destination = options.export
    if subject.is_dir() == (destination.suffix.lower() in (".html", ".htm")):
        raise UsageError(Message("--export writes a lesson to a file that ends in .html, and a course to a folder"))
    if options.playground and not subject.is_dir():
        raise UsageError(Message("--playground is for a site: give a course's folder, and a folder to write"))
    settings = settings_of(options, is_for_many=subject.is_dir())
    # A lesson's checks hold for it as it is written, so they are skipped if the command line changes it.
    job = Options(
        settings,
        runs_checks=not settings.size and not settings.values and settings.antialias,
        is_for_learner=bool(options.handout),
        has_playground=options.playground,
    )
    if not subject.is_dir():
        with Supervisor(job, options.timeout) as supervisor:
            return _page(subject, destination, supervisor)
    return _site(course_to_give_out(subject, bool(options.handout), destination), destination, job, options.timeout)


def write_folder(folder: ExportFolder, files: dict[str, bytes]) -> None:
    for edited in folder.write(files):
        complain(
            Message(
                '"{file}" is from an earlier export, but was edited, so it stays; see that it holds no answer',
                file=edited,
            )
        )


def _runtime() -> dict[str, bytes]:
    if missing_packages():
        print(tr('getting Pyodide with npm and pip, once, into "{folder}"', folder=cache_folder()), file=sys.stderr)
    return packages()


def _page(lesson: Path, file: Path, supervisor: Supervisor) -> bool:
    check_file(file, [lesson])
    result = supervisor.export(lesson)
    show_diagnostics(result.diagnostics, sys.stderr)
    if result.lesson:
        check_file(file, result.files_read)
        write_file(file, lesson_page(result.lesson))
        print(tr("wrote {file}", file=file))
    return bool(result.lesson)


def _site(course: Course, destination: Path, job: Options, timeout: float | None) -> bool:
    runtime = _runtime() if job.has_playground else None
    folder = ExportFolder(destination)
    exported: dict[Path, Exported] = {}
    names = page_names(course, course.folder, bool(runtime))
    folder.refuse_to_replace_others([*names.values(), FRONT, *[PLAYGROUND] * bool(runtime)])
    cache = ExportCache(job)
    cache.forget_old()
    lessons = [*names, *[STARTER] * bool(runtime)]
    with (
        shared_out(cache.export, lessons, job, timeout) as results,
        progress(Message("Exporting"), len(names)) as advance,
    ):
        for path, result in zip(names, results, strict=False):
            show_diagnostics(result.diagnostics, sys.stderr)
            exported |= {path: result.lesson} if result.lesson else {}
            advance()
        starter = next(results, None)
    # The old page of a lesson that now has an error goes too, as it may hold what the new one would not.
    files = dict(site_files(course, names, exported)) if exported else {}
    if runtime and starter and exported:
        if not starter.lesson:
            raise LessonError(starter.diagnostics)
        files |= playground_files(runtime, course, exported, starter.lesson)
    write_folder(folder, files)
    if exported:
        print(tr("wrote {lessons}; open {file}", lessons=lesson_count(len(exported)), file=destination / FRONT))
    if left_out := len(names) - len(exported):
        complain(Message("{lessons} left out, for the errors above", lessons=lesson_count(left_out)))
    return not left_out
