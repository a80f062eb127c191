"""The learner's own copies of bundled lessons. Each has a folder to itself, with its shaders and pictures."""

import itertools
import os
from pathlib import Path

from runner.app.window.storage.preferences import learners_folder
from runner.jobs.courses.copying import copy_of
from runner.source import bundled
from runner.source.diagnostic import UsageError
from runner.source.files import is_inside
from runner.source.messages import Message
from runner.source.output import write_new_files


def is_bundled(file: Path) -> bool:
    return is_inside(file, bundled.LESSONS) or is_inside(file, bundled.SHADERS)


def _place_for(lesson: Path) -> Path:
    top = bundled.LESSONS if is_inside(lesson, bundled.LESSONS) else bundled.SHADERS.parent  # A shader opens too.
    return learners_folder() / lesson.resolve().relative_to(top).with_suffix("") / lesson.name


def home_of(lesson: Path) -> Path:
    """Gives one path for a bundled lesson and for the learner's copy of it, whether or not that has been made."""
    return (_place_for(lesson) if is_inside(lesson, bundled.LESSONS) else lesson).resolve()


def own_or_bundled(lesson: Path) -> Path:
    return own if is_bundled(lesson) and (own := _place_for(lesson)).is_file() else lesson


def original_of(lesson: Path) -> Path | None:
    if not is_inside(lesson, learners_folder()):
        return None
    original = bundled.lessons().get(
        Path(os.path.relpath(lesson.resolve().parent, learners_folder().resolve())).as_posix()
    )
    return original if original and original.name == lesson.name else None


def make_copy(lesson: Path) -> Path:
    """Copies the lesson and its files, but leaves alone any that the learner has already."""
    files = copy_of(lesson, own := _place_for(lesson))
    write_new_files({path: data for path, data in files.items() if not os.path.lexists(path)})
    return own


def place_of_file(file: Path, lesson: Path, own: Path) -> Path:
    """Says where the lesson's copy, `own`, has this file. A bundled shader goes beside it."""
    return own.parent / file.relative_to(bundled.SHADERS if file.is_relative_to(bundled.SHADERS) else lesson.parent)


def put_aside(own: Path) -> Path:
    """Renames the copy's folder, so that the original shows again and nothing is lost."""
    names = (own.parent.with_name(f"{own.parent.name} (old {number})") for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    try:
        own.parent.rename(aside)
    except OSError as error:
        raise UsageError(Message('cannot write "{aside}": {strerror}', aside=aside, strerror=error.strerror)) from None
    return aside
