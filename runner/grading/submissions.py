"""Which files `--check` grades: whose each is, and what it answers. No student and no file is left unaccounted for."""

import glob
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from runner.discovery import entry_for, lessons_in, without_solutions
from runner.grading import names
from runner.grading.archives import Handed, Unpacker, ZipError, is_zip
from runner.source.diagnostic import UsageError
from runner.source.files import is_inside


class Submission(NamedTuple):
    student: str
    exercise: str
    shown: Path  # as the teacher knows it, perhaps within a zip
    path: Path | None  # None if there is nothing to grade
    against: Path | None = None
    may_read: tuple[Path, ...] = ()
    lack: str = "no such file"


class PassedOver(NamedTuple):
    student: str  # empty if it is nobody's
    shown: Path
    reason: str


@dataclass
class Roll:
    submissions: list[Submission] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)


def _is_junk(file: Handed) -> bool:
    systems = ("__macosx", "thumbs.db", "desktop.ini", "node_modules", "site-packages")
    return any(part.startswith(".") or part.lower() in systems for part in file.parts)


def take_roll(paths: list[Path], against: Path | None, scratch: Path) -> Roll:
    """Zips are unpacked into `scratch`."""
    roll, unpacker = Roll(), Unpacker(scratch)
    sorter = _Sorter(against, roll) if against else None
    for top in paths:
        if not (top.is_dir() or is_zip(top.name)):
            own = Submission(top.resolve().parent.name, names.stem_of(top.name), top, top)
            roll.submissions.append(sorter.named(top) if sorter else own)
            continue
        try:
            files = unpacker.files_in(top)
        except ZipError as error:
            raise UsageError(f'cannot grade "{top}": {error}') from None
        if sorter:
            sorter.sort(top, files)
        else:
            _believe(top, files, roll)
    return roll


def _believe(top: Path, files: list[Handed], roll: Roll) -> None:
    """With no exercise of the teacher's, each file says for itself whether it is one."""
    files = [file for file in files if not _is_junk(file)]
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


class _Sorter:
    def __init__(self, against: Path, roll: Roll) -> None:
        entries = [entry for entry in map(entry_for, lessons_in(against)) if entry.is_exercise]
        if not entries:
            raise UsageError(f'--against: there is no exercise in "{against}"; check it with --validate')
        self._against, self._roll, self._entries = against, roll, entries
        self._exercises = {entry.path.stem: entry.path for entry in entries}
        if len(self._exercises) < len(entries):
            twice = Counter(entry.path.stem for entry in entries).most_common(1)[0][0]
            raise UsageError(f'--against: two exercises are named "{twice}"; grade their folders one at a time')
        self._teachers = {path.resolve() for entry in entries for path in (entry.path, entry.solution) if path}
        self._solutions = {
            glob.escape(os.path.relpath(entry.solution, entry.path.parent)) for entry in entries if entry.solution
        }

    def _answered_by(self, name: str) -> list[str]:
        return names.exercises_in(name, self._exercises)

    def named(self, file: Path) -> Submission:
        matches = self._answered_by(file.name) or list(self._exercises)
        if len(matches) > 1:
            raise UsageError(f'--against: no exercise in "{self._against}" is named "{file.name}"')
        student = names.student_in(file.name, self._exercises) or names.student_of_folder(file.resolve().parent.name)
        return Submission(student, matches[0], file, file, self._exercises[matches[0]], (file.parent,))

    def _why_not_work(self, file: Handed) -> str:
        if _is_junk(file):
            return "it is hidden, or the system's"
        is_in_solutions = any(part.lower() in ("solution", "solutions") for part in file.parts[:-1])
        if is_in_solutions or any(map(PurePath(*file.parts).match, self._solutions)):
            return "it is a solution that was handed out"
        return "it is the teacher's own" if not file.path.is_symlink() and file.path.resolve() in self._teachers else ""

    def sort(self, top: Path, files: list[Handed]) -> None:
        if self._against.is_dir() and top.is_dir() and not is_inside(top, self._against):
            files = [file for file in files if file.path.is_symlink() or not is_inside(file.path, self._against)]
        work = [file for file in files if not _is_junk(file._replace(parts=file.parts[:1]))]
        students = list(self._students(work, 0, top.resolve().stem if is_zip(top.name) else top.resolve().name))
        taken = Counter(each.student.casefold() for each in self._roll.submissions)
        for student, depth, own in students:
            label = student if not taken[student.casefold()] else "/".join([top.name, *own[0].parts[: depth + 1]])
            taken[student.casefold()] += 1
            self._add_student(label, top, depth, own, work)
        owned = {file for _, _, own in students for file in own}
        for file in (file for file in files if file not in owned):
            reason = file.trouble or self._why_not_work(file) or "it is not a lesson, and names no exercise"
            self._roll.passed_over.append(PassedOver("", top.joinpath(*file.parts), reason))

    def _is_lesson(self, file: Handed) -> bool:
        name = file.parts[-1]
        is_named_so = names.is_lesson_name(name) or (name.lower().endswith(".txt") and bool(self._answered_by(name)))
        return is_named_so and name != "course.yaml" and not file.trouble and not self._why_not_work(file)

    def _students(self, files: list[Handed], depth: int, title: str) -> Iterator[tuple[str, int, list[Handed]]]:
        """Each with the depth at which the files of other students lie beside theirs."""
        folders = defaultdict[str, list[Handed]](list)
        found = defaultdict[str, list[Handed]](list)
        for file in files:
            name = file.parts[depth]
            if len(file.parts) > depth + 1:
                folders[name].append(file)
            elif self._is_lesson(file) or (
                not self._why_not_work(file) and (self._answered_by(name) or names.MOODLE.search(name))
            ):
                found[names.student_in(name, self._exercises)].append(file)
        is_one_students = any(map(self._is_lesson, found.get("", ())))
        inner = {
            name: list(self._students(own, depth + 1, name))
            for name, own in folders.items()
            if not names.MOODLE.search(name)
        }
        # A folder of several students' work is a class or a section, and not a student who kept several versions.
        groups = {name: sum(any(map(self._is_lesson, own)) for *_, own in students) for name, students in inner.items()}
        are_all_groups = not found and len(groups) == len(folders) and all(count > 1 for count in groups.values())
        for name, own in folders.items():
            is_wrapper = (
                len(folders) == 1
                and not found
                and any(names.MOODLE.search("/".join(file.parts[depth + 1 :])) for file in own)
            )
            if name in inner and (is_wrapper or are_all_groups or (groups[name] > 2 and self._has_rivals(inner[name]))):
                yield from inner[name]
            elif is_one_students and not any(map(self._is_lesson, own)):
                found[""] += own
            elif name.lower() not in ("solution", "solutions") and not all(
                file.path.resolve() in self._teachers for file in own
            ):
                student = names.student_in(name, self._exercises) if is_zip(name) else names.student_of_folder(name)
                found[student if student or is_one_students else name] += own
        spellings: dict[str, tuple[str, list[Handed]]] = {}
        for student, own in found.items():
            if student or any(map(self._is_lesson, own)):
                spellings.setdefault(student.casefold(), (student or names.student_of_folder(title), []))[1].extend(own)
        yield from ((student, depth, own) for student, own in spellings.values())

    def _has_rivals(self, students: list[tuple[str, int, list[Handed]]]) -> bool:
        """Whether at least three of them answer one exercise."""
        answered = (
            {each for file in own if self._is_lesson(file) for each in self._answered_by(file.parts[-1]) or [""]}
            for *_, own in students
        )
        return max(Counter(each for own in answered for each in own).values(), default=0) > 2

    def _may_read(self, file: Handed, depth: int, own: list[Handed], everyones: list[Handed]) -> tuple[Path, ...]:
        """Its student's folder or zip; or, where files lie side by side, those that are nobody else's."""
        if len(file.parts) > depth + 1:
            inside = next((at for at in range(len(file.parts) - 1, depth, -1) if is_zip(file.parts[at - 1])), depth + 1)
            return (file.path.parents[len(file.parts) - inside - 1],)
        beside = [each for each in everyones if len(each.parts) == depth + 1]
        spare = [each for each in beside if not names.is_lesson_name(each.parts[-1])]
        theirs = (each for each in (beside if spare else ()) if self._is_lesson(each) and each not in own)
        others = {names.student_in(each.parts[-1], self._exercises) for each in theirs}
        unclaimed = [each for each in spare if not any(name and name in each.parts[-1] for name in others)]
        return tuple(each.path for each in [*own, *unclaimed] if not each.path.is_symlink() and not each.trouble)

    def _add_student(self, student: str, top: Path, depth: int, own: list[Handed], everyones: list[Handed]) -> None:
        lessons = [file for file in own if self._is_lesson(file)]
        reasons = dict[Handed, str]()
        answers = {
            file: self._answered_by(file.parts[-1])
            or self._answered_by(f"{file.parts[-2]}.yaml" if len(file.parts) > depth + 2 else "")
            for file in lessons
        }
        if len(self._exercises) == 1 and not any(answers.values()):
            answers = {file: list(self._exercises) for file in lessons}
        home = top.joinpath(*own[0].parts[: depth + (len(own[0].parts) > depth + 1)])
        graded, texts = set[Handed](), b""
        for exercise, against in self._exercises.items():
            rivals = [file for file, matches in answers.items() if exercise in matches]
            submission = Submission(student, exercise, home / against.name, None, against)
            if len({_bytes_of(file) for file in rivals}) > 1 or any(len(answers[file]) > 1 for file in rivals):
                listed = " or ".join(f'"{PurePath(*file.parts[depth:][-2:]).as_posix()}"' for file in rivals)
                lack = (
                    f"it is unclear which is meant: {listed}"
                    if len(rivals) > 1
                    else f"{listed} could answer several exercises"
                )
                reasons |= dict.fromkeys(rivals, lack)
                submission = submission._replace(lack=lack)
            elif rivals:
                graded.add(file := rivals[0])
                reasons |= dict.fromkeys(rivals[1:], f'it is the same as "{file.parts[-1]}"')
                texts += _bytes_of(file)
                may_read = self._may_read(file, depth, own, everyones) or (Path(os.devnull),)
                submission = submission._replace(shown=top.joinpath(*file.parts), path=file.path, may_read=may_read)
            self._roll.submissions.append(submission)
        for file in (file for file in own if file not in graded):
            if file in answers or file.trouble or self._why_not_work(file) or os.fsencode(file.parts[-1]) not in texts:
                usual = (
                    "its name is no exercise's"
                    if file in answers
                    else "it is not a lesson or a zip, and no lesson uses it"
                )
                reason = reasons.get(file) or file.trouble or self._why_not_work(file) or usual
                self._roll.passed_over.append(PassedOver(student, top.joinpath(*file.parts), reason))


def _bytes_of(file: Handed) -> bytes:
    try:
        return file.path.read_bytes()
    except OSError:  # Grading says so.
        return b""
