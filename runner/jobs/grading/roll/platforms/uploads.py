"""What a platform's reader yields."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.names import is_junk


class Upload(NamedTuple):
    student: str
    id: str  # the platform's
    file: HandedFile
    depth: int  # of the name that the platform made
    parts: tuple[str, ...]  # its true name; none for the platform's own record of a student, such as a receipt
    when: tuple[int, ...] = ()  # A later one wins.


def named_like(pattern: re.Pattern[str], files: list[HandedFile]) -> Iterator[tuple[re.Match[str], Upload]]:
    """The files that have such a name, or lie in a folder or a zip that has. Its groups are student, id and name."""
    for file in files:
        for depth, step in enumerate(file.parts):
            if not is_junk(step) and (found := pattern.fullmatch(step)):
                parts = (*filter(None, [found["name"]]), *file.parts[depth + 1 :])
                yield found, Upload(found["student"] or "", found["id"] or "", file, depth, parts)
                break
