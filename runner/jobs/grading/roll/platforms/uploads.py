"""What a platform's reader yields."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.names import is_junk


class Upload(NamedTuple):
    student: str
    id: str  # This is the platform's id of the student.
    file: HandedFile
    depth: int  # The name that the platform made is at this position in the file's path.
    parts: tuple[str, ...]  # The student called it so. A receipt or other record of the platform's has no parts.
    when: tuple[int, ...] = ()  # It orders a student's attempts, of which the latest counts.


def named_like(pattern: re.Pattern[str], files: list[HandedFile]) -> Iterator[tuple[re.Match[str], Upload]]:
    """Yields the files with such a name, or in a folder or zip with one. The groups are student, id and name."""
    for file in files:
        for depth, step in enumerate(file.parts):
            if not is_junk(step) and (found := pattern.fullmatch(step)):
                parts = (*filter(None, [found["name"]]), *file.parts[depth + 1 :])
                yield found, Upload(found["student"] or "", found["id"] or "", file, depth, parts)
                break
