"""What a handed-in file's name says: which exercise it answers, and whose it is."""

import re
import unicodedata
from collections.abc import Iterable

MOODLE = re.compile(r"_assignsubmission_(file|onlinetext)_?")
_CANVAS = re.compile(r"([a-z]+)(?:_LATE)?(_\d+)_\d+_")
_LESSON_ENDING = re.compile(r"(?i)(\s*(\(\d+\))?\.ya?ml)+(\s*\(\d+\))?(\.txt)?\s*$")
_COPY_MARK = re.compile(r"(?i)\s*\(\d+\)|\s*-?\s*(副本|\bcopy\b)")
_GAPS = " -_.+"
_SYSTEMS = ("__macosx", "thumbs.db", "desktop.ini", "node_modules", "site-packages")


def _plain(name: str) -> str:
    """Full-width letters become ordinary ones."""
    return unicodedata.normalize("NFKC", name)


def is_lesson_name(name: str) -> bool:
    return bool(_LESSON_ENDING.search(_plain(name)))


def is_junk(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEMS


def is_solutions(name: str) -> bool:
    return name.lower() in ("solution", "solutions")


def stem_of(name: str) -> str:
    plain = _plain(name)
    return _COPY_MARK.sub("", _LESSON_ENDING.sub("", plain) if is_lesson_name(name) else re.sub(r"\.\w+$", "", plain))


def _find(exercise: str, stem: str) -> re.Match[str] | None:
    """A name may touch a number and a number a name, but `hw1` is not in `hw12`, nor `fog` in `foggy`."""
    words = re.findall(r"\d+|[^\W\d_]+", _plain(exercise)) or [exercise]
    before, after = (
        r"\d" if end.isdigit() else "[a-z]" if end.isascii() else r"[^\s\S]" for end in (words[0], words[-1])
    )
    pattern = f"[{re.escape(_GAPS)}]*".join(map(re.escape, words))
    return re.search(f"(?i)(?<!{before}){pattern}(?!{after})", stem)


def exercises_in(name: str, exercises: Iterable[str]) -> list[str]:
    """Those that it could answer. One whose name lies within another's does not count."""
    stem = MOODLE.split(stem_of(name))[-1]
    spans = {each: found.span() for each in exercises if (found := _find(each, stem))}
    return [
        each
        for each, (start, end) in spans.items()
        if not any(other != (start, end) and other[0] <= start and end <= other[1] for other in spans.values())
    ]


def student_in(name: str, exercises: Iterable[str]) -> str:
    """Of a file that lies among other students'. It is empty if the name has only an exercise's."""
    if found := MOODLE.search(name):
        return name[: found.start()]
    if found := _CANVAS.match(name):
        return found[1] + found[2]
    stem = stem_of(name)
    for each in exercises_in(name, exercises):
        if found := _find(each, stem):
            stem = "_".join(filter(None, [stem[: found.start()].strip(_GAPS), stem[found.end() :].strip(_GAPS)]))
    return stem.strip(_GAPS)


def student_of_folder(name: str) -> str:
    return MOODLE.split(name)[0]
