"""The initial values that `--set` gives."""

from pathlib import Path

from runner.expr.graph import Assignment
from runner.scene.actions import compile_set
from runner.scene.node import Node
from runner.settings import Settings
from runner.source import nodes
from runner.source.diagnostic import LessonError, Report, UsageError
from runner.source.document import parse_document
from runner.source.place import Source


def compile_overrides(settings: Settings, root: Node) -> list[Assignment]:
    found: list[Assignment] = []
    for name, text in settings.values.items():
        if settings.is_for_many and name.partition(".")[0] not in (*root.names.names, *root.variables):
            continue
        try:
            found += compile_set(_as_table(name, text), root.scope)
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
