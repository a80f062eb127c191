"""The initial values that `--set` gives."""

import re
from pathlib import Path

from runner.compile.expr.operators import conditional
from runner.compile.scene.actions import compile_stores
from runner.compile.scene.scene import Scene
from runner.source import nodes
from runner.source.diagnostic import LessonError, Report, UsageError
from runner.source.document import parse_document
from runner.source.messages import Message, clauses
from runner.source.place import Source
from runner.source.settings import Settings


def apply_overrides(settings: Settings, scene: Scene) -> None:
    names = scene.names
    for name, text in settings.values.items():
        if settings.is_for_many and re.split(r"[.\[]", name)[0] not in (*names.written[scene.root], *scene.root.given):
            continue
        try:
            for store in compile_stores(_as_table(name, text), scene.scope()):
                first = names.initial[store.variable].value
                names.start(
                    store.variable,
                    conditional(store.where, store.value, first) if store.where else store.value,
                    store.place,
                )
        except LessonError as error:
            causes = clauses(part for each in error.diagnostics for part in (each.message, each.hint))
            raise UsageError(Message("--set {name}={text}: {causes}", name=name, text=text, causes=causes)) from None


def _as_table(name: str, text: str) -> nodes.Mapping:
    source = Source(Path("--set"), text.strip())
    report = Report()
    table = nodes.Mapping()
    # Only a list goes through YAML, which would take "#ff0000" for a comment.
    value = parse_document(source, report) if source.text.startswith("[") else nodes.Scalar(source.text, source)
    report.stop_if_failed()
    table.put(nodes.Scalar(name, source), value)
    return table
