"""Takes the roll of the files, folders and zips that `--check` is given."""

from functools import cache, partial
from pathlib import Path

from runner.discovery import entry_for, lessons_in, without_solutions
from runner.grading import names
from runner.grading.answers import Answers, claims_among
from runner.grading.archives import Handed, Unpacker, ZipError, is_zip
from runner.grading.homework import Homework
from runner.grading.roll import PassedOver, Roll, Submission
from runner.grading.students import students_in
from runner.source.diagnostic import UsageError
from runner.source.files import is_inside


def take_roll(paths: list[Path], against: Path | None, scratch: Path) -> Roll:
    """Zips are unpacked into `scratch`."""
    roll, unpacker = Roll(), Unpacker(scratch)
    homework = Homework(against) if against else None
    for top in paths:
        if not (top.is_dir() or is_zip(top.name)):
            roll.submissions.append(_single(top, homework))
            continue
        try:
            files = unpacker.files_in(top)
        except ZipError as error:
            raise UsageError(f'cannot grade "{top}": {error}') from None
        if homework:
            _sort(top, files, homework, roll)
        else:
            _believe(top, files, roll)
    return roll


def _single(file: Path, homework: Homework | None) -> Submission:
    folder = file.resolve().parent.name
    if homework is None:
        return Submission(folder, names.stem_of(file.name), file, file)
    exercise, *others = homework.answered_by(file.name) or homework.exercises
    if others:
        raise UsageError(f'--against: no exercise in "{homework.path}" is named "{file.name}"')
    student = homework.student_in(file.name) or names.student_of_folder(folder)
    return Submission(student, exercise, file, file, homework.exercises[exercise], (file.parent,))


def _sort(top: Path, files: list[Handed], homework: Homework, roll: Roll) -> None:
    if homework.path.is_dir() and top.is_dir() and not is_inside(top, homework.path):
        files = [file for file in files if file.path.is_symlink() or not is_inside(file.path, homework.path)]
    work = [file for file in files if not names.is_junk(file.parts[0])]
    claims_at = cache(partial(claims_among, homework, work))
    taken, owned = {each.student.casefold() for each in roll.submissions}, set[Handed]()
    for student in students_in(homework, work, top.resolve().stem if is_zip(top.name) else top.resolve().name):
        name = student.name
        if name.casefold() in taken:  # A namesake in another section is told apart by where their work lies.
            name = "/".join([top.name, *student.files[0].parts[: student.depth + 1]])
        taken.add(student.name.casefold())
        owned.update(student.files)
        answers = Answers(homework, student._replace(name=name), top, claims_at(student.depth))
        roll.submissions += answers.submissions
        roll.passed_over += answers.passed_over()
    for file in (file for file in files if file not in owned):
        reason = file.trouble or homework.why_not_work(file) or "it is not a lesson, and names no exercise"
        roll.passed_over.append(PassedOver("", top.joinpath(*file.parts), reason))


def _believe(top: Path, files: list[Handed], roll: Roll) -> None:
    """With no exercise of the teacher's, each file says for itself whether it is one."""
    files = [file for file in files if not any(map(names.is_junk, file.parts))]
    entries = {
        file: entry_for(file.path) for file in files if not file.trouble and names.is_lesson_name(file.parts[-1])
    }
    kept = set(without_solutions(list(entries.values())))
    for file in files:
        shown, entry = top.joinpath(*file.parts), entries.get(file)
        student = names.student_of_folder(file.parts[0]) if len(file.parts) > 1 else top.resolve().stem
        if file.trouble:
            roll.passed_over.append(PassedOver(student, shown, file.trouble))
        elif entry in kept and entry and any(lessons_in(file.path)):
            if entry.is_exercise or not entry.is_readable:
                roll.submissions.append(Submission(student, names.stem_of(file.parts[-1]), shown, file.path))
            else:
                roll.passed_over.append(PassedOver(student, shown, 'it has no "exercise"; name yours with --against'))
