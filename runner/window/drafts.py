"""Text that is typed and not yet saved. It outlives the window, and neither it nor the disk wins unasked."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from runner.output import write_file
from runner.source.diagnostic import LessonError
from runner.source.files import read_source
from runner.window.preferences import recall, remember


class Draft(NamedTuple):
    text: str
    base: str | None  # what the file held when it was begun


def on_disk(path: Path) -> str | None:
    with suppress(LessonError):
        return read_source(path).text
    return None


class Drafts:
    """Those of one lesson and its shaders."""

    def __init__(self, lesson: Path) -> None:
        self._lesson = lesson
        self._all = {lesson.parent / name: Draft(*each) for name, each in (recall("drafts", lesson) or {}).items()}
        self.is_safe = True  # They would survive closing.

    @property
    def texts(self) -> dict[Path, str]:
        return {path: draft.text for path, draft in self._all.items()}

    def text_of(self, path: Path) -> str | None:
        return self._all[path].text if path in self._all else on_disk(path)

    def put(self, path: Path, text: str, base: str | None) -> None:
        self._all[path] = Draft(text, self._all[path].base if path in self._all else base)
        if text == on_disk(path):
            del self._all[path]

    def conflicts(self) -> list[Path]:
        """Files that have changed on disk since."""
        return [path for path, draft in self._all.items() if on_disk(path) not in draft]

    def keep_mine(self, path: Path) -> None:
        self._all[path] = self._all[path]._replace(base=on_disk(path))

    def drop(self, path: Path) -> None:
        self._all.pop(path, None)
        self.store()

    def save(self) -> None:
        """All but the conflicts. A file keeps the line ends that it had."""
        for path in self._all.keys() - self.conflicts():
            text = self._all[path].text
            is_crlf = path.is_file() and b"\r\n" in path.read_bytes()
            write_file(path, (text.replace("\n", "\r\n") if is_crlf else text).encode())
            self.drop(path)

    def store(self) -> None:
        named = {
            str(path.relative_to(self._lesson.parent) if path.is_relative_to(self._lesson.parent) else path): draft
            for path, draft in self._all.items()
        }
        self.is_safe = remember("drafts", named or None, self._lesson)
