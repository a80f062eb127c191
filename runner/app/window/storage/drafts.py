"""Text that is typed and not yet saved. It outlives the window, and neither it nor the disk wins unasked.

Several windows may have a lesson open. Each stores its drafts in a new slot, and takes out only what it had itself.
"""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from runner.app.window.storage.own_copies import original_of, own_or_bundled
from runner.app.window.storage.preferences import recall_slots, remember_slots
from runner.app.window.storage.saving import save_text
from runner.source.diagnostic import LessonError
from runner.source.files import read_source


class Draft(NamedTuple):
    text: str
    base: str | None  # The file held this when the draft was begun.


Slot = dict[Path, Draft]


def on_disk(path: Path) -> str | None:
    with suppress(LessonError):
        return read_source(path).text
    return None


def is_edited(lesson: Path) -> bool:
    """It is a bundled lesson of which the learner has a copy, or it has unsaved text."""
    own = own_or_bundled(lesson)
    return own != lesson or bool(original_of(own) or recall_slots("drafts", own))


class Drafts:
    """The drafts of a lesson and its shaders. Each starts as the latest that any window has stored for its file."""

    def __init__(self, lesson: Path) -> None:
        self._lesson = lesson
        self._all = {path: draft for slot in self._slots().values() for path, draft in slot.items()}
        self._found = dict(self._all)
        self._taken = set(self.texts.items())  # This window has carried on from these, in the store.
        self.others: list[tuple[Path, Draft]] = []  # Other windows had stored these when this one last did.
        self.is_safe = True  # The drafts are stored, and would survive closing the window.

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
        """Lists the files that have changed on disk since their drafts were begun."""
        return [path for path, draft in self._all.items() if on_disk(path) not in draft]

    def keep_mine(self, path: Path) -> None:
        self._all[path] = self._all[path]._replace(base=on_disk(path))

    def drop(self, path: Path) -> None:
        self._all.pop(path, None)

    def swap_for(self, path: Path, other: Draft) -> None:
        """Takes up another window's draft. This window's own is stored, and becomes one of the others."""
        self.store()
        self._taken = {each for each in self._taken if each[0] != path} | {(path, other.text)}
        self._all[path] = other

    def discard_other(self, path: Path, other: Draft) -> None:
        self._taken.add((path, other.text))

    def abandon(self) -> None:
        """What could not be stored is given up. What was stored before stays."""
        self._all, self._taken = {}, set()

    def move(self, lesson: Path, places: dict[Path, Path]) -> None:
        """The lesson, or some of its files, have been copied to these places."""
        moved, self._all = {places.get(path, path): draft for path, draft in self._all.items()}, {}
        self.store()
        self._lesson, self._all, self._found = lesson, moved, {}

    def save(self) -> None:
        """Writes each draft to its file, unless that has changed on disk meanwhile."""
        try:
            for path in sorted(self._all.keys() - self.conflicts()):
                save_text(path, self._all[path].text)
        finally:
            self.store()

    def store(self) -> None:
        before = self._slots()
        for path, draft in list(self._all.items()):
            # One that was only found here has been carried on, or saved, by another window if it has left the store.
            is_outdated = draft is self._found.get(path) and all(slot.get(path) != draft for slot in before.values())
            if is_outdated or draft.text == on_disk(path):
                del self._all[path]

        def stays(path: Path, draft: Draft) -> bool:
            is_done_with = (path, draft.text) in self._taken or draft.text == on_disk(path)
            return draft == self._all.get(path) or not is_done_with

        after = {name: {path: it for path, it in slot.items() if stays(path, it)} for name, slot in before.items()}
        stored = dict.fromkeys(each for slot in after.values() for each in slot.items())
        after[f"{time.time_ns():020}"] = dict(self._all.items() - stored)
        changes = {name: self._named(slot) or None for name, slot in after.items() if slot != before.get(name, {})}
        self.is_safe = remember_slots("drafts", changes, self._lesson)
        self._taken = set(self.texts.items()) | (set() if self.is_safe else self._taken)
        self.others = [(path, draft) for path, draft in stored if draft.text != self.text_of(path)]

    def _slots(self) -> dict[str, Slot]:
        """Gives what every window has stored for this lesson, the oldest first."""
        return {
            name: {self._lesson.parent / file: Draft(*draft) for file, draft in slot.items()}
            for name, slot in sorted(recall_slots("drafts", self._lesson).items())
        }

    def _named(self, slot: Slot) -> dict[str, Draft]:
        home = self._lesson.parent
        return {str(path.relative_to(home) if path.is_relative_to(home) else path): it for path, it in slot.items()}
