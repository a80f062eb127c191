"""`--list` and `--schema`."""

import json
import os
from argparse import Namespace
from pathlib import Path

from runner.app.cli.lessons import existing
from runner.app.cli.terminal import show_table
from runner.jobs.courses.course import load_course
from runner.source import bundled, language
from runner.source.diagnostic import UsageError
from runner.source.display import printable
from runner.source.messages import Message


def list_lessons(options: Namespace) -> bool:
    folder = existing(options.paths[0]) if options.paths else bundled.LESSONS
    if not folder.is_dir():
        raise UsageError(Message('--list takes a folder, and "{folder}" is a file', folder=folder))
    course = load_course(folder)
    names = {entry: Path(os.path.relpath(entry.path, folder)).with_suffix("").as_posix() for entry in course.entries}
    width = max(map(len, names.values()))
    heading, words = course.wording(language.chosen())
    print(printable(heading))
    for title, entries in course.chapters.items():
        print(f"\n{printable(words(title))}")
        show_table([[f"  {names[entry]:{width}}", entry.title_in(language.chosen())] for entry in entries])
    return True


def schema(_options: Namespace) -> bool:
    from runner.jobs.schema import lesson_schema

    print(json.dumps(lesson_schema(), indent=2))
    return True
