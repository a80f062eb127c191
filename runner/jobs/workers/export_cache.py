"""Keeps each exported lesson for the next export of its course.

It lies in the user's own cache and never in the site, since it names the teacher's files and pictures solutions.
Only the worker's part is kept: what a page says of its neighbours, and its language, are put in afresh each time.
"""

import hashlib
import os
import pickle
import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from runner.jobs.machine.cache import cache_folder
from runner.jobs.validation.glslang import PROGRAM
from runner.jobs.validation.results import Export, Options
from runner.jobs.workers.supervisor import Supervisor
from runner.source import bundled
from runner.source.diagnostic import UsageError
from runner.source.footprint import state_of
from runner.source.output import write_file

_PACKAGE = Path(__file__).parents[2]
_KEPT_SECONDS = 30 * 24 * 3600


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def _toolchain() -> str:
    """Changes with our own code and shaders, with any library's version, and with the tools that are used."""
    own = [*_PACKAGE.rglob("*.*"), *bundled.SHADERS.glob("*.*")]
    files = sorted(file for file in own if file.suffix != ".pyc" and not file.is_relative_to(bundled.LESSONS))
    libraries = sorted(each.name for folder in sys.path for each in Path(folder).glob("*.dist-info"))
    tools = sys.version, shutil.which(PROGRAM), os.environ.get("LESSON_RUN_BACKEND")
    return _digest(list(map(state_of, files)), libraries, tools)


class ExportCache:
    """It serves one export. A cache that is damaged, or cannot be written, only makes that slower."""

    def __init__(self, options: Options) -> None:
        self._folder, self._options = cache_folder() / "exports", options
        self._toolchain, self._state_of = _toolchain().encode(), cache(state_of)

    def export(self, supervisor: Supervisor, lesson: Path) -> Export:
        file = self._folder / _digest(Path.cwd(), lesson, self._options)
        if earlier := self._recall(file):
            return earlier
        result = supervisor.export(lesson, is_for_site=True)
        if result.lesson:  # An error may be the machine's, so a lesson that failed is always tried again.
            with suppress(OSError, UsageError):
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                write_file(file, self._toolchain + pickle.dumps(result))
        return result

    def _recall(self, file: Path) -> Export | None:
        with suppress(Exception), file.open("rb") as stream:  # A damaged pickle can raise anything.
            if stream.read(len(self._toolchain)) == self._toolchain:
                earlier: Export = pickle.load(stream)
                if all(self._state_of(path) == state for path, state in earlier.footprint.items()):
                    return earlier
        return None

    def forget_old(self) -> None:
        for file in self._folder.glob("*"):
            with suppress(OSError):
                if file.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    file.unlink()
