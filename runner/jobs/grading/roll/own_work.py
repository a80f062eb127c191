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
    roll, seen = Roll(), dict[tuple[str, str], Path]()
    for top in dict.fromkeys(paths):
        if is_zip(top.name) and not top.is_dir():
            roll.submissions.append(_from_a_page(top, scratch / f"download-{len(roll.submissions)}"))
            continue
        is_folder = top.is_dir()
        learner = (top if is_folder else top.parent).resolve().name
        files = Unpacker(scratch).files_in(top) if is_folder else []
        if len(read_download(files, learner)[0]) > 1:
            raise needs_against(Message("a learning platform's download"))
        for entry in _exercises_among(files, learner, roll) if is_folder else [entry_for(top)]:
            first = seen.setdefault(_identity(entry), entry.path)
            if first.resolve() != entry.path.resolve():
                raise needs_against(
                    Message(
                        'more than one answer to an exercise ("{first}" and "{second}")', first=first, second=entry.path
                    )
                )
            roll.submissions.append(Submission(learner, names.stem_of(entry.path.name), entry.path, entry.path))
    return roll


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


def _identity(entry: Entry) -> tuple[str, str]:
    """Two answers to an exercise have one name, less their students'. Namesakes with other titles are no such pair."""
    answer = entry.solution or entry.targets
    name = answer.stem if answer and names.named_in(entry.path.name, [answer.stem]) else entry.path.name
    return names.stem_of(name).casefold(), "" if entry.title == entry.path.stem else entry.title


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
