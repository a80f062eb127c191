import contextlib
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyglm import glm

from runner.compile.expr import parser
from runner.compile.expr.build import call, constant
from runner.compile.expr.live import compile_live
from runner.compile.expr.operators import Mismatch, as_value
from runner.player.runtime.straight_line import FEWEST_ROWS
from runner.player.runtime.values import Derived, Values
from runner.program.graph import Type, Variable
from runner.source.diagnostic import LessonError
from runner.source.nodes import Scalar
from runner.source.place import Source

X = Variable("x", Type.NUMBER)
seeded = settings(derandomize=True, deadline=None, database=None)


class Names(parser.Names):
    x = X

    def value(self, name):
        if name not in ("x", "v"):
            raise Mismatch(f'unknown name "{name}"')
        return self.x if name == "x" else constant([1, 2, 3])


def evaluate(text, x=2.0):
    values = Values()
    values.store(X, np.array([[x]]))
    row = values.read(as_value(compile_live(Scalar(text, Source(Path("a"), text)), Names())))
    return (row.reshape(4, 4).T if len(row) == 16 else row).squeeze().tolist()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + x * 3 ** 2", 19), ("-x ** 2", -4), ("7 / x", 3.5), ("-7 % 3", 2), ("mod(7, -3)", -2),
        ("round(-2.5)", -2), ("round(2.5)", 3), ("int(-2.7)", -2), ("fract(-0.25)", 0.75),
        ("1 / (x - 2)", math.inf), ("3 and x", 1), ("0 or x", 1), ("not x", 0), ("1 < x < 2", 0),
        ("5 if x > 1 else 1 / 0", 5), ("true + true", 2), ("v == vec3(1, 2, 3)", 1), ("v != v.zyx", 1),
        ("v.zyx", [3, 2, 1]), ("v.rrgb", [1, 1, 2, 3]), ("v[x]", 3), ("v * v + 1", [2, 5, 10]),
        ("vec4(v.xy, 0, 1)", [1, 2, 0, 1]), ("vec3(x)", [2, 2, 2]), ("vec2(v)", [1, 2]),
        ("choose(x - 0.5, 10, 20, 30)", 20), ("choose(-4, 10, 20)", 10), ("choose(9, 10, 20)", 20),
        ("degrees(atan(1, 0))", 90), ("sin(radians(30))", 0.5), ("clamp(v, 1.5, 2.5)", [1.5, 2, 2.5]),
        ("mix(v, vec3(0), 0.5)", [0.5, 1, 1.5]), ("step(2, v)", [0, 1, 1]), ("smoothstep(0, 4, 1)", 0.15625),
        ("dot(v, v)", 14), ("cross(v, vec3(1, 0, 0))", [0, 3, -2]), ("distance(v.xy, vec2(4, 6))", 5),
        ("translate(v) * scale(x) * vec4(1, 0, 0, 1)", [3, 2, 3, 1]),
        ("scale(x) * translate(v) * vec4(1, 0, 0, 1)", [4, 4, 6, 1]),
        ("rotate(45 * x, 0, 0, 5) * vec4(1, 0, 0, 1)", [0, 1, 0, 1]),
        ("vec4(1, 0, 0, 1) * translate(v)", [1, 0, 0, 2]), ("translate(v)[3]", [1, 2, 3, 1]),
        ("mat3(1, 2, 3, 4, 5, 6, 7, 8, 9)[1]", [4, 5, 6]), ("mat3(scale(v)) * v", [1, 4, 9]),
    ],
)  # fmt: skip
def test_values(text, value):
    assert evaluate(text) == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("x ? 1 : 2", "if"), ("x && x", "and"), ("x || x", "or"), ("x ^ 2", "**"), ("1.0f", '"f"'), ("v.w", "xyz"),
        ("x.real", "real"), ("__import__('os')", "unknown function"), ("lambda: 1", "do not have"),
        ("[a for a in v]", "do not have"), ("'red'", "quotes"), ("v + v.xy", "vec3, vec2"), ("v[3]", "0..2"),
        ("lookAt(v, v, v)", "look_at"), ("sin(1, 2)", "sin(radians)"), ("scale(1) * v", "vec4"),
        ("1 if x else v", "differ"), ("sin（x）", "full-width"), ("v < v", "compare"),
    ],
)  # fmt: skip
def test_mistakes(text, word):
    with pytest.raises(LessonError) as raised:
        evaluate(text)
    (error,) = raised.value.diagnostics
    assert word in f"{error.message} {error.hint}"


def test_random_repeats_and_fills_its_range():
    draws = [evaluate("random(x)", seed) for seed in range(500)]
    assert draws[7] == evaluate("random(7)")
    assert np.histogram(draws, 5, (0, 1))[0].min() > 70


def test_only_what_a_changed_variable_reaches_is_evaluated_again():
    other, calls, values = Variable("other", Type.NUMBER), [], Values()
    counted = Derived(lambda rows: calls.append(1) or rows, X)
    total = call("add", Type.NUMBER, counted, other)
    for x, y, expected_calls in [(1, 1, 1), (1, 5, 1), (2, 5, 2)]:
        values.store(X, np.array([[x]], float))
        values.store(other, np.array([[y]], float))
        assert (values.number(total), len(calls)) == (x + y, expected_calls)


_ATOMS = ["x", "v", "1", "0", "1e308", "true", "v.xy", "scale(x)", "mat3(x)", "vec4(x)", "rotate(x, v)"]
_FORMS = [
    "{} + {}", "{} * {}", "{} / {}", "{} % {}", "{} ** {}", "{} == {}", "{} < {}", "{} and {}", "{}[{}]", "-{} - {}",
    "{} if x else {}", "vec4({}, {})", "mat3({}, v, {})", "rotate({}, {})", "choose({}, {})", "cross({}, {})",
    "inverse({}) * {}", "look_at({}, {}, v)", "normalize({}).x * {}", "random({}) + {}", "mix({}, {}, x)",
]  # fmt: skip
expressions = st.recursive(
    st.sampled_from(_ATOMS),
    lambda part: st.builds(lambda form, a, b: f"({form.format(a, b)})", st.sampled_from(_FORMS), part, part),
    max_leaves=6,
)


@settings(seeded, max_examples=600)
@given(st.text() | st.text("xv01.,+-*/()[] <=ef_") | expressions)
def test_any_text_gives_a_value_or_a_diagnostic(text):
    try:
        assert isinstance(evaluate(text), float | list)
    except LessonError as error:
        assert error.diagnostics


numbers = st.floats(-20, 20).map(lambda number: round(number, 3))
vectors = st.tuples(numbers, numbers, numbers).filter(lambda vector: math.hypot(*vector) > 0.1)


@seeded
@given(numbers, vectors, vectors)
def test_matrices_agree_with_glm(x, a, b):
    ga, gb, eye = glm.dvec3(a), glm.dvec3(b), glm.dmat4()
    turn, move = glm.rotate(eye, math.radians(x * 20), ga), glm.translate(eye, gb)
    cases = {
        f"rotate(x * 20, vec3{a})": turn,
        f"translate{b} * rotate(x * 20, vec3{a}) * scale{a}": move * turn * glm.scale(eye, ga),
        f"rotate(x * 20, vec3{a}) * rotate(x, vec3{b})": turn * glm.rotate(eye, math.radians(x), gb),
        f"inverse(translate{b} * rotate(x * 20, vec3{a}))": glm.inverse(move * turn),
        f"transpose(translate{b})": glm.transpose(move),
        "perspective(50 + x, 1.5, 0.5, 30)": glm.perspective(math.radians(50 + x), 1.5, 0.5, 30),
        "ortho(x, 21, -2, 3, 1, 9)": glm.ortho(x, 21, -2, 3, 1, 9),
    }
    if glm.length(glm.cross(ga - gb, glm.dvec3(0, 1, 0))) > 0.1:
        cases[f"look_at(vec3{a}, vec3{b}, vec3(0, 1, 0))"] = glm.lookAt(ga, gb, glm.dvec3(0, 1, 0))
    for text, theirs in cases.items():
        assert np.allclose(evaluate(text, x), np.transpose(theirs.to_list()), atol=1e-5), text


@settings(seeded, max_examples=400)
@given(expressions)
def test_a_value_stays_the_same_once_it_is_computed_often(text):
    """By then straight-line code has taken numpy's place."""
    with contextlib.suppress(LessonError):
        expr, values = as_value(compile_live(Scalar(text, Source(Path("a"), text)), Names())), Values()
        rounds = [[], []]
        for results in rounds:
            for x in (-1.5, 0, 0.25, 2, 3, 7, 90, 1):
                values.store(X, np.array([[x]], float))
                results.append(values.read(expr))
        first, later = np.array(rounds)
        is_usable = np.isfinite(first).all(axis=1) & (abs(first) < 1e9).all(axis=1)
        assert later[is_usable] == pytest.approx(first[is_usable], abs=1e-6)


@settings(seeded, max_examples=400)
@given(expressions)
def test_so_does_a_value_with_many_copies(text):
    """Its straight-line code works on columns."""
    names, values = Names(), Values()
    names.x, numbers = Variable("x", Type.NUMBER, FEWEST_ROWS), [-1.5, 0, 0.25, 2, 3, 7, 90, 1]
    with contextlib.suppress(LessonError):
        expr, results = as_value(compile_live(Scalar(text, Source(Path("a"), text)), names)), []
        for turn in range(len(numbers) + 1):
            values.store(names.x, np.resize(np.roll(numbers, turn), (FEWEST_ROWS, 1)))
            results.append(values.rows(expr)[: len(numbers)])
        is_usable = np.isfinite(results[0]).all(axis=1) & (abs(results[0]) < 1e9).all(axis=1)
        assert results[-1][is_usable] == pytest.approx(results[0][is_usable], abs=1e-6)
