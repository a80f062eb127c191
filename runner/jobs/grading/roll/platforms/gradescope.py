"""Gradescope: a folder for each submission, and `submission_metadata.yml` beside them, which says whose each is."""

from collections import defaultdict
from collections.abc import Iterator

import yaml

from runner.jobs.grading.roll.archives import HandedFile
from runner.jobs.grading.roll.platforms.uploads import Upload


def read(files: list[HandedFile]) -> Iterator[Upload]:
    records = [file for file in files if file.parts[-1] == "submission_metadata.yml"]
    depth = min((len(file.parts) for file in records), default=0) - 1
    contents = defaultdict[tuple[str, ...], list[HandedFile]](list)
    for file in files:
        contents[file.parts[: depth + 1]].append(file)
    for record in (file for file in records if len(file.parts) == depth + 1):
        for submission, name, id in _submitters(record):
            for file in contents[*record.parts[:-1], submission]:
                parts = file.parts[depth + 1 :] or file.parts[depth:]
                yield Upload(name, id, file, depth, () if parts == ("metadata.yml",) else parts)
            yield Upload(name, id, record, depth, ())


def _submitters(record: HandedFile) -> list[tuple[str, str, str]]:
    """Each member of a group is a student. A submission that is matched to nobody goes by its own name."""
    try:
        return [
            (submission, str(each.get(":name") or submission), str(each.get(":sid") or each.get(":email") or ""))
            for submission, entry in yaml.load(record.read(), yaml.CBaseLoader).items()
            for each in entry[":submitters"] or [{}]
        ]
    except (yaml.YAMLError, AttributeError, KeyError, TypeError):  # It is not Gradescope's, so students are guessed.
        return []
