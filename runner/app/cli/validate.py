"""`--validate`, and its three formats."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from runner.app.cli.lessons import settings_of
from runner.app.cli.terminal import complain, lesson_count, progress, show_diagnostics
from runner.jobs.courses.discovery import DIAGRAMS, lessons_among, lessons_in, locate
from runner.jobs.validation.results import Options, Outcome
from runner.jobs.workers.pool import LESSONS_WORTH_A_WORKER, shared_out
from runner.jobs.workers.supervisor import Supervisor
from runner.source.diagnostic import Diagnostic
from runner.source.display import printable
from runner.source.files import is_yaml
from runner.source.language import tr
from runner.source.messages import Message, plural, series
from runner.source.output import check_folder
from runner.source.place import start_of

_STATUSES = ("passed", "failed", "skipped")


def as_annotation(diagnostic: Diagnostic) -> str:
    """Gives a GitHub workflow command, escaped so that no text of a lesson's can end it or start another."""

    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in f"%\r\n{special}" else printable(each) for each in text)

    text = "\n".join(filter(None, [diagnostic.message, diagnostic.hint]))
    where = f"file={escaped(Path(diagnostic.file).as_posix(), ':,')},line={diagnostic.line},col={diagnostic.column}"
    return f"::{diagnostic.severity.replace('note', 'notice')} {where}::{escaped(text)}"


def validate(options: Namespace) -> bool:
    if options.out:
        check_folder(options.out)
    files, empty_folders = (
        (_lessons_affected_by(options.paths), []) if options.changed else _lessons_named(options.paths)
    )
    results = _Results(options.format or "text")
    results.add(empty_folders)
    job = Options(
        settings_of(options, is_for_many=len(files) > 1),
        options.out,
        options.update_images,
        uses_browser=options.browser,
    )
    # Pictures that would have the same name are told apart by their order, so one worker writes them all.
    worth = len(files) + 1 if options.out or options.update_images else LESSONS_WORTH_A_WORKER
    with (
        shared_out(Supervisor.validate, files, job, options.timeout, worth) as outcomes,
        progress(Message("Validating"), len(files)) as advance,
    ):
        for outcome in outcomes:
            results.outcomes.append(outcome)
            results.add(outcome.diagnostics)
            advance()
    counts = results.counts()
    is_fine = not counts["errors"] and not (options.strict and counts["warnings"])
    if options.format == "json":
        listed = [Outcome(Path(found.file), (found,)) for found in empty_folders] + results.outcomes
        print(json.dumps({"ok": is_fine, "summary": counts, "lessons": list(map(_outcome_as_json, listed))}, indent=2))
    else:
        print(_in_words(counts))
    return is_fine


def _usual_folder() -> Path:
    return Path("lessons") if Path("lessons").is_dir() else Path()


def _pass_over(file: Path) -> None:
    complain(Message('passed over "{file}", which has none of a lesson\'s keys', file=file))


def _lessons_affected_by(names: list[str]) -> list[Path]:
    """Gives the changed lessons; or all, if another kind of file changed, as a shader or a diagram can break any."""
    changed = list(map(Path, names))
    are_lessons = all(is_yaml(file) and DIAGRAMS not in file.parts for file in changed)
    others = [] if changed and are_lessons else lessons_in(_usual_folder(), is_mixed=True)
    return list(dict.fromkeys([*lessons_among(changed, _pass_over, is_mixed=True), *others]))


def _lessons_named(names: list[str]) -> tuple[list[Path], list[Diagnostic]]:
    """Gives the lessons that the command line names, and a fault for each folder that has none."""
    paths = list(map(locate, names)) or [_usual_folder()]
    found = {path: list(lessons_in(path, _pass_over)) for path in paths}
    files = list(dict.fromkeys(file for each in found.values() for file in each))
    empty = [path for path, each in found.items() if not each and (path.is_dir() or not files)]
    hint = Message("lessons are .yaml files; hidden folders, scripts and course.yaml are passed over")
    return files, [
        Diagnostic.at("no-lesson", start_of(path), Message("there is no lesson here"), hint) for path in empty
    ]


class _Results:
    """Prints diagnostics as they come. A fault in a shared file comes once, and so does the lack of OpenGL."""

    def __init__(self, format: str) -> None:
        self.outcomes: list[Outcome] = []
        self._format, self._distinct = format, set[Diagnostic]()

    def add(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            identity = replace(diagnostic, file="", excerpt="") if diagnostic.name == "no-opengl" else diagnostic
            if identity in self._distinct:
                continue
            self._distinct.add(identity)
            if self._format == "github":
                print(as_annotation(diagnostic), flush=True)
            elif self._format == "text":
                show_diagnostics([diagnostic], sys.stdout)

    def counts(self) -> dict[str, int]:
        statuses = Counter[str](outcome.status for outcome in self.outcomes)
        severities = Counter(diagnostic.severity for diagnostic in self._distinct)
        counts = {"lessons": len(self.outcomes), **{status: statuses[status] for status in _STATUSES}}
        return {**counts, "errors": severities["error"], "warnings": severities["warning"]}


def _outcome_as_json(outcome: Outcome) -> dict[str, object]:
    return {"file": str(outcome.file), "status": outcome.status, "diagnostics": list(map(asdict, outcome.diagnostics))}


def _in_words(counts: dict[str, int]) -> str:
    statuses = {
        "passed": Message("{count} passed", count=counts["passed"]),
        "failed": Message("{count} failed", count=counts["failed"]),
        "skipped": Message("{count} skipped", count=counts["skipped"]),
    }
    parts = {
        "lessons": lesson_count(counts["lessons"]),
        "statuses": series(words for status, words in statuses.items() if counts[status]),
        "errors": plural("{count} error", "{count} errors", counts["errors"]),
        "warnings": plural("{count} warning", "{count} warnings", counts["warnings"]),
    }
    if not counts["lessons"]:
        return tr("{lessons} ({errors}, {warnings})", **parts)
    return tr("{lessons}: {statuses} ({errors}, {warnings})", **parts)
