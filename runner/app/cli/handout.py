"""`--handout`: a folder for students."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from runner.app.cli.export import write_folder
from runner.app.cli.lessons import course_to_give_out, existing
from runner.app.cli.terminal import lesson_count, progress, say, show_diagnostics
from runner.assets.texts.rewriting import course_with
from runner.jobs.courses.copying import Files
from runner.jobs.courses.course import Course
from runner.jobs.courses.discovery import COURSE, entry_for, lessons_in
from runner.jobs.export.folder import ExportFolder
from runner.jobs.grading.solutions import Solutions
from runner.jobs.validation.results import Options
from runner.jobs.workers.supervisor import Supervisor
from runner.source.diagnostic import UsageError
from runner.source.files import read_source
from runner.source.language import tr
from runner.source.messages import Message


def handout(options: Namespace) -> bool:
    """Writes the whole handout or none of it, as a class should not get half of its homework."""
    subject, out = existing(options.paths[0]), options.handout
    home = subject if subject.is_dir() else subject.parent
    folder = ExportFolder(out)
    course = course_to_give_out(subject, True, out) if subject.is_dir() else None
    lessons = list(dict.fromkeys(entry.path for entry in course.entries)) if course else [subject]
    files = _course_file(course, out) if course else {}
    with (
        Supervisor(Options(), options.timeout) as supervisor,
        progress(Message("Drawing targets"), len(lessons)) as advance,
    ):
        for lesson in lessons:
            show_diagnostics((outcome := supervisor.validate(lesson)).diagnostics, sys.stderr)
            if outcome.errors:
                return False
            files |= supervisor.hand_out(lesson, out / os.path.relpath(lesson, home))
            advance()
    named = {Path(os.path.relpath(path, out)).as_posix(): data for path, data in sorted(files.items())}
    solutions = Solutions(map(entry_for, lessons_in(subject)), home)
    for name in named:
        if name.startswith("../"):
            raise UsageError(
                Message(
                    '"{name}" lies outside the folder that is handed out; move it in, or hand out a folder above',
                    name=name,
                )
            )
        if os.path.isfile(home / name) and solutions.holds(home / name):
            raise UsageError(
                Message('a lesson uses "{name}", which lies among solutions; if it is no answer, move it', name=name)
            )
    write_folder(folder, named)
    for name in named:
        say(tr("wrote {file}", file=out / name))
    print(
        tr(
            "wrote {lessons}; students open it with: lesson-run {folder}",
            lessons=lesson_count(len(lessons)),
            folder=out,
        )
    )
    return True


def _course_file(course: Course, out: Path) -> Files:
    """Gives a course.yaml that lists only what is handed out, or no file if it would list nothing."""
    chapters: dict[str, list[str]] = {}
    for title, entries in course.chapters.items():
        for entry in filter(course.listed.__contains__, entries):
            chapters.setdefault(title, []).append(Path(os.path.relpath(entry.path, course.folder)).as_posix())
    return {out / COURSE: course_with(read_source(course.folder / COURSE), chapters).encode()} if chapters else {}
