import numpy as np
import pytest

SLIDER = "state: {n: 4}\ncontrols: [{type: slider, bind: n, min: 3, max: 9, step: 1}]\n"


@pytest.mark.parametrize(
    "rest",
    [
        "geometry: {shape: sphere, segments: [2 * N, N]}",
        "geometry: {shape: torus, segments: N, edges: true}\ndraw: {line_width: 2}",
        "geometry: {shape: circle, segments: N, attributes: {color: vec3(time + 1)}}\ndraw: {vertices: [3, 6]}",
    ],
)
def test_a_slider_gives_the_shape_that_its_number_would(play, rest):
    for entered, meant in [(3, 3), (7, 7), (50, 9)]:
        live = play(SLIDER + rest.replace("N", "n"), {"set": {"n": entered}}).picture()
        fixed = play(rest.replace("2 * N", str(2 * meant)).replace("N", str(meant))).picture()
        assert live.getbbox() and np.array_equal(live, fixed)


def test_a_choice_a_slider_and_the_index_work_together(play):
    def lesson(segments, repeat=""):
        return f"{{geometry: {{shape: circle, size: 0.9, segments: {segments}}}, {repeat}"

    controls = "[{type: slider, bind: n, min: 0, max: 2, step: 1}, {type: choice, bind: k, options: [8, 3, 4]}]"
    copies = lesson("k + n * index", "repeat: 2, position: [index - 0.5, 0]}")
    live = play(f"state: {{n: 0, k: 3}}\ncontrols: {controls}\nobjects: [{copies}]", {"set": {"n": 2, "k": 4}})
    picture = live.picture()
    fixed = play(f"objects: [{lesson(4)} position: [-0.5, 0]}}, {lesson(6)} position: [0.5, 0]}}]")
    assert np.array_equal(picture, fixed.picture())


@pytest.mark.parametrize(
    ("lesson", "line", "words"),
    [
        (SLIDER + "geometry: {shape: circle, segments: n + time}", 3, "sliders and choices"),
        (SLIDER + "geometry: {shape: circle, segments: n - 1}", 3, "at least"),
        (SLIDER + "geometry: {shape: circle, segments: n * 1000}", 3, "2,048"),
        (SLIDER + "geometry: {shape: sphere, segments: n * 220}", 3, "triangles"),
        (SLIDER + "geometry: {shape: circle, segments: m}", 3, '"m"'),
        (SLIDER.replace(", step: 1", "") + "geometry: {shape: circle, segments: n}", 2, "step: 1"),
        (SLIDER.replace("step: 1", "step: 1e-9") + "geometry: {shape: circle, segments: n}", 2, "too many settings"),
    ],
)
def test_what_cannot_be_built_beforehand_is_refused(refused, lesson, line, words):
    refused(lesson, line, words)
