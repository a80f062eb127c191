"""`--handout`: a folder for students."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from runner.cli.lessons import existing
from runner.cli.terminal import counted, progress, show_diagnostics
from runner.course import load_course
from runner.discovery import COURSE
from runner.hosts.export.folder import ExportFolder
from runner.language import tr
from runner.source.diagnostic import UsageError
from runner.validation.results import Options
from runner.validation.supervisor import Supervisor


def handout(options: Namespace) -> bool:
    """All or nothing, as a class should not get half of its homework."""
    subject, out = existing(options.paths[0]), options.handout
    home = subject if subject.is_dir() else subject.parent
    folder = ExportFolder(out)
    lessons = (
        list(dict.fromkeys(entry.path for entry in load_course(subject).entries)) if subject.is_dir() else [subject]
    )
    files = {out / COURSE: (home / COURSE).read_bytes()} if (subject / COURSE).is_file() else {}
    with Supervisor(Options(), options.timeout) as supervisor, progress("Drawing targets", len(lessons)) as advance:
        for lesson in lessons:
            show_diagnostics((outcome := supervisor.validate(lesson)).diagnostics, sys.stderr)
            if outcome.errors:
                return False
            files |= supervisor.hand_out(lesson, out / os.path.relpath(lesson, home))
            advance()
    named = {Path(os.path.relpath(path, out)).as_posix(): data for path, data in files.items()}
    if outside := next((name for name in named if name.startswith("../")), None):
        raise UsageError(
            f'"{outside}" lies outside the folder that is handed out; move it in, or hand out a folder above'
        )
    folder.write(named, removes_stale=True)
    print(tr(f"wrote {counted(len(lessons), 'lesson')}; students open it with: lesson-run {out}"))
    return True
