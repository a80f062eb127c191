"""Canvas: `student_LATE_ID_FILEID_name`, or `student_ID_text.html`. Anonymous grading has `anon_ID` and no student.

The format is that of lib/content_zipper.rb. A download holds only each student's latest attempt.
"""

import re
from collections import defaultdict

from runner.jobs.grading.roll.archives import HandedFile, is_zip
from runner.jobs.grading.roll.names import is_junk, without_copy_mark
from runner.jobs.grading.roll.platforms.uploads import Upload, named_like
from runner.jobs.grading.solutions import is_solutions_folder

# A group's name may end in a digit, as `team_3` does. An id of one digit is rarer.
_NAME = re.compile(
    r"(?:(?P<student>[^\sA-Z]*?(?:_\d(?=_\d{3,}_\d+_))?)_|(?=(?:LATE_)?anon_))(?:LATE_|late_)?(?P<id>\d+|anon_[^\W_]+)"
    r"_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$))(?P<name>.+)"
)


def read(files: list[HandedFile]) -> list[Upload]:
    found = [(int(match["upload"] or 0), upload) for match, upload in named_like(_NAME, files) if _is_a_file(upload)]
    if not _is_a_download(found, files):
        return []
    # Canvas adds `-1` to a name that a student has used before. Only among such versions does the later one win.
    versions = defaultdict[tuple[str, str], set[int]](set)
    for number, upload in found:
        versions[upload.id, without_copy_mark(upload.parts[0])].add(number)
    return [
        upload._replace(when=(number - max(versions[upload.id, without_copy_mark(upload.parts[0])]),))
        for number, upload in found
    ]


def _is_a_file(upload: Upload) -> bool:
    """Whether the name is that of a file or a zip, since Canvas never names a folder so."""
    return upload.depth > 0 and (len(upload.parts) == 1 or is_zip(upload.parts[0]))


def _may_be_work(file: HandedFile) -> bool:
    return not is_junk(file.parts[-1]) and not any(map(is_solutions_folder, file.parts))


def _is_a_download(found: list[tuple[int, Upload]], files: list[HandedFile]) -> bool:
    """People too put two numbers in a name, as in `lab_1_2024001_shine.yaml`, but not as Canvas does."""
    numbered = {upload.file.parts[: upload.depth + 1]: (number, upload) for number, upload in found if number}
    are_distinct = len({(upload.id, number) for number, upload in numbered.values()}) == len(numbered)
    names = [upload.parts for _, upload in found]
    is_one_name_for_all = len({upload.id for _, upload in found}) == 1 and len(set(names)) < len(names)
    is_most = 2 * len(found) > sum(map(_may_be_work, files))
    return are_distinct and is_most and not is_one_name_for_all
