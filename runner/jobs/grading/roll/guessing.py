"""Guesses whose each file is, where no platform says. A student is a folder, a zip, or a name around an exercise's."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from runner.jobs.grading.roll import names
from runner.jobs.grading.roll.archives import HandedFile, is_zip
from runner.jobs.grading.roll.homework import Homework
from runner.jobs.grading.roll.records import Student
from runner.jobs.grading.solutions import is_solutions_folder
from runner.source.messages import Message

Files = dict[str, list[HandedFile]]
_NAMELESS = ""  # This student's files carry only an exercise's name, so they are called after the folder.
_BY_FOLDER = Message("each folder or zip is a student")
_BY_NAME = Message("the rest of a file's name, around the exercise's, is a student")
_BY_COPY = Message("each file that carries no student's name is a student")


def guess_students(
    homework: Homework, files: list[HandedFile], title: str, depth: int = 0, is_whole_class: bool = True
) -> Iterator[Student]:
    """Yields the students of a folder that is called `title`, and lies `depth` folders below the top."""
    folders, loose, spare = _split(homework, files, depth)
    groups = _groups(homework, folders, depth, bool(loose), is_whole_class)
    nameless = loose.pop(_NAMELESS, [])
    are_copies = is_whole_class and max(_answers_in(homework, nameless).values(), default=0) > 1
    is_one_students = homework.has_lesson(nameless) and not are_copies
    if not homework.has_lesson(nameless):
        spare, nameless = spare + nameless, []

    def student(name: str, own: list[HandedFile], guess: Message, shared: list[HandedFile]) -> Student:
        as_given = [[file._replace(parts=file.parts[depth:]) for file in each] for each in (own, shared)]
        return Student(name, "", own[0].shown_folder(depth + 1), as_given[0], tuple(as_given[1]), guess)

    owned = defaultdict[str, list[HandedFile]](list)
    for name, own in folders.items():
        if name in groups:
            yield from groups[name]
        elif is_one_students and not homework.has_lesson(own):  # The folder may hold that student's shaders.
            nameless += own
        elif is_zip(name) and (homework.student_in(name) or is_one_students):
            (loose[homework.student_in(name)] if homework.student_in(name) else nameless).extend(own)
        elif not is_solutions_folder(name) and not all(map(homework.is_the_teachers, own)):
            owned[name] += own
    _join_spellings(homework, owned, loose)
    shared = _share_out(spare, owned)
    for name, own in owned.items():
        is_loose = len(own[0].parts) == depth + 1
        yield student(name, own, _BY_NAME if is_loose else _BY_FOLDER, shared if is_loose else [])
    if is_one_students:
        yield student(title, nameless + shared, _BY_FOLDER, [])
    for lesson in filter(homework.is_lesson, nameless if are_copies else []):
        mark = names.copy_mark_of(lesson.parts[-1])
        others = (file for file in nameless + shared if not homework.is_lesson(file))
        own = [lesson, *(file for file in others if names.copy_mark_of(file.parts[-1]) == mark)]
        yield student(lesson.parts[-1], own, _BY_COPY, [])


def _split(homework: Homework, files: list[HandedFile], depth: int) -> tuple[Files, Files, list[HandedFile]]:
    """Gives the files of each subfolder; the loose work, by the student whom it names; and the other loose files."""
    folders, loose, spare = defaultdict[str, list[HandedFile]](list), defaultdict[str, list[HandedFile]](list), []
    for file in files:
        name = file.parts[depth]
        if len(file.parts) > depth + 1:
            folders[name].append(file)
        elif homework.is_lesson(file) or (homework.answered_by(name) and not homework.why_not_work(file)):
            loose[homework.student_in(name)].append(file)
        elif not file.trouble and not homework.why_not_work(file):
            spare.append(file)
    return folders, loose, spare


def _join_spellings(homework: Homework, owned: Files, loose: Files) -> None:
    """`Ann_fog.yaml` joins `ann_shine.yaml`, but not `ann_fog.yaml`. Folders never join each other."""
    spellings = defaultdict[str, list[str]](list)
    for name in owned:
        spellings[name.casefold()].append(name)
    for name, own in loose.items():
        alike = spellings[name.casefold()]
        is_same = len(alike) == 1 and not _answers_in(homework, own) & _answers_in(homework, owned[alike[0]])
        if not is_same:
            alike.append(name)
        owned[alike[0] if is_same else name] += own


def _share_out(spare: list[HandedFile], owned: Files) -> list[HandedFile]:
    """Adds each file to the student whose name it carries, and gives those that carry none."""
    shared: list[HandedFile] = []
    for file in spare:
        carried = names.named_in(file.parts[-1], owned)
        for own in [owned[name] for name in carried] or [shared]:
            own.append(file)
    return shared


def _groups(
    homework: Homework, folders: Files, depth: int, has_loose_work: bool, is_whole_class: bool
) -> dict[str, list[Student]]:
    """Finds the subfolders that are a class or a section, and not one student who kept several versions."""
    is_wrapper = is_whole_class and len(folders) == 1 and not has_loose_work
    inner = {name: list(guess_students(homework, own, name, depth + 1, is_wrapper)) for name, own in folders.items()}
    answering = {name: sum(homework.has_lesson(each.files) for each in students) for name, students in inner.items()}
    if not has_loose_work and all(count > 1 for count in answering.values()):
        return inner
    return {name: each for name, each in inner.items() if answering[name] > 2 and _most_answers(homework, each) > 2}


def _answers_in(homework: Homework, files: list[HandedFile]) -> Counter[str]:
    """Counts the lessons that answer each exercise. Those that name none count as answering the same."""
    lessons = filter(homework.is_lesson, files)
    return Counter(each for file in lessons for each in homework.answered_by(file.parts[-1]) or [""])


def _most_answers(homework: Homework, students: list[Student]) -> int:
    """Gives the greatest number of these students who answer one and the same exercise."""
    answers = Counter(each for student in students for each in _answers_in(homework, student.files))
    return max(answers.values(), default=0)
