"""What a run may change in a lesson: `--size`, `--no-antialias` and `--set`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from runner.expr.graph import Assignment
from runner.scene.actions import compile_set
from runner.scene.node import Node
from runner.source import nodes
from runner.source.diagnostic import LessonError, Report, UsageError
from runner.source.document import parse_document
from runner.source.place import Source


@dataclass(frozen=True)
class Settings:
    size: tuple[int, int] | None = None
    antialias: bool = True
    values: Mapping[str, str] = field(default_factory=dict)  # initial values, each written as in a lesson
    is_for_many: bool = False  # so a lesson that lacks a variable is left as it is
    trusts_exercise: bool = True  # False reads the lesson as if it had no `exercise`

    def overrides(self, root: Node) -> list[Assignment]:
        found: list[Assignment] = []
        for name, text in self.values.items():
            is_known = name.partition(".")[0] in (*root.names.names, *root.variables)
            try:
                found += compile_set(_as_table(name, text), root.scope) if is_known or not self.is_for_many else ()
            except LessonError as error:
                causes = ("; ".join(filter(None, [each.message, each.hint])) for each in error.diagnostics)
                raise UsageError(f"--set {name}={text}: {' '.join(causes)}") from None
        return found


def _as_table(name: str, text: str) -> nodes.Mapping:
    source, report, table = Source(Path("--set"), text.strip()), Report(), nodes.Mapping()
    # Only a list goes through YAML, which would take "#ff0000" for a comment.
    value = parse_document(source, report) if source.text.startswith("[") else nodes.Scalar(source.text, source)
    report.stop_if_failed()
    table.put(nodes.Scalar(name, source), value)
    return table
