import pytest

import runner
from runner.compile.load import load
from runner.player.runtime.player import Player
from runner.player.runtime.text import filled


def test_set_evaluates_everything_before_it_stores(play):
    lesson = play("state: {a: 1, b: 2}\ncontrols: [{type: button, label: Swap, key: s, set: {a: b, b: a}}]")
    assert lesson.run({"push": "Swap"}).value("vec2(a, b)") == [2, 1]
    assert lesson.run({"key": "S"}, {"key": "Left"}).value("vec2(a, b)") == [1, 2]


def test_keys_may_be_digits_and_any_case(play):
    text = "state: {a: 0}\ncontrols: [{type: key, key: 1, set: {a: a + 1}}, {type: key, key: SPACE, set: {a: a * 5}}]"
    assert play(text, {"key": 1}, {"key": "space"}).value("a") == 5


def test_a_sliders_keys_keep_to_its_range_but_set_does_not(play):
    lesson = play(
        "state: {a: 0}\ncontrols: [{type: slider, bind: a, min: 0, max: 0.3, step: 0.1, keys: [Left, Right]}]"
    )
    assert lesson.run(*[{"key": "Right"}] * 5, {"key": "Left"}).value("a") == 0.2
    assert lesson.run({"set": {"a": 9}}).value("a") == 9


def test_controls_reach_a_named_objects_variables(play):
    text = "objects: [{name: arm, interaction: spin}]\ncontrols: [{type: button, label: Go, set: {arm.angle: 90}}]"
    assert play(text, {"push": "Go"}, {"wait": 1}).value("arm.angle") == pytest.approx(135)


@pytest.mark.parametrize(
    ("options", "values"),
    [
        ("[Cat, Dog]", {"Cat": 0, "Dog": 1}),
        ("[4, 8]", {"4": 4, "8": 8}),
        ("{Slow: 2, 快: 3 * 3}", {"Slow": 2, "快": 9}),
    ],
)
def test_the_three_forms_of_options(write, options, values):
    plan = load(write(f"state: {{a: 0}}\ncontrols: [{{type: choice, bind: a, options: {options}}}]"))
    read = Player(plan.program).state.values.number
    assert {each.label: read(each.action[0].value) for each in plan.program.controls[0].options} == values


def test_readouts_round_and_drop_trailing_zeros(write):
    plan = load(write('controls: [{type: readout, text: "{2} {1 / 3} {0.5} {-0.0001} {pi:.2f} {red} {1 < 2} {{x}}"}]'))
    assert (
        filled(plan.program.controls[0].text, Player(plan.program).state.values.read)
        == "2 0.333 0.5 0 3.14 (1, 0, 0) true {x}"
    )


def test_storing_what_is_not_finite_stores_nothing(play):
    lesson = play("state: {a: 1, b: 0}")
    with pytest.raises(runner.LessonError, match="not finite"):
        lesson.run({"set": {"b": 5, "a": "1 / b"}})
    assert lesson.value("vec2(a, b)") == [1, 0]


@pytest.mark.parametrize(
    ("control", "words"),
    [
        ("{type: slider, bind: a, min: 2, max: 1}", ["min", "max"]),
        ("{type: slider, bind: zoom, min: 0, max: 1}", ["zoom", "state"]),
        ("{type: slider, bind: d, min: 0, max: 1}", ["cannot be set"]),
        ("{type: slider, bind: c, min: 0, max: 1}", ["number"]),
        ("{type: slider, bind: a}", ["min", "max"]),
        ("{type: color, bind: a}", ["colour"]),
        ("{type: choice, bind: a, options: [1, Two]}", ["mix"]),
        ("{type: key, key: Tab, set: {a: 1}}", ["Space"]),
        ("{type: key, key: a, set: {c: 1}}", ["vec3"]),
        ("{type: key, key: a, set: {time: 1}}", ["cannot be set"]),
        ("{type: key, key: a, set: {a: 1}}, {type: key, key: A, set: {a: 2}}", ["already"]),
        ('{type: readout, text: "{a"}', ["partner"]),
        ("{type: knob}", ["slider"]),
    ],
)
def test_mistakes(refused, control, words):
    refused(f"state: {{a: 1, c: red}}\nderived: {{d: a}}\ncontrols: [{control}]", 3, *words)
