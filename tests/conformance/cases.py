"""The vectors and the traces, as programs that a player can run."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from runner.compile.expr.build import spread
from runner.compile.load import load
from runner.program.graph import Call, Type, Variable
from runner.program.picture import Probe

HERE = Path(__file__).parent
VECTORS = yaml.safe_load((HERE / "operations.yaml").read_text())
TRACES = sorted(HERE.glob("traces/*.json"))


def vector_call(operation, arguments, result, columns=()):
    variables = tuple(Variable(f"a{at}", Type.ROW, len(rows)) for at, rows in enumerate(arguments))
    for variable, rows in zip(variables, arguments, strict=True):
        variable.width = len(rows[0])
    return Call(operation, Type.ROW, len(result[0]), len(result), variables, tuple(columns))


def traced(path, folder):
    """The trace, and its program, whose first object's values are all that the trace watches."""
    trace = json.loads(path.read_text())
    (folder / "lesson.yaml").write_text(trace["lesson"])
    plan = load(folder / "lesson.yaml")

    def watched(key):
        number, _, name = key.partition(".")
        if key == "camera":
            return plan.camera.to_clip
        owner = plan.scene.objects[int(number)]
        if name == "model":
            return spread(plan.scene.model(owner), owner.copies)
        return plan.scene.influences[owner].positions if name == "(points)" else plan.scene.names.value(owner, name)

    root = plan.program.objects[0]._replace(values={key: watched(key) for key in trace["steps"][0]["changed"]})
    probes = tuple(Probe((), pixel) for each in plan.passes for pixel in each.overlaid)
    return trace, replace(plan.program, objects=(root,), probes=probes)


def is_close(actual, expected, tolerance):
    actual, expected = np.array(actual, float), np.array(expected, float)
    return actual.shape == expected.shape and np.allclose(actual, expected, tolerance, tolerance, equal_nan=True)


def assert_follows(trace, seen):
    """`seen` has a player's values and messages after each step."""
    expected = {}
    for number, (step, after) in enumerate(zip(trace["steps"], seen, strict=True)):
        expected |= step["changed"]
        assert after["said"] == step.get("said", [])
        for name, wanted in expected.items():
            actual = np.array(after["values"][name], float).ravel()
            if name.endswith("(points)"):  # What lies past the count is room, and not yet points.
                counts = np.ravel(expected[name.replace("(points)", "count")])
                rows = [np.reshape(each, (len(counts), -1)) for each in (actual, wanted)]
                for a, b, count in zip(*rows, counts.clip(0).astype(int), strict=True):
                    assert is_close(a[: count * 3], b[: count * 3], 1e-7), (number, step["event"], name)
            else:
                assert is_close(actual, wanted, 1e-7), (number, step["event"], name, actual, wanted)
