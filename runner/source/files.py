"""Opening the files that a lesson names, with a fault at the place that named them."""

import copy
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from runner.source import bundled
from runner.source.diagnostic import LessonError, fault
from runner.source.footprint import note
from runner.source.hints import did_you_mean, look_alike
from runner.source.messages import Message, cause_of
from runner.source.nodes import Scalar
from runner.source.place import Place, Source, start_of
from runner.source.settings import Settings


@contextmanager
def reading(path: Path, place: Place) -> Iterator[None]:
    note(path)
    try:
        yield
    except OSError as error:
        message = Message('cannot read "{name}": {cause}', name=path.name, cause=cause_of(error))
        raise fault("unreadable-file", place, message) from None


def read_bytes(path: Path, place: Place) -> bytes:
    with reading(path, place):
        return path.read_bytes()


def read_source(path: Path, place: Place | None = None) -> Source:
    with reading(path, place or start_of(path)):
        try:
            return Source(path, path.read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            message = Message("this file is not UTF-8 text")
            hint = Message("save it again as UTF-8 (it may now be GBK, UTF-16 or another encoding)")
            raise fault("unreadable-file", Place(Source(path, ""), line), message, hint) from None


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the path lies in the folder, once links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _outside(name: str, place: Place) -> LessonError:
    message = Message('"{name}" is outside the folder that was handed in', name=name)
    return fault("forbidden-file", place, message, Message("hand in every file that the lesson uses"))


class Folder:
    """Finds files beside a lesson, and remembers where it looked so that those places can be watched."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sought: dict[Path, None] = {}
        self._settings, self._home = Settings(), path

    def under(self, settings: Settings) -> "Folder":
        other = copy.copy(self)
        other._settings = settings
        return other

    def read(self, path: Path, place: Place | None = None) -> Source:
        """The file's text, or the draft that is being typed in its place."""
        if not self.may_read(path):
            raise _outside(path.name, place or start_of(path))
        draft = self._settings.drafts.get(path)
        return read_source(path, place) if draft is None else Source(path, draft)

    def may_read(self, path: Path) -> bool:
        allowed = self._settings.confined_to
        shared = self._settings.shared[1] if self._settings.shared else ()
        return not allowed or any(is_inside(path, each) for each in (*allowed, *shared, bundled.SHADERS))

    def _stand_ins(self, path: Path) -> list[Path]:
        """Gives the exercise's own copy of a file that was not handed in, if the exercise shares one."""
        folder, files = self._settings.shared or (self._home, ())
        twin = os.path.normpath(folder / os.path.relpath(path, self._home)) if files else ""
        return [file for file in files if os.path.normpath(file) == twin]

    def at(self, path: Path) -> "Folder":
        """Another folder, whose searches are remembered here."""
        other = copy.copy(self)
        other.path = path
        return other

    def beside(self, file: Path) -> "Folder":
        """The folder of a file that was found. For a stand-in it is where the file would have been handed in."""
        folder, files = self._settings.shared or (self._home, ())
        is_shared = os.path.normpath(file) in map(os.path.normpath, files)
        if is_shared and not is_inside(file, self._home) and not is_inside(file, bundled.SHADERS):
            file = self._home / os.path.relpath(file, folder)
        return self.at(file.parent)

    def resolve(self, name: Scalar) -> Path:
        if "\0" in name.text:
            message = Message("a file's name cannot have a NUL character")
            hint = Message('in double quotes "\\0" is one: use "/" in paths')
            raise fault("unreadable-file", name.place, message, hint)
        spelling = name.text.replace("\\", "/")
        if "://" in spelling or spelling.startswith("//"):
            message = Message("a lesson cannot use the network")
            raise fault("forbidden-file", name.place, message, Message("save the file beside the lesson"))
        path = note(self.path / spelling)
        self.sought[path] = None
        return path

    def find(self, name: Scalar, also_in: Sequence[Path] = ()) -> Path:
        path = self.resolve(name)
        candidates: list[Path] = []
        for each in [path, *(folder / name.text.replace("\\", "/") for folder in also_in)]:
            candidates += map(note, filter(self.may_read, [each, *self._stand_ins(each)]))
            if found := next(filter(os.path.isfile, candidates), None):
                self.sought[found] = None
                return found
            self.sought.update({} if each.is_relative_to(bundled.SHADERS) else {each: None})
        if not self.may_read(path):
            raise _outside(name.text, name.place)
        if os.path.isdir(path):
            message = Message('"{name}" is a folder, not a file', name=name.text)
            raise fault("missing-file", name.place, message, Message("add the file's name"))
        folders = filter(os.path.isdir, {candidate.parent for candidate in candidates})
        neighbours = [file.name for folder in folders for file in filter(self.may_read, folder.glob("*"))]
        advice = look_alike(name.text) or Message('paths start from the lesson\'s folder, "{path}"', path=self.path)
        message = Message('there is no file "{name}"', name=name.text)
        raise fault("missing-file", name.place, message, did_you_mean(path.name, neighbours, advice))
