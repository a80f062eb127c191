"""What a handed-in file's name says: which exercise it answers, and whose it is."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

_LESSON_ENDING = re.compile(r"(?i)\s*\.ya?ml(\s*(\(\d+\))?\.ya?ml)*(\s*\(\d+\))?(\.txt)?\s*$")
_COPY_MARK = re.compile(r"(?i)\s*\(\d+\)|\s*-?\s*(副本|\bcopy\b)")
_SEPARATORS = " -_.+"
_SYSTEM_NAMES = ("__macosx", "thumbs.db", "desktop.ini", "node_modules", "site-packages")


def _half_width(name: str) -> str:
    """Turns full-width letters, which a Chinese input method types, into ordinary ones."""
    return unicodedata.normalize("NFKC", name)


def is_lesson_name(name: str) -> bool:
    return bool(_LESSON_ENDING.search(_half_width(name)))


def is_junk(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEM_NAMES


def is_clutter(name: str) -> bool:
    """Whether it is junk that nobody need hear of, such as `.git`. A hidden lesson may be somebody's work."""
    return is_junk(name) and (name.startswith("._") or not is_lesson_name(name))


def is_from_a_handout(parts: tuple[str, ...]) -> bool:
    """Students hand a handout's folder in whole, and its targets and its list of lessons are no work of theirs."""
    return parts[-1] == "course.yaml" or (parts[-3:-2] == ("targets",) and parts[-1].endswith(".png"))


def _without_ending(name: str) -> str:
    return re.sub(_LESSON_ENDING if is_lesson_name(name) else r"\.\w+$", "", _half_width(name))


def stem_of(name: str) -> str:
    return _COPY_MARK.sub("", _without_ending(name))


@cache
def _pattern_for(wanted: str) -> re.Pattern[str]:
    """Finds the words of a name, whatever the punctuation between them.

    A word may touch a number and a number a word, but `hw1` is not in `hw12`, nor `fog` in `foggy`, nor `1-2` in `12`.
    """
    plain = _half_width(wanted)
    words = re.findall(r"\d+|[^\W\d_]+", plain) or [plain]
    before, after = (
        r"\d" if end.isdigit() else "[a-z]" if end.isascii() else r"[^\s\S]" for end in (words[0], words[-1])
    )
    joined = r"[\W_]*".join(re.escape(word) + r"(?!\d)" * word.isdigit() for word in words)
    opening, closing = re.escape(plain.partition(words[0])[0]), re.escape(plain.rpartition(words[-1])[2])
    return re.compile(f"(?i)(?:{opening})?(?<!{before}){joined}(?!{after})(?:{closing})?")


def _spans_in(name: str, others: Iterable[str]) -> dict[str, tuple[int, int]]:
    """Says where each of the other names stands in a file's name. One that lies within another does not count."""
    whole = _without_ending(name)
    unmarked = _COPY_MARK.sub(lambda mark: " " * len(mark[0]), whole)
    spans = {
        each: found.span()
        for each in others  # What looks like a copy's mark may belong to a name, as in `copy-a-texture`.
        if (found := _pattern_for(each).search(whole if copy_mark_of(each) else unmarked))
    }
    return {
        each: (start, end)
        for each, (start, end) in spans.items()
        if not any(other != (start, end) and other[0] <= start and end <= other[1] for other in spans.values())
    }


def named_in(name: str, others: Iterable[str]) -> list[str]:
    """Gives the exercises or students that a file's name carries."""
    return list(_spans_in(name, others))


def student_in(name: str, exercises: Iterable[str]) -> str:
    """Gives what is left of a file's name without the exercise's, which is taken for its student's. It may be empty."""
    whole, spans = _without_ending(name), sorted(_spans_in(name, exercises).values())
    cuts = [0, *(at for span in spans for at in span), len(whole)]
    pieces = (whole[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return "_".join(filter(None, (_COPY_MARK.sub("", each).strip(_SEPARATORS) for each in pieces)))


def without_copy_mark(name: str) -> str:
    """Removes what is added to a name that is taken: ` (1)` by browsers, and `-1` by Canvas."""
    return re.sub(r"-\d+(?=\.\w+$)", "", _COPY_MARK.sub("", _half_width(name)))


@cache
def copy_mark_of(name: str) -> str:
    return "".join(found[0].strip() for found in _COPY_MARK.finditer(_half_width(name)))


def spellings_of(name: str, student: str) -> set[str]:
    """Gives, in lower case, the names by which a lesson may know a file that was handed in under this one."""
    gap, theirs = f"[{re.escape(_SEPARATORS)}]+", re.escape(student)
    anonymous = re.sub(rf"(?i)^{theirs}{gap}|{gap}{theirs}(?=\.\w+$)", "", without_copy_mark(name))
    return {each.lower() for each in (name, _COPY_MARK.sub("", name), without_copy_mark(name), anonymous) if each}
