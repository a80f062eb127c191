"""Whose each handed-in file is. A student is a folder, a zip, or a name around an exercise's."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from runner.grading import names
from runner.grading.archives import Handed, is_zip
from runner.grading.homework import Homework


class Student(NamedTuple):
    name: str
    depth: int  # at which the files of other students lie beside theirs
    files: list[Handed]


Files = dict[str, list[Handed]]
_NAMELESS = ""  # The student whose files carry only an exercise's name. They are called after the folder.


def students_in(homework: Homework, files: list[Handed], title: str, depth: int = 0) -> Iterator[Student]:
    """Of a folder that is called `title`, and lies at `depth`."""
    folders, owned = _split(homework, files, depth)
    groups = _groups(homework, folders, depth, has_loose_work=bool(owned))
    is_one_students = homework.has_lesson(owned.get(_NAMELESS, []))
    for name, own in folders.items():
        if name in groups:
            yield from groups[name]
        elif is_one_students and not homework.has_lesson(own):  # Their shaders, say.
            owned[_NAMELESS] += own
        elif not names.is_solutions(name) and not all(map(homework.is_the_teachers, own)):
            student = homework.student_in(name) if is_zip(name) else names.student_of_folder(name)
            owned[student if student or is_one_students else name] += own
    by_spelling: dict[str, Student] = {}
    for name, own in owned.items():
        if name != _NAMELESS or homework.has_lesson(own):
            first = Student(name or names.student_of_folder(title), depth, [])
            by_spelling.setdefault(name.casefold(), first).files.extend(own)
    yield from by_spelling.values()


def _split(homework: Homework, files: list[Handed], depth: int) -> tuple[Files, Files]:
    """The files of each subfolder; and the work that lies loose, by the student whom it names."""
    folders, loose = defaultdict[str, list[Handed]](list), defaultdict[str, list[Handed]](list)
    for file in files:
        name = file.parts[depth]
        if len(file.parts) > depth + 1:
            folders[name].append(file)
        elif homework.is_lesson(file) or (_is_named_as_work(homework, name) and not homework.why_not_work(file)):
            loose[homework.student_in(name)].append(file)
    return folders, loose


def _is_named_as_work(homework: Homework, name: str) -> bool:
    return bool(homework.answered_by(name) or names.MOODLE.search(name))


def _groups(homework: Homework, folders: Files, depth: int, has_loose_work: bool) -> dict[str, list[Student]]:
    """The subfolders that are a class or a section, and not one student who kept several versions."""
    inner = {
        name: list(students_in(homework, own, name, depth + 1))
        for name, own in folders.items()
        if not names.MOODLE.search(name)
    }
    answering = {name: sum(homework.has_lesson(each.files) for each in students) for name, students in inner.items()}
    paths_within = ("/".join(file.parts[depth + 1 :]) for own in folders.values() for file in own)
    wraps_moodles = len(folders) == 1 and any(map(names.MOODLE.search, paths_within))
    are_sections = len(inner) == len(folders) and all(count > 1 for count in answering.values())
    if not has_loose_work and (wraps_moodles or are_sections):
        return inner
    return {name: each for name, each in inner.items() if answering[name] > 2 and _most_answers(homework, each) > 2}


def _most_answers(homework: Homework, students: list[Student]) -> int:
    """How many of them answer one and the same exercise. Files that name none count as answering the same."""
    answers = Counter[str]()
    for student in students:
        lessons = filter(homework.is_lesson, student.files)
        answers.update({each for file in lessons for each in homework.answered_by(file.parts[-1]) or [""]})
    return max(answers.values(), default=0)
