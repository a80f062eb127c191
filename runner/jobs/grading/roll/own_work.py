"""Takes the roll of one learner's own files, each of which says for itself what solves it."""

from contextlib import suppress
from pathlib import Path

from runner.jobs.courses.discovery import Entry, entry_for, lessons_in, without_solutions
from runner.jobs.grading.roll import names
from runner.jobs.grading.roll.archives import HandedFile, Unpacker, ZipError, is_zip
from runner.jobs.grading.roll.gathering import Gathered
from runner.jobs.grading.roll.platforms import read_download
from runner.jobs.grading.roll.records import PassedOver, Roll, Student, Submission
from runner.source.diagnostic import UsageError
from runner.source.messages import Message, lines


def needs_against(subject: Message) -> UsageError:
    reason = Message(
        "{subject} needs --against, as a student can edit what their own file is marked by", subject=subject
    )
    return UsageError(lines(reason, Message("add --against with your exercise, or its folder")))


def own_roll(paths: list[Path], scratch: Path) -> Roll:
    """Takes the roll of one learner's files, and refuses what looks like a class's work."""
    roll, seen = Roll(), dict[tuple[str, ...], Path]()
    named = [HandedFile((path.name,), path, path) for path in paths if not path.is_dir()]
    for top in dict.fromkeys(paths):
        is_folder = top.is_dir()
        learner = (top if is_folder else top.parent).resolve().name
        files = Unpacker(scratch).files_in(top) if is_folder else named
        if _is_a_platforms_download(files, learner):
            raise needs_against(Message("a learning platform's download"))
        if is_zip(top.name) and not is_folder:
            roll.submissions.append(_from_a_page(top, scratch / f"download-{len(roll.submissions)}"))
            continue
        for entry in _exercises_among(files, learner, roll) if is_folder else [entry_for(top)]:
            for first in [seen.setdefault(identity, entry.path) for identity in _identities(entry)]:
                if first.resolve() != entry.path.resolve():
                    twice = Message(
                        'more than one answer to an exercise ("{first}" and "{second}")', first=first, second=entry.path
                    )
                    raise needs_against(twice)
            roll.submissions.append(Submission(learner, names.stem_of(entry.path.name), entry.path, entry.path))
    return roll


def _is_a_platforms_download(files: list[HandedFile], title: str) -> bool:
    """Canvas's names are the only ones that a learner might hit on, so there it takes two students to tell."""
    students = read_download(files, title)[0]
    return len(students) > 1 or any(student.platform != "canvas" for student in students)


def _from_a_page(top: Path, folder: Path) -> Submission:
    """The one zip that is surely a learner's own is a page's download: one lesson, named as the zip is."""
    folder.mkdir()
    with suppress(ZipError):
        files = [file for file in Unpacker(folder).files_in(top) if not file.trouble]
        lessons = [file for file in files if names.is_lesson_name(file.parts[-1])]
        name, learner = names.stem_of(top.name), top.parent.resolve().name
        if [names.stem_of(file.parts[-1]) for file in lessons] == [name]:
            originals, _ = Gathered(Student(learner, "", top, files), files, lessons).copy_to(folder / "work")
            entry = entry_for(path := folder.joinpath("work", *lessons[0].parts))
            if not entry.solution and not entry.targets:
                return Submission(learner, name, lessons[0].shown, path, may_read=(folder,), originals=originals)
    raise needs_against(Message("a zip"))


def _identities(entry: Entry) -> list[tuple[str, ...]]:
    """Two answers to an exercise have one title, and share either a name, less their students', or their task."""
    answer, title = entry.solution or entry.targets, "" if entry.title == entry.path.stem else entry.title
    name = answer.stem if answer and names.named_in(entry.path.name, [answer.stem]) else entry.path.name
    by_task = [(title, entry.task, answer.name if answer else "")] if entry.task else []
    return [(title, names.stem_of(name).casefold()), *by_task]


def _exercises_among(files: list[HandedFile], learner: str, roll: Roll) -> list[Entry]:
    """Gives the exercises among the files, and notes in `roll` what it passes over."""
    entries = []
    for file in files:
        is_lesson = names.is_lesson_name(file.parts[-1])
        if is_lesson and file.path != file.shown:
            roll.passed_over.append(PassedOver(learner, file.shown, Message("it is in a zip, which needs --against")))
        elif file.trouble and not names.is_clutter(file.shown.name):
            roll.passed_over.append(PassedOver(learner, file.shown, file.trouble))
        elif is_lesson and not file.trouble and any(lessons_in(file.path)):
            entries.append(entry_for(file.path))
    kept = without_solutions(entries)
    for entry in (entry for entry in kept if entry.is_readable and not entry.is_exercise):
        roll.passed_over.append(
            PassedOver(learner, entry.path, Message('it has no "exercise"; name yours with --against'))
        )
    return [entry for entry in kept if entry.is_exercise or not entry.is_readable]
