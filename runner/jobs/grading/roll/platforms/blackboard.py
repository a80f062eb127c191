"""Blackboard: `TITLE_user_attempt_DATE_name`, and for each attempt a receipt, `TITLE_user_attempt_DATE.txt`."""

import re
from collections.abc import Iterator
from itertools import takewhile

from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.platforms.uploads import Upload, named_like

# The title and the user may both have underscores, so here they are one group. The word `attempt` is translated.
_NAME = re.compile(r"(?P<student>(?P<id>.+?_.+?))_[^\W\d_]+_(?P<when>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<name>.+))")
_USER = re.compile(r"\A.*\((.+)\)\s*$", re.MULTILINE)
_RENAMED = re.compile(r"(?m)^\s*Original filename: ([^/\\:\n]*\w)\s+Filename: (.*\S)")


def read(files: list[HandedFile]) -> Iterator[Upload]:
    found = list(named_like(_NAME, files))
    words = zip(*(upload.id.split("_")[:-1] for _, upload in found), strict=False)
    title_words = len(list(takewhile(lambda each: len(set(each)) == 1, words)))  # All attempts share the title.
    users, true_names = dict[str, str](), dict[str, str]()
    for receipt in (upload for _, upload in found if not upload.parts):
        text = receipt.file.read().decode(errors="replace")
        true_names |= {name: original for original, name in _RENAMED.findall(text)}
        if (user := _USER.match(text)) and receipt.id.endswith(f"_{user[1]}"):
            users[receipt.id] = user[1]
    for match, upload in found:
        name = users.get(upload.id) or upload.id.split("_", title_words or -1)[-1]
        own = tuple(true_names.get(match[0], given) for given in upload.parts[:1])
        when = tuple(map(int, match["when"].split("-")))
        yield upload._replace(student=name, id=name, parts=own + upload.parts[1:], when=when)
