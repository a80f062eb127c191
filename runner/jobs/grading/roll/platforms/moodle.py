"""Moodle: `STUDENT_ID_assignsubmission_PLUGIN`, as a folder or before each file's name.

The format is that of mod/assign/classes/downloader.php. The default group has no id.
"""

import re
from collections.abc import Iterator

from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.platforms.uploads import Upload, named_like

_NAME = re.compile(r"(?P<student>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z0-9]+(?:_(?P<name>.*))?")


def read(files: list[HandedFile]) -> Iterator[Upload]:
    return (upload for _, upload in named_like(_NAME, files))
