"""Puts a student's files in a folder of their own, as they lay on that student's computer.

Handing in adds prefixes and copy marks, and loses folders. Were a shader not found for that, the exercise's own would
be marked in its place.
"""

import posixpath
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from runner.jobs.grading.roll import names
from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.records import Student
from runner.source.messages import Message

_SEARCHED_BYTES = 1_000_000
Parts = tuple[str, ...]


class Gathered:
    def __init__(self, student: Student, files: list[HandedFile], lessons: list[HandedFile]) -> None:
        """`lessons` are those of the student's `files` that are graded."""
        self._placed = {
            file.parts: file for file in [*student.shared, *sorted(files, key=lambda each: each.when), *lessons]
        }
        self._by_spelling = defaultdict[str, list[HandedFile]](list)
        for file in (file for file in files if file not in lessons):
            for spelling in names.spellings_of(file.parts[-1], student.name):
                self._by_spelling[spelling].append(file)
        self._in_place = {self._placed.get(place) for each in lessons for place in self._named_by(each, each.parts)}
        self.used = set(lessons)
        self.replaced = set[HandedFile]()
        # For each lesson, these are the files that one name in it could equally mean.
        self.rivals = {lesson: self._place_files_of(lesson) for lesson in lessons}

    def _named_by(self, file: HandedFile, place: Parts) -> Iterator[Parts]:
        """Yields where a file at that place looks for those of its student's files that it mentions."""
        text = file.read(_SEARCHED_BYTES).decode(errors="replace")
        lowered = text.lower()
        for spelling in (spelling for spelling in self._by_spelling if spelling in lowered):
            for found in re.findall(rf"(?i)(?<![\w./\\-])(?:[\w.-]+[/\\]+)*{re.escape(spelling)}(?![\w-])", text):
                parts = PurePosixPath(posixpath.normpath(posixpath.join(*place[:-1], found.replace("\\", "/")))).parts
                if parts[0] != "..":
                    yield parts

    def _place_files_of(self, lesson: HandedFile) -> list[HandedFile]:
        """Places what it names, and what that names in turn. Stops at a name that several files could answer."""
        waiting, seen = [(lesson, lesson.parts)], set[Parts]()
        while waiting:
            file, at = waiting.pop()
            for place in sorted({*self._named_by(file, at)} - seen):
                seen.add(place)
                candidates = self._candidates(place, file)
                latest = [each for each in candidates if each.when == max(other.when for other in candidates)]
                meant = [each for each in latest if each.parts == place] or latest
                if len(meant) > 1 and len({each.read() for each in meant}) > 1:
                    return meant
                if meant:
                    self._placed[place] = meant[0]
                    self.used.add(meant[0])
                    self.replaced.update(set(candidates) - set(latest))
                    waiting.append((meant[0], place))
        return []

    def _candidates(self, place: Parts, asker: HandedFile) -> list[HandedFile]:
        """Gives the files that may be meant. A namesake in another folder of one upload, or in use, is another file."""

        def may_have_moved(file: HandedFile) -> bool:
            is_near = file.parts[:-1] in (place[:-1], asker.parts[:-1], ()) or file.when != asker.when
            is_spoken_for = file in self._in_place and place in self._placed
            return is_near and not is_spoken_for

        return [
            file for file in self._by_spelling.get(place[-1].lower(), []) if file.parts == place or may_have_moved(file)
        ]

    def copy_to(self, folder: Path) -> tuple[dict[Path, Path], dict[HandedFile, Message]]:
        """Gives each copy's original as the teacher knows it, and why any other could not be copied."""
        originals, troubles = {}, {}
        for parts, file in self._placed.items():
            path = folder.joinpath(*parts)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.path, path)
            except (OSError, ValueError) as error:
                troubles[file] = Message("it cannot be read: {cause}", cause=getattr(error, "strerror", None) or error)
            originals[path] = file.shown
        return originals, troubles
