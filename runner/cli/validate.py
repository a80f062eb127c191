"""`--validate`, and its three formats."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from runner import limits
from runner.cli.terminal import counted, progress, show_diagnostics
from runner.discovery import lessons_in, locate
from runner.source.diagnostic import Diagnostic
from runner.source.display import printable
from runner.source.place import start_of
from runner.validation.results import Options, Outcome
from runner.validation.supervisor import Supervisor


def as_json(diagnostics: Iterable[Diagnostic]) -> list[dict[str, object]]:
    return [asdict(diagnostic) for diagnostic in diagnostics]


def as_annotation(diagnostic: Diagnostic) -> str:
    """A GitHub workflow command. Escaped, no text of a lesson's can end it or start another."""

    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in f"%\r\n{special}" else printable(each) for each in text)

    text = "\n".join(filter(None, [diagnostic.message, diagnostic.hint]))
    where = f"file={escaped(diagnostic.file, ':,')},line={diagnostic.line},col={diagnostic.column}"
    return f"::{diagnostic.severity} {where}::{escaped(text)}"


def validate(options: Namespace) -> bool:
    paths = list(map(locate, options.paths)) or [Path("lessons") if Path("lessons").is_dir() else Path()]
    found = {path: list(lessons_in(path)) for path in paths}
    files = list(dict.fromkeys(file for each in found.values() for file in each))
    hint = "lessons are .yaml files; hidden folders, scripts and course.yaml are passed over"
    empty = [path for path, each in found.items() if not each and (path.is_dir() or not files)]
    outcomes = [Outcome(path, (Diagnostic.at(start_of(path), "there is no lesson here", hint),)) for path in empty]
    shown: set[Diagnostic] = set()
    for outcome in outcomes:
        _show(outcome, options.format, shown)
    job = Options(
        options.size, options.antialias, dict(options.set), len(files) > 1, options.out, options.update_images
    )
    with (
        Supervisor(job, options.timeout or limits.STALL_SECONDS) as supervisor,
        progress("Validating", len(files)) as advance,
    ):
        for file in files:
            outcomes.append(supervisor.validate(file))
            _show(outcomes[-1], options.format, shown)
            advance()
    totals = {
        "lessons": len(files),
        **{
            status: sum(outcome.status == status for outcome in outcomes[len(empty) :])
            for status in ("passed", "failed", "skipped")
        },
        **{f"{severity}s": sum(each.severity == severity for each in shown) for severity in ("error", "warning")},
    }
    is_fine = not totals["errors"] and not (options.strict and totals["warnings"])
    if options.format == "json":
        lessons = [
            {"file": str(each.file), "status": each.status, "diagnostics": as_json(each.diagnostics)}
            for each in outcomes
        ]
        print(json.dumps({"ok": is_fine, "summary": totals, "lessons": lessons}, indent=2))
    else:
        statuses = ", ".join(
            f"{totals[status]} {status}" for status in ("passed", "failed", "skipped") if totals[status]
        )
        problems = f"{counted(totals['errors'], 'error')}, {counted(totals['warnings'], 'warning')}"
        print(f"{counted(len(files), 'lesson')}{statuses and ': '}{statuses} ({problems})")
    return is_fine


def _show(outcome: Outcome, format: str | None, shown: set[Diagnostic]) -> None:
    """A fault in a file that lessons share is shown once, and so is the lack of OpenGL."""
    for diagnostic in outcome.diagnostics:
        is_general = diagnostic.name == "no-opengl"
        identity = replace(diagnostic, file="", excerpt="") if is_general else diagnostic
        if identity not in shown and format == "github":
            print(as_annotation(diagnostic), flush=True)
        elif identity not in shown and format != "json":
            show_diagnostics([diagnostic], sys.stdout)
        shown.add(identity)
