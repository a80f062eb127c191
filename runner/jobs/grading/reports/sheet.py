"""A class's marks: by student, as a spreadsheet, and as JSON."""

import csv
import io
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from runner.jobs.grading.results import Grade, PartMark
from runner.jobs.grading.roll.records import PassedOver, Submission
from runner.source.display import printable
from runner.source.language import tr

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


class Marked(NamedTuple):
    submission: Submission
    grade: Grade  # Its pictures have been taken out, to save memory.
    out_of: float
    pictures: dict[str, list[Path]]  # These files were written for each part that failed.

    def as_json(self) -> dict[str, object]:
        grade = self.grade
        failure = grade.failure or PartMark("", 0, 0, False)
        return {
            "file": str(self.submission.shown),
            "status": grade.status,
            "detail": grade.detail,
            "step": failure.step,
            "wrong_share": failure.wrong_share,
            "pictures": [str(path) for paths in self.pictures.values() for path in paths],
            "diagnostics": list(map(asdict, grade.diagnostics)),
            "student": self.submission.student,
            "exercise": self.submission.exercise,
            "points": grade.points,
            "out_of": self.out_of,
            "advice": failure.advice,
            "parts": [
                {
                    "name": part.name,
                    "points": part.points,
                    "out_of": part.out_of,
                    "hidden": part.is_hidden,
                    "detail": part.detail,
                }
                for part in grade.parts
                if part.name
            ],
            "student_id": self.submission.student_id,
        }


def by_student(marks: list[Marked]) -> dict[str, list[Marked]]:
    students = defaultdict(list)
    for each in marks:
        students[each.submission.student].append(each)
    return students


def as_csv(marks: list[Marked], passed_over: list[PassedOver]) -> bytes:
    """Gives a row for each student, after the byte order mark that makes Excel read UTF-8."""

    def text(cell: str) -> str:
        plain = printable(cell).strip()
        return f"'{plain}" if plain.startswith(_STARTS_A_FORMULA) else plain

    exercises = list(dict.fromkeys(each.submission.exercise for each in marks))
    file = io.StringIO()
    writer, ignored = csv.writer(file), defaultdict[str, list[str]](list)
    for each in passed_over:
        ignored[each.student].append(tr('passed over "{file}": {reason}', file=each.shown.name, reason=each.reason))
    writer.writerow(["student", *map(text, exercises), "total", "notes", "student_id"])
    for student, own in by_student(marks).items():
        points = [
            max((it.grade.points for it in own if it.submission.exercise == name), default=0) for name in exercises
        ]
        notes = [f"{it.submission.exercise}: {it.grade.summary}" for it in own if it.grade.status != "solved"]
        writer.writerow(
            [
                text(student),
                *(f"{each:g}" for each in [*points, sum(points)]),
                text("; ".join(notes + ignored[student])),
                text(own[0].submission.student_id),
            ]
        )
    return file.getvalue().encode("utf-8-sig", errors="backslashreplace")
