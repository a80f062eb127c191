"""The lesson that a command line names, and what it changes in it."""

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from runner.jobs.courses.discovery import locate
from runner.source import bundled
from runner.source.diagnostic import UsageError
from runner.source.hints import did_you_mean
from runner.source.messages import Message, plural
from runner.source.settings import Settings

if TYPE_CHECKING:
    from runner.jobs.courses.course import Course


def settings_of(options: Namespace, is_for_many: bool = False) -> Settings:
    return Settings(options.size, options.antialias, dict(options.set), is_for_many)


def existing(name: str) -> Path:
    path = locate(name)
    if not os.path.exists(path):
        beside = map(str, path.parent.glob("*.y*ml")) if os.path.isdir(path.parent) else ()
        hint = did_you_mean(name, [*beside, *bundled.lessons()], Message("--list shows the bundled ones"))
        raise UsageError(Message('there is no file, folder or bundled lesson "{name}"; {hint}', name=name, hint=hint))
    return path


def course_to_give_out(folder: Path, is_handout: bool, out: Path) -> "Course":
    """Gives the course without its answers or what an earlier run wrote in `out`, and prints what it leaves out."""
    from runner.app.cli.terminal import complain
    from runner.jobs.grading.solutions import without_answers

    course, left_out = without_answers(folder, is_handout, out)
    for reason in dict.fromkeys(left_out.values()):
        first, *others = [path for path, why in left_out.items() if why == reason]
        alone = Message('left out "{file}": {reason}', file=first, reason=reason)
        with_others = plural(
            'left out "{file}" and {count} other lesson: {reason}',
            'left out "{file}" and {count} other lessons: {reason}',
            len(others),
            file=first,
            reason=reason,
        )
        complain(with_others if others else alone)
    return course
