"""`--check`: grades, as a table or as JSON."""

import json
import sys
from argparse import Namespace

from runner.cli.lessons import existing, settings_of
from runner.cli.terminal import counted, progress, show_diagnostics, show_table
from runner.cli.validate import as_json
from runner.output import check_folder
from runner.source.diagnostic import fault
from runner.source.place import start_of
from runner.validation.results import Grade, Options
from runner.validation.submissions import find_submissions
from runner.validation.supervisor import Supervisor


def check(options: Namespace) -> bool:
    paths = list(map(existing, options.paths))
    submissions = find_submissions(paths, options.against and existing(options.against))
    if not submissions:
        raise fault(
            start_of(paths[0]), "there is no exercise here", "get some with: lesson-run --new DIR --from exercises"
        )
    if options.out:
        check_folder(options.out)
    grades, job = [], Options(settings_of(options, is_for_many=True), options.out)
    with (
        Supervisor(job, options.timeout) as supervisor,
        progress("Grading", len(submissions)) as advance,
    ):
        for file, against in submissions:
            grades.append(supervisor.grade(file, against) if file.exists() else Grade(file, "missing", "no such file"))
            advance()
    solved = sum(grade.status == "solved" for grade in grades)
    if options.format == "json":
        summary = {"exercises": len(grades), "solved": solved}
        print(
            json.dumps(
                {"ok": solved == len(grades), "summary": summary, "exercises": list(map(_as_json, grades))}, indent=2
            )
        )
    else:
        show_diagnostics(dict.fromkeys(each for grade in grades for each in grade.diagnostics), sys.stdout)
        show_table([[grade.status, str(grade.file), grade.detail + _where_pictures_are(grade)] for grade in grades])
        print(f"{solved} of {counted(len(grades), 'exercise')} solved")
    return solved == len(grades)


def _where_pictures_are(grade: Grade) -> str:
    return f"; see {grade.pictures[-1]}" if grade.pictures else ""


def _as_json(grade: Grade) -> dict[str, object]:
    paths = {"file": str(grade.file), "pictures": list(map(str, grade.pictures))}
    return {**vars(grade), **paths, "diagnostics": as_json(grade.diagnostics)}
