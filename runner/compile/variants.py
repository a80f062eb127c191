"""An article's figures and tries as programs, and what is live in its sentences as controls."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from runner.assets.texts.myst import Role
from runner.compile.behaviour.steps import compile_steps
from runner.compile.changes import Edit, edits_for, with_edits
from runner.compile.expr.template import compile_field
from runner.compile.load import load
from runner.compile.plan import Plan
from runner.compile.scene.actions import compile_set
from runner.program.behaviour import Action, Control, Step
from runner.program.graph import variables_in
from runner.source.diagnostic import Diagnostic, LessonError, fault
from runner.source.files import Folder, is_inside, is_yaml
from runner.source.hints import choices
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar
from runner.source.settings import Settings
from runner.spec.articles import Figure, Variation


@dataclass(frozen=True, eq=False)
class Variant:
    original: Plan  # It is the article's lesson or a diagram, and has the translations.
    plan: Plan  # Variants that make the same changes, or none, share it, and so can share all that draws it.
    edits: tuple[Edit, ...]
    start: Action  # These are stored one by one, after the plan's own first values.
    steps: tuple[Step, ...]
    view: str


class Variants:
    """The variants in one lesson's articles. What is written alike, as in two languages, is compiled once."""

    def __init__(self, plan: Plan, settings: Settings) -> None:
        """`settings` are those that the plan was loaded with."""
        self.plan, self._settings = plan, settings._replace(is_for_many=True)
        self._variants: dict[object, Variant] = {}
        self._plans: dict[tuple[Path, tuple[Edit, ...]], Plan] = {(plan.path.resolve(), ()): plan}

    def of(self, spec: Variation) -> Variant:
        """Compiles a figure or a try. A fault is raised on the article's own lines."""
        article = spec.place.source.path
        identity = article.parent, spec.identity
        if identity not in self._variants:
            original = self._diagram(spec.lesson, article) if isinstance(spec, Figure) and spec.lesson else self.plan
            edits = tuple(edits_for(original, spec.change, self._settings)) if spec.change else ()
            with blaming(spec):
                plan = self._changed(original, edits)
            steps = compile_steps(spec.steps, plan.scene.scope(), plan.program.controls, Folder(article.parent))
            start = _first_values(spec.set, plan) if spec.set else ()
            view = spec.view.text if spec.view else "picture"
            self._variants[identity] = Variant(original, plan, edits, start, steps, view)
        return self._variants[identity]

    def _diagram(self, name: Scalar, article: Path) -> Plan:
        path = article.parent / name.text
        if not os.path.isfile(path) and os.path.isfile(self.plan.path.parent / name.text):
            message = Message('there is no file "{name}"', name=name.text)
            raise fault("missing-file", name.place, message, Message("paths start from the article"))
        path = Folder(article.parent).find(name)
        if not is_yaml(path) or not is_inside(path, self.plan.path.parent):
            raise fault(
                "article", name.place, Message("a figure shows a .yaml file in the lesson's folder, or below it")
            )
        if (key := (path.resolve(), ())) not in self._plans:
            plan = load(path, self._settings._replace(size=None, values={}))
            if plan.spec.exercise:
                raise fault("article", name.place, Message("a figure cannot show another exercise"))
            self._plans[key] = plan
        return self._plans[key]

    def _changed(self, original: Plan, edits: tuple[Edit, ...]) -> Plan:
        if (key := (original.path.resolve(), edits)) not in self._plans:
            settings = self._settings if original is self.plan else self._settings._replace(size=None, values={})
            # Its checks are left out, as they may name what the change takes away.
            self._plans[key] = load(original.path, with_edits(settings, edits)._replace(trusts_exercise=False))
        return self._plans[key]


@contextmanager
def blaming(spec: Variation) -> Iterator[None]:
    """A fault that a change causes lies in text that no file has, so it is reported at the change."""

    def moved(each: Diagnostic) -> Diagnostic:
        if each.file == str(spec.place.source.path):
            return each
        name = Path(each.file).name
        message = Message(
            "with this change, line {line} of {name} fails: {fault}", line=each.line, name=name, fault=each.message
        )
        return replace(Diagnostic.at(each.code, spec.change[0][1].place, message), hint=each.hint)

    try:
        yield
    except LessonError as error:
        if not spec.change:
            raise
        raise LessonError(moved(each) for each in error.diagnostics if each.severity == "error") from None


def _first_values(table: Mapping, plan: Plan) -> Action:
    """As with `--set`, a variable whose first value reads one that is set follows it."""
    start = list(compile_set(table, plan.scene.scope()))
    changed = {each.variable for each in start}
    for first in plan.program.initial:
        if first.variable not in changed and variables_in(first.value) & changed:
            start.append(first)
            changed.add(first.variable)
    return tuple(start)


def control_named(label: Scalar, plan: Plan) -> Control:
    """Finds a control by the label that the lesson itself gives it, whatever the article's language."""
    found = [each for each in plan.program.controls if each.label == label.text]
    if len(found) > 1:
        message = Message('several controls have the label "{label}"', label=label.text)
        raise fault("article", label.place, message, Message("give each a label of its own"))
    if not found:
        hint = choices(label.text, [each.label for each in plan.program.controls if each.label])
        raise fault("unknown-name", label.place, Message('there is no control "{label}"', label=label.text), hint)
    return found[0]


def control_for(role: Role, plan: Plan) -> Control:
    """A value is a readout, and a link is a button."""
    if role.kind == "control":
        return control_named(role.words, plan)
    if role.table is not None:
        return Control("button", role.words.text, role.words.place, action=compile_set(role.table, plan.scene.scope()))
    return Control("readout", "", role.words.place, text=compile_field(role.words, plan.scene.scope()))
