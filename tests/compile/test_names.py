import numpy as np
import pytest

from tests.helpers import BLACK, BLUE, GREEN, RED, WHITE, pixel


def test_state_is_evaluated_once_and_derived_follows(play):
    lesson = play("state: {b: a * 2, a: 1}\nderived: {d: c + 1, c: a * 2}", {"set": {"a": 5}})
    assert lesson.value("vec2(b, d)") == [2, 11]


def test_own_names_come_before_built_ins_and_colours(play):
    lesson = play("state: {time: 7, red: 3, sin: 2}", {"wait": 1})
    assert lesson.value("vec4(time, red, sin + sin(0), lime.g)") == [7, 3, 2, 1]


def test_built_ins(play):
    lesson = play("{}", {"wait": 0.1}, size=(60, 40))
    assert (lesson.value("vec4(resolution, mouse)"), lesson.value("time")) == ([60, 40, 30, 20], 0.1)
    assert lesson.run({"press": [1, 2]}).value("vec3(mouse, mouse_down)") == [1, 2, 1]
    assert lesson.run({"release": [3, 4]}).value("vec3(mouse, mouse_down)") == [3, 4, 0]


def test_the_model_matrix_has_the_stated_order(play):
    lesson = play("""
        objects:
          - transform: scale(2)
            objects:
              - name: it
                position: [1, 2]
                transform: scale(1, 2, 3)
                interaction:
                  - {mode: spin, start: 30}
                  - {mode: drag-rotate, start: [10, 20]}
                  - {mode: drag-move, start: [3, 0, 1]}
    """)
    stated = "scale(2) * translate(4, 2, 1) * rotate(10, 1, 0, 0) * rotate(20, 0, 1, 0) * rotate(30, 0, 0, 1)"
    assert np.allclose(lesson.value("it.model"), lesson.value(f"{stated} * scale(1, 2, 3)"))


def test_index_is_that_of_the_nearest_repeat(play):
    lesson = play("""
        objects:
          - repeat: 2
            position: [index - 0.5, 0]
            objects:
              - repeat: 2
                objects:
                  - {geometry: {shape: quad, size: 0.5}, position: [0, index - 0.5], color: red if index else blue}
    """)
    assert [pixel(lesson, x, y) for x in (10, 30) for y in (10, 30)] == [RED, BLUE, RED, BLUE]


def test_each_copy_is_drawn_with_its_children_before_the_next(play):
    lesson = play("""
        objects:
          - repeat: 2
            geometry: quad
            color: lime if index else red
            objects: [{geometry: quad, color: blue, visible: index == 0}]
    """)
    assert pixel(lesson) == GREEN


def test_visible_hides_the_children_too(play):
    lesson = play("state: {on: true}\nobjects: [{visible: on, objects: [{geometry: quad, visible: true}]}]")
    assert (pixel(lesson), pixel(lesson.run({"set": {"on": False}}))) == (WHITE, BLACK)


def test_shaders_and_uniforms_are_inherited_and_evaluated_for_each_object(play):
    lesson = play("""
        shaders: {vertex: transform.vert, fragment: textured.frag}
        uniforms: {u_mvp: mvp, u_color: red}
        objects:
          - shaders: {fragment: flat.frag}
            transform: scale(0.5)
            objects:
              - {geometry: quad, position: [-1, 0]}
              - {geometry: quad, position: [1, 0], uniforms: {u_color: blue}}
    """)
    assert (pixel(lesson, 10), pixel(lesson, 30), pixel(lesson, 10, 2)) == (RED, BLUE, BLACK)


def test_update_runs_on_every_tick_with_its_length(play):
    lesson = play("state: {ticks: 0, total: 0, last: 0}\nupdate: {ticks: ticks + 1, total: total + dt, last: dt}")
    assert lesson.run({"wait": 0.11}).value("vec3(ticks, total, last)") == pytest.approx([7, 0.11, 0.01])
    assert lesson.run({"wait": 0.1}).value("ticks") == 13


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("state: {a: 1}\nderived: {a: 2}", 2, ["twice"]),
        ("state: {arm: 1}\nobjects: [{name: arm}]", 2, ["twice"]),
        ("objects: [{interaction: spin}]\nstate: {angle: 1}", 2, ["interaction"]),
        ("derived:\n  a: b\n  b: a", 2, ["a -> b -> a"]),
        ("state:\n  a: a", 2, ["cycle"]),
        ("state: {a: angle}\ninteraction: {mode: spin, start: a}", 2, ["cycle"]),
        ("objects:\n  - {name: a, transform: a.model}", 2, ["cycle"]),
        ("state: {height: 1}\nvisible: true if true else hieght", 2, ['"height"']),
        ("position: [index, 0]", 1, ["repeat"]),
        ("transform: mvp", 1, ["uniforms"]),
        ("position: [dt, 0]", 1, ["update"]),
        ("objects: [{name: a, repeat: 2, interaction: spin}]\nposition: [a.angle, 0]", 2, ["a list of 2"]),
        ("objects: [{name: a, interaction: spin}]\nderived: {b: angle}", 2, ["a.angle"]),
        ("objects: [{name: a, interaction: spin}]\nderived: {b: a.angel}", 2, ['"angle"']),
        ("state: {a: 9 ** 9 ** 9}", 1, ["finite"]),
        ("state: {my-speed: 1}", 1, ["cannot be a name"]),
        ("state: {a: [1, 2, 3, 4, 5]}", 1, ["derived"]),
        ("position: [1, 2, 3, 4]", 1, ["vec3"]),
        ("transform: [1, 2, 3]", 1, ["mat4"]),
        ("canvas: {background: [255, 128, 0]}", 1, ["255"]),
        ("visible: yes", 1, ["true or false"]),
        ("geometry: a.obj", 1, ["{file: a.obj}"]),
        ("derived: {a: b}\ncamera: {eye: a}", 1, ['"b"']),
        ("name: root", 1, ["unknown key"]),
        ("repeat: 2", 1, ["unknown key"]),
        ("interaction: [spin, spin]", 1, ["twice"]),
        ("interaction: drag_rotate", 1, ['"drag-rotate"']),
    ],
)
def test_mistakes(refused, text, line, words):
    refused(text, line, *words)
