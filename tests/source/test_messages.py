"""A message is formatted only when its fault happens, so its template is checked here instead."""

import ast
import pickle
import re
from string import Formatter

from runner.source.hints import swap_in
from runner.source.language import translated
from runner.source.messages import series
from tests.helpers import ROOT


def calls():
    for path in sorted((ROOT / "runner").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Message", "tr", "plural"):
                yield f"{path.name}:{node.lineno}", node


def test_every_template_is_given_each_of_its_fields():
    lacking = []
    for place, call in calls():
        is_plural = call.func.id == "plural"
        given = {each.arg for each in call.keywords} | ({"count"} if is_plural else set())
        templates = [each.value for each in call.args[: 1 + is_plural] if isinstance(each, ast.Constant)]
        for template in templates if given and None not in given else ():
            lacking += [(place, name) for _, name, _, _ in Formatter().parse(template) if name and name not in given]
    assert lacking == []


def test_a_long_list_can_be_translated_and_sent_to_another_process():
    numbers = list(map(str, range(2000)))
    listed = pickle.loads(pickle.dumps(series(numbers)))
    assert (listed, swap_in(listed)) == (", ".join(numbers), None)
    assert re.findall(r"\d+", translated(listed, "zh")) == numbers
