import base64
import json
import subprocess

import numpy as np
import pytest

from runner.assets.images.comparing import Target, compare
from runner.compile.preprocessor.predefined import predefined
from runner.jobs.export.editing import glsl_rules
from runner.jobs.export.packing import pack
from runner.player.runtime.text import format_number
from runner.program.operations import OPERATIONS
from runner.program.wire import to_wire
from tests.conformance.cases import TRACES, VECTORS, assert_follows, is_close, traced, vector_call
from tests.conformance.pictures import EXPLAINED, SMOOTHED, WRONG
from tests.conformance.preprocessing import EXPANSIONS, LIBRARY, MISTAKES
from tests.helpers import ROOT, needs_node

pytestmark = needs_node


@pytest.fixture(scope="module")
def in_node(tmp_path_factory):
    bundle = tmp_path_factory.mktemp("node") / "conformance.mjs"
    options = {"entryPoints": ["test/conformance.ts"], "bundle": True, "platform": "node", "format": "esm"}
    script = f"require('esbuild').buildSync({json.dumps(options | {'outfile': str(bundle)})})"
    subprocess.run(["node", "--input-type=commonjs", "-e", script], cwd=ROOT / "web", check=True)

    def in_node(*jobs):
        return json.loads(subprocess.check_output(["node", bundle], input=json.dumps(jobs).encode()))

    return in_node


def as_text(numbers):
    return [as_text(each) for each in numbers] if np.ndim(numbers) else json.dumps(float(numbers))


def sent(picture):
    """As WebGL reads it: RGBA, in rows from the bottom."""
    rgba = np.pad(picture[::-1], [(0, 0), (0, 0), (0, 1)])
    return [picture.shape[1::-1], base64.b64encode(rgba.tobytes()).decode()]


def test_the_preprocessor(in_node):
    cases = [*EXPANSIONS, *((text, line) for text, line, _ in MISTAKES)]
    recipe = {"version": "100", "macros": predefined("100")}
    rules = glsl_rules() | {"library": LIBRARY}
    assert in_node(*(["preprocess", text, recipe, rules] for text, _ in cases)) == [wanted for _, wanted in cases]


def test_the_operations(in_node):
    vectors = [(vector_call(operation, *vector), vector) for operation in VECTORS for vector in VECTORS[operation]]
    jobs = [
        ["vector", {name: getattr(call, name) for name in ("operation", "width", "copies", "columns")}, arguments]
        for call, vector in vectors
        for arguments in [[as_text(rows) for rows in vector[0]]]
    ]
    operations, *results = in_node(["operations"], *jobs)
    assert set(operations) == OPERATIONS.keys()
    for (call, vector), rows in zip(vectors, results, strict=True):
        assert is_close(rows, vector[1], 1e-12), (call.operation, vector, rows)


@pytest.mark.parametrize("path", TRACES, ids=lambda path: path.stem)
def test_the_traces_replay(path, tmp_path, in_node):
    trace, program = traced(path, tmp_path)
    assert_follows(trace, *in_node(["replay", pack({}, [to_wire(program)]), trace["seed"], trace["steps"]]))


def test_numbers_read_as_they_do_in_the_window(in_node):
    numbers = [0, -0.0, 0.5, 1.5, 2.5, -0.0004, 0.0625, 0.125, 1e22, -1234.5678, float("inf"), float("nan")]
    cases = [(number, decimals) for number in numbers for decimals in (None, 0, 2)]
    assert in_node(*(["format", as_text(n), decimals] for n, decimals in cases)) == [format_number(*c) for c in cases]


def test_pictures_get_the_verdict_that_check_gives(in_node):
    random, pairs = np.random.default_rng(1), []
    for changed in range(0, 40, 2):
        expected = np.zeros((30, 40, 3), np.uint8)
        expected[5:25, 5:25] = random.integers(20, 200, 3)
        actual = np.roll(expected, changed % 3, axis=1)
        actual[random.integers(0, 30, changed**2 // 8), random.integers(0, 40, changed**2 // 8)] += random.integers(
            7, 11, dtype=np.uint8
        )
        pairs.append((actual, expected))
    complaints = [compare(*pair).complaint for pair in pairs]
    assert any(complaints)
    assert not all(complaints)
    assert in_node(*(["compare", *map(sent, pair), None, False] for pair in pairs)) == complaints


def test_a_stored_target_passes_the_same_pictures(in_node):
    cases = [(*pair, tolerance) for pair in [*SMOOTHED.values(), *WRONG.values()] for tolerance in (None, 0.004)]
    complaints = [Target(b, is_stored=True).compare(a, tolerance).complaint for a, b, tolerance in cases]
    assert in_node(*(["compare", sent(a), sent(b), tolerance, True] for a, b, tolerance in cases)) == complaints


def test_a_wrong_picture_is_explained_in_the_same_words(in_node):
    said = in_node(*(["explain", sent(actual), sent(target)] for actual, target, _ in EXPLAINED))
    assert said == [words for _, _, words in EXPLAINED]


def test_an_edited_shader_finds_attributes_by_their_plain_names(in_node):
    names = ["a_Position", "aNormal", "color", "a_weight"]
    jobs = [["match", name, ["position", "normal", "color"]] for name in names]
    assert in_node(*jobs) == ["position", "normal", "color", None]
