"""A pass counts its runs, and starts afresh when what it names changes."""

import numpy as np
import pytest

# Each run adds one to red in a texture that it reads, and puts its count in green.
COUNTING = """
geometry: quad
state: {knob: 0, other: 0}
textures: {sum: {size: canvas}}
uniforms: {iChannel0: sum}
passes:
  - name: adder
    target: sum
    %s
    uniforms: {count: runs}
    shaders:
      fragment: |
        uniform float count;
        void mainImage(out vec4 c, vec2 at) {
          c = vec4(texelFetch(iChannel0, ivec2(at), 0).r + 1.0 / 255.0, count / 255.0, float(iFrame) / 255.0, 1);
        }
  - shaders: {fragment: "void mainImage(out vec4 c, vec2 at) { c = texelFetch(iChannel0, ivec2(at), 0); }"}
"""
SIX = {"wait": 0.1}


@pytest.mark.parametrize(
    ("keys", "steps", "runs"),
    [
        ("restart: knob", [], 1),
        ("restart: knob", [SIX], 7),
        ("restart: knob", [SIX, {"set": {"knob": 1}}, SIX], 7),
        ("restart: knob", [SIX, {"set": {"knob": 0, "other": 1}}, SIX], 13),
        ("restart: [other, [knob, view]]", [SIX, {"set": {"knob": 1}}], 1),
        ("restart: []", [SIX, {"resize": [8, 8]}, SIX], 7),
        ("restart: knob\n    when: runs < 4", [SIX], 4),
        ("restart: knob\n    when: runs < 4", [SIX, {"set": {"knob": 1}}], 1),
        ("restart: knob\n    when: knob == 0", [SIX, {"set": {"knob": 1}}, SIX], 7),
        ("every: 1/240", [SIX], 24),
        ("every: 1/240\n    restart: knob", [SIX, {"set": {"knob": 1}}], 24),
        ("every: 1/240\n    restart: knob", [SIX, {"set": {"knob": 1}}, {"wait": 0.05}], 12),
    ],
)
def test_runs_are_counted_from_the_last_change(play, keys, steps, runs):
    playback = play(COUNTING % keys, *steps, size=(4, 4))
    assert np.asarray(playback.picture())[1, 1].tolist() == [runs, runs, runs - 1]
    assert playback.value("adder.runs") == runs


def test_a_trace_sees_the_count_that_its_own_pass_had(cli, write):
    lesson = """
        canvas: {size: [4, 4]}
        geometry: quad
        uniforms: {count: runs}
        shaders:
          fragment: |
            uniform highp float count;
            void main() { highp float own = count; gl_FragColor = vec4(own / 255.0); }
        textures: {other: {size: canvas}}
        passes: [{restart: []}, {target: other, every: 1/600}]
    """
    status, out, errors = cli(write(lesson), "--time", 0.1, "--trace", "1,1")
    assert status == 0 and "own = 7" in out, out + errors


def test_a_drag_of_the_camera_restarts_each_pass_by_itself(play):
    lesson = """
        geometry: cube
        interaction: drag-orbit
        passes: [{name: still, restart: []}, {name: moved, restart: view}]
    """
    playback = play(lesson, SIX, {"drag": {"from": [5, 5], "to": [25, 5]}}, SIX)
    assert playback.value("moved.runs") < 9 and playback.value("still.runs") > 13


def test_the_screen_and_a_texture_with_texels_start_as_they_first_were(play):
    lesson = """
        geometry: quad
        state: {knob: 0}
        textures: {seed: {size: [1, 1], data: [[0, 0, 0.2]]}}
        draw: {blend: add}
        passes:
          - target: seed
            restart: knob
            clear: false
            shaders: {fragment: "void main() { gl_FragColor = vec4(0, 0, 0.2, 1); }"}
          - restart: knob
            clear: false
            uniforms: {it: seed}
            shaders:
              fragment: |
                uniform sampler2D it;
                void main() { gl_FragColor = texture2D(it, vec2(0)) + vec4(0.2, 0, 0, 0); }
    """
    assert np.asarray(play(lesson, SIX, {"set": {"knob": 1}}).picture())[1, 1].tolist() == [51, 0, 102]


@pytest.mark.parametrize(
    ("passes", "words"),
    [
        ("{restart: true}", "names the values"),
        ("{restart: knb}", "knb"),
        ("{restart: [], feedback: {position: v_position}}", 'takes no "restart"'),
        ("{name: it, restart: it.runs}", "its own runs"),
        ("{when: runs < 3}", '"restart" or "every"'),
        ("{name: it, when: it.runs < 3}", '"restart" or "every"'),
    ],
)
def test_mistakes_are_located(refused, passes, words):
    refused(f"geometry: quad\npasses: [{passes}]", 2, words)
