"""`functions`, `substeps` and ordered updates."""

import numpy as np
import pytest

from tests.helpers import run

SPRING = """
substeps: 8
state: {x: 1, v: 0, runs: 0}
derived: {pull: -900 * x}
update: [{v: v + pull * dt, runs: runs + 1}, {x: x + v * dt}]
controls: [{type: readout, text: "{x}"}]
"""


def spring_after(runs, dt):
    x, v = 1.0, 0.0
    for _ in range(runs):
        v -= 900 * x * dt
        x += v * dt
    return x


def test_substeps_divide_the_tick_and_the_clock_moves_once(play):
    playback = play(SPRING, {"wait": 0.1})
    assert [playback.value(name) for name in ("runs", "frame", "time")] == [48, 6, pytest.approx(0.1)]
    assert playback.value("x") == pytest.approx(spring_after(48, 1 / 480))


def test_a_page_takes_the_same_substeps(write):
    check = f"checks: [{{name: it, steps: [{{wait: 0.1}}, {{expect: abs(x - {spring_after(48, 1 / 480)}) < 1e-9}}]}}]"
    assert run("--validate", "--browser", write(SPRING + check)).returncode == 0


def test_the_first_mappings_of_all_objects_run_before_any_second(play):
    lesson = """
        objects:
          - {name: a, state: {n: 1, saw: 0}, update: [{n: b.n * 10}, {saw: b.n}]}
          - {name: b, state: {n: 2}, update: {n: a.n + 5}}
    """
    playback = play(lesson, {"wait": 1 / 60 - 1e-9})
    assert [playback.value(name) for name in ("a.n", "b.n", "a.saw")] == [20, 6, 6]


def test_a_function_sees_its_arguments_and_then_the_lesson_and_never_its_caller(play):
    lesson = """
        state: {k: 2, a: 100}
        derived: {early: twice(k)}
        functions:
          twice: {of: [a], is: "times(a, k)"}
          times: {of: [a, b], is: a * b}
          sin: {of: [x], is: [x, 7]}
        objects: [{name: it, repeat: 3, state: {k: 50}, derived: {own: twice(index)}}]
    """
    playback = play(lesson)
    assert [playback.value(text) for text in ("early", "it.own", "twice(vec2(1, 3))")] == [4, [0, 2, 4], [2, 6]]
    assert (playback.value("sum(twice(it.own))"), playback.value("sin(1)")) == (12, [1, 7])


@pytest.mark.parametrize(
    ("functions", "use", "line", "words"),
    [
        ("f: {of: [x], is: g(x)}, g: {of: [x], is: f(x)}", "f(1)", 1, "in a cycle"),
        ("f: {of: [x], is: f(x)}", "1", 1, "f -> f"),
        ("f: {of: [x], is: x + tme}", "1", 1, 'did you mean "time"?'),
        ("f: {of: [x], is: sine(x)}", "1", 1, 'unknown function "sine"'),
        ("f: {of: [x, x], is: x}", "1", 1, "given twice"),
        ("f: {of: [x], is: x.z}", "f(vec2(1))", 1, 'has no ".z"'),
        ("f: {of: [x], is: x}", "f(1, 2)", 2, "write f(x)"),
        ("spring: {of: [x], is: x}", "sprng(1)", 2, 'did you mean "spring"?'),
    ],
)
def test_a_fault_in_a_function_is_reported_once_at_its_place(refused, functions, use, line, words):
    refused(f'functions: {{{functions}}}\nderived: {{a: "{use}"}}', line, words)


def test_functions_that_each_double_the_last_are_refused(faults):
    chain = "".join(f"  f{at + 1}: {{of: [x], is: f{at}(x + 1) + f{at}(x * 2)}}\n" for at in range(30))
    (error,) = faults(f"functions:\n  f0: {{of: [x], is: x}}\n{chain}derived: {{a: f30(time)}}")
    assert "the limit is 20,000" in error.message


def test_a_matrix_can_be_written_by_rows(play, refused):
    moved = "rows(1, 0, 0, 5,  0, 1, 0, 6,  0, 0, 1, time,  0, 0, 0, 1) * vec4(1, 1, 1, 1)"
    mixed = "rows(vec3(1, 2, 3), vec3(4, 5, 6), vec3(7, 8, 9)) * vec3(1, 0, 0)"
    play("{}", {"expect": f"distance({moved}, vec4(6, 7, 1, 1)) + distance({mixed}, vec3(1, 4, 7)) == 0"})
    refused("derived:\n  m: rows(1, 2, 3, 4, 5)", 2, "rows(row")


@pytest.mark.parametrize("copies", [1, 5, 600], ids=["floats", "numpy", "columns"])
def test_substeps_give_what_as_many_short_ticks_give(play, copies):
    lesson = f"""
        state: {{push: 1}}
        objects:
          - name: p
            repeat: {copies}
            state: {{at: [index, 1], v: [0, 0], last: [0, 0], fixed: 0}}
            derived: {{gap: "p[index - 1].at - p[floor(at.y * 3)].at * push"}}
            update:
              - {{v: "v + (gap + gap.yx) * dt if index != 1 else vec2(1, 2)", last: at, fixed: 3}}
              - {{at: at + v * dt}}
              - {{v: v * 0.9 + (at - last) * fixed}}
    """
    whole = play(f"{lesson}    substeps: 4", {"wait": 0.01}, {"set": {"push": 2}}, {"wait": 0.01})
    short = play(lesson, *[{"wait": 0.0025}] * 4, {"set": {"push": 2}}, *[{"wait": 0.0025}] * 4)
    for name in ("p.at", "p.v", "p.last"):
        assert np.array(whole.value(name)) == pytest.approx(np.array(short.value(name)), rel=1e-12)


def test_a_value_that_is_not_finite_in_only_one_substep_is_a_fault(faults):
    lesson = "substeps: 4\nstate: {n: 0, x: 0}\nupdate:\n  n: n + 1\n  x: 1 / (n - 1)"
    (error,) = faults(lesson, {"wait": 0.01})
    assert (error.line, "not finite" in error.message) == (5, True)
