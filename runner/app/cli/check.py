"""`--check`: grades, as a table, a spreadsheet or JSON."""

import json
import sys
from argparse import Namespace
from functools import cache
from pathlib import Path

from runner.app.cli.lessons import existing, settings_of
from runner.app.cli.terminal import complain, progress, show_diagnostics, show_table
from runner.assets.images.writing import save_beside_others
from runner.compile.load import load
from runner.jobs.grading.gradebooks import read_gradebook
from runner.jobs.grading.gradebooks.filling import fill
from runner.jobs.grading.gradebooks.gradebook import Gradebook
from runner.jobs.grading.reports.feedback import file_name, write_feedback
from runner.jobs.grading.reports.sheet import Marked, as_csv
from runner.jobs.grading.results import Grade
from runner.jobs.grading.roll.class_work import take_roll
from runner.jobs.grading.roll.own_work import needs_against, own_roll
from runner.jobs.grading.roll.records import PassedOver, Student, Submission
from runner.jobs.validation.results import Options
from runner.jobs.workers.classroom import grade_all
from runner.source.diagnostic import UsageError, fault
from runner.source.language import tr, translated
from runner.source.messages import Message, clauses, lines, plural
from runner.source.output import check_folder, scratch_folder, unused_path, write_file
from runner.source.place import start_of

_STATUSES = {
    "solved": Message("solved"),
    "unsolved": Message("unsolved"),
    "unchecked": Message("unchecked"),
    "broken": Message("broken"),
    "missing": Message("missing"),
}


class _Marks:
    """Collects the grades, and writes their pictures as they come. If that fails, the marks still count."""

    def __init__(self, out: Path | None) -> None:
        self.all: list[Marked] = []
        self.out = out
        self.trouble: UsageError | None = None
        self.worth_of = cache(lambda exercise: sum(part.points for part in load(exercise).parts))

    def add(self, submission: Submission, grade: Grade) -> None:
        pictures = {}
        for part in (part for part in grade.parts if part.pictures and self.out):
            stem = "-".join(map(file_name, filter(None, [submission.student, submission.exercise, part.name])))
            try:
                named = dict(zip(("actual", "target", "difference"), part.pictures, strict=True))
                pictures[part.name] = save_beside_others(named, self.out or Path(), stem)
            except UsageError as error:
                self.trouble = error
        out_of = (
            self.worth_of(submission.against) if submission.against else sum(part.out_of for part in grade.parts) or 1
        )
        light = grade._replace(parts=tuple(part._replace(pictures=()) for part in grade.parts))
        self.all.append(Marked(submission, light, out_of, pictures))

    def write_pages(self, passed_over: list[PassedOver]) -> Path | None:
        try:
            return write_feedback(self.all, passed_over, self.out) if self.out else None
        except UsageError as error:
            self.trouble = error
            return None


def check(options: Namespace) -> bool:
    if options.format == "csv" and not options.against:
        raise needs_against(Message("a spreadsheet of marks"))
    paths, marks = list(map(existing, options.paths)), _Marks(options.out)
    book = read_gradebook(options.gradebook, options.column) if options.gradebook else None
    if book:
        check_folder(options.out or book.table.path.parent)
    with scratch_folder() as scratch:
        roll = take_roll(paths, existing(options.against), scratch) if options.against else own_roll(paths, scratch)
        _say_what_was_guessed(roll.guessed)
        if not roll.submissions:
            _say_what_was_passed_over(roll.passed_over)
            hint = Message("get some with: lesson-run --new DIR --from exercises")
            raise fault("no-lesson", start_of(paths[0]), Message("there is no exercise here"), hint)
        grades = grade_all(
            roll.submissions, Options(settings_of(options, is_for_many=True), options.out), options.timeout
        )
        with progress(Message("Grading"), len(roll.submissions)) as advance:
            for submission, grade in zip(roll.submissions, grades, strict=True):
                marks.add(submission, grade)
                advance()
    page = marks.write_pages(roll.passed_over)
    solved = sum(each.grade.status == "solved" for each in marks.all)
    if options.format == "json":
        _print_json(marks.all, roll.passed_over, solved)
    elif options.format == "csv":
        sys.stdout.buffer.write(as_csv(marks.all, roll.passed_over))
        _say_what_was_passed_over(roll.passed_over)
    else:
        _print_table(marks.all, roll.passed_over, solved)
        if page:
            print(tr("see {file}", file=page))
    is_entered = not book or _fill_in(book, marks.all, sum(map(marks.worth_of, roll.exercises)), options.out)
    if not options.against:
        complain(Message('each file was judged by its own "exercise" key; to mark students, add --against'))
    if marks.trouble:
        raise marks.trouble
    return is_entered and solved == len(marks.all)


def _fill_in(book: Gradebook, marks: list[Marked], worth: float, out: Path | None) -> bool:
    """Writes a copy of the gradebook, and says whether every student's mark is in it."""
    filled, original = fill(book, marks, worth), book.table.path
    for note in filled.notes:
        complain(note)
    if not filled.rows_marked:
        raise UsageError(Message('no mark could be put in "{file}", for the reasons above', file=original))
    write_file(copy := unused_path(out or original.parent, f"{original.stem}-filled", ".csv"), filled.data)
    complain(
        plural(
            'wrote "{file}" with {count} mark, ready to upload',
            'wrote "{file}" with {count} marks, ready to upload',
            filled.rows_marked,
            file=copy,
        )
    )
    return filled.has_every_mark


def _say_what_was_guessed(students: list[Student]) -> None:
    for guess in dict.fromkeys(student.guess for student in students):
        named = [f'"{student.name}"' for student in students if student.guess == guess]
        listed = ", ".join(named[:3] + ["…"] * (len(named) > 3))
        students_named = plural("{count} student: {names}", "{count} students: {names}", len(named), names=listed)
        complain(lines(Message("no learning platform names this work, so this is a guess:"), guess, students_named))


def _say_what_was_passed_over(passed_over: list[PassedOver]) -> None:
    for each in passed_over:
        complain(Message('passed over "{file}": {reason}', file=each.shown, reason=each.reason))


def _print_json(marks: list[Marked], passed_over: list[PassedOver], solved: int) -> None:
    students = len({each.submission.student for each in marks})
    whole = {
        "ok": solved == len(marks),
        "summary": {"exercises": len(marks), "solved": solved, "students": students},
        "exercises": [each.as_json() for each in marks],
        "passed_over": [{"file": str(it.shown), "student": it.student, "reason": it.reason} for it in passed_over],
    }
    print(json.dumps(whole, indent=2))


def _print_table(marks: list[Marked], passed_over: list[PassedOver], solved: int) -> None:
    def row(each: Marked) -> list[str]:
        grade, failure = each.grade, each.grade.failure
        score = f"{grade.points:g}/{each.out_of:g}" if any(part.name for part in grade.parts) else ""
        pictures = [tr("see {file}", file=paths[-1]) for paths in each.pictures.values()][:1]
        whose = each.submission.student if grade.status == "missing" else ""  # No file's name tells it then.
        notes = [whose, score, grade.summary, grade.words(failure.advice) if failure else "", *pictures]
        return [_STATUSES[grade.status], str(each.submission.shown), clauses(notes)]

    show_diagnostics(dict.fromkeys(found for each in marks for found in each.grade.diagnostics), sys.stdout)
    show_table([*map(row, marks), *([tr("passed over"), str(it.shown), it.reason] for it in passed_over)])
    tally = plural(
        "{solved} of {count} exercise solved", "{solved} of {count} exercises solved", len(marks), solved=solved
    )
    print(translated(tally))
