"""Variables on objects, lists, handlers and held keys."""

import pytest

import runner
from tests.helpers import GREEN, fragment, pixel

ROW = """
camera: pixels
state: {{log: 0, at: [0, 0, 0]}}
{top}
objects:
  - name: p
    repeat: 3
    geometry: {{shape: quad, size: 8}}
    position: [10 + 10 * index, 10]
    state: {{n: 10 * index}}
    {more}
    objects:
      - name: kid
        repeat: 2
        geometry: {{shape: quad, size: 4}}
        position: [0, 10 + 6 * index]
        state: {{k: n + index}}
"""


def row(more="", top=""):
    return ROW.format(more=more, top=top)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("p.n", [0, 10, 20]), ("kid.k", [0, 1, 10, 11, 20, 21]), ("p[1.9].n", 10), ("p[-3].n", 0), ("p[log + 7].n", 20),
        ("p.n[2]", 20), ("sum(p.n)", 30), ("min(kid.k)", 0), ("max(kid.k)", 21), ("any(p.n)", True),
        ("all(p.n)", False), ("sum(p.n > 5)", 2), ("p.n * 2 + p.n", [0, 30, 60]), ("p[2].model[3].xy", [30, 10]),
        ("sum(vec2(p.n, 1))", [30, 3]), ("p.own", [1, 21, 41]), ("p.before", [0, 0, 10]), ("p.near", [2, 3, 2]),
    ],
)  # fmt: skip
def test_lists(play, text, value):
    derived = 'derived: {own: sum(kid.k), before: "p[index - 1].n", near: sum(abs(p.n - n) < 15)}'
    assert play(row(derived)).value(text) == value


def test_the_nearest_name_wins(play):
    lesson = play(
        "state: {x: 1}\nobjects: [{state: {x: 2}, objects: [{name: a, derived: {y: x}}]}, {name: b, derived: {y: x}}]"
    )
    assert lesson.value("vec3(x, a.y, b.y)") == [1, 2, 1]


def test_all_updates_of_a_tick_are_evaluated_before_any_is_stored(play):
    lesson = play(row("update: {n: n + log}", "update: {log: sum(p.n)}"), {"wait": 1 / 60})
    assert (lesson.value("log"), lesson.value("frame")) == (30, 1)
    assert lesson.run({"wait": 0.01}).value("p.n") == [30, 40, 50]


@pytest.mark.parametrize(
    ("stores", "result"),
    [({"p.n": 7}, [7, 7, 7]), ({"p[1].n": 7}, [0, 7, 20]),
     ({"p[0].n": "p[2].n", "p[9].n": "p[0].n"}, [20, 10, 0]), ({"p.n": "p.n + 1"}, [1, 11, 21])],
)  # fmt: skip
def test_a_set_writes_every_copy_or_one(play, write, stores, result):
    assert play(row(), {"set": stores}).value("p.n") == result


def test_a_first_value_can_be_given_for_one_copy(write):
    assert runner.play(runner.load(write(row()), values={"p[1].n": 5})).value("kid.k") == [0, 1, 5, 6, 20, 21]


def test_a_list_feeds_an_array_uniform(play):
    source = "precision mediump float; uniform float w[3];\nvoid main() { gl_FragColor = vec4(w[0], w[1], w[2], 1); }"
    assert pixel(play(fragment(source, "{w: p.x}", "objects: [{name: p, repeat: 3, state: {x: index % 2}}]"))) == GREEN


def test_a_handler_runs_as_the_copy_that_is_hit_also_through_a_descendant(play):
    lesson = play(row("on: {press: {set: {n: n + 1, kid.k: -1, log: index, at: hit}, message: '{index}: {n}'}}"))
    lesson.run({"click": [20, 26]}, {"click": [39, 39]})
    assert (lesson.value("p.n"), lesson.value("kid.k")) == ([0, 11, 20], [0, 1, -1, -1, 20, 21])
    assert (lesson.value("log"), lesson.messages) == (1, ["1: 11"])
    assert lesson.value("at") == pytest.approx([20, 26, 0], abs=1e-3)


def test_the_drag_and_the_release_go_to_the_pressed_copy(play):
    lesson = play(row("on: {drag: {set: {n: n + (mouse - mouse_last).x}}, release: {message: '{index}@{hit.x:.0f}'}}"))
    lesson.run({"move": [10, 10]}, {"press": [30, 10]}, {"move": [25, 10]}, {"wait": 1}, {"release": [10, 10]})
    lesson.run({"move": [20, 10]}, {"release": [20, 10]}, {"drag": {"from": [1, 39], "to": [10, 10]}})
    assert (lesson.value("p.n"), lesson.messages) == ([0, 10, 0], ["2@30"])


def test_handlers_run_in_order_from_the_object_outward_and_after_the_modes(play):
    own = "on: {press: [{set: {log: log + 1}}, {when: log == 2 and picked, message: twice}]}"
    own += "\n    interaction: pick-object"
    lesson = play(
        row(own, "on: {press: {message: 'canvas {log}'}}"), *({"click": at} for at in ([10, 10], [39, 39], [20, 10]))
    )
    assert lesson.messages == ["canvas 1", "canvas 1", "twice", "canvas 2"]


def test_the_wheel_goes_to_what_is_under_the_pointer(play):
    lesson = play(row("on: {wheel: {set: {n: n + wheel}}}", "on: {wheel: {set: {log: log + wheel}}}"))
    lesson.run({"move": [30, 10]}, {"wheel": 2}, {"move": [39, 39]}, {"wheel": -5})
    assert (lesson.value("p.n"), lesson.value("log")) == ([0, 10, 22], -3)


def test_hit_is_in_world_space_under_a_perspective_camera(play):
    text = "camera: {fov: 90}\nstate: {at: [0, 0, 0]}\nobjects: [{geometry: cube, on: {press: {set: {at: hit}}}}]"
    assert play(text, {"click": [24, 18]}).value("at") == pytest.approx([0.8, 0.4, 1], abs=1e-3)


def test_a_press_makes_mouse_last_equal_to_mouse(play):
    lesson = play("title: none", {"move": [1, 2]}, {"move": [3, 4]})
    assert (lesson.value("mouse_last"), lesson.run({"press": [5, 6]}).value("mouse_last")) == ([1, 2], [5, 6])


def test_holding_a_key_fires_its_control_once(play):
    lesson = play(
        "state: {n: 0}\ncontrols: [{type: key, key: enter, set: {n: n + 1}}]",
        {"hold": ["Enter", "1"]},
        {"hold": "Enter"},
    )
    assert lesson.value("vec4(n, held(Enter), held(1), held(shift))") == [1, 1, 1, 0]
    assert lesson.run({"let_go": "Enter"}, {"key": "Enter"}).value("vec2(n, held(Enter))") == [2, 0]


@pytest.mark.parametrize(
    ("more", "top", "line", "words"),
    [
        ("update: {log: n}", "", 10, ["every copy", "sum("]),
        ("", "position: [p.n, 0]", 3, ["list"]),
        ("", "derived: {a: n}", 3, ["p.n"]),
        ("", "derived: {a: p.m}", 3, ['has no "m"']),
        ("", "derived: {a: sum(p.n + kid.k)}", 3, ["differ in length"]),
        ("", "derived: {a: held(ArrowLeft)}", 3, ['"Left"']),
        ("on: {click: {set: {n: 1}}}", "", 10, ["press"]),
        ("on: {press: {when: n}}", "", 10, ['"set"']),
        ("on: {press: {set: {n: wheel}}}", "", 10, ["handler"]),
        ("derived: {a: hit}", "", 10, ['"on"']),
        ("derived: {angle: 1}\n    interaction: spin", "", 10, ["interaction"]),
        ("derived: {a: sum(p.b), b: a}", "", 10, ["cycle"]),
    ],
)
def test_mistakes(refused, more, top, line, words):
    refused(row(more, top), line, *words)


def test_all_pairs_of_too_many_copies_are_refused(refused):
    refused("objects: [{name: p, repeat: 3000, state: {x: index}, derived: {a: sum(p.x - x)}}]", 1, "4,000,000")


def test_a_handler_or_a_mode_that_changes_nothing_seen_is_warned_of(write):
    found = runner.validate(write(row("on: {press: {set: {n: 1}}}", "interaction: hover")))
    assert [(each.line, each.name) for each in found] == [(3, "no-effect"), (10, "no-effect")]
    assert runner.validate(write(row("on: {press: {set: {n: 1}}}\n    visible: sum(p.n) < 99"))) == []
