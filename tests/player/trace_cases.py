"""Traces that both players must give. Each check takes a function from a lesson and options to the JSON of a trace.

The canvas is 40x40, so pixel (10, 9) has the uv (0.2625, 0.7625) on a quad.
"""

import numpy as np
from pytest import approx

from tests.helpers import fragment

UV = [0.2625, 0.7625]
FLAT = "shaders: {fragment: 'precision highp float; uniform vec4 c; void main() { gl_FragColor = c; }'}\n"


def steps_of(execution):
    return [(step["line"], step["name"], step["value"]) for step in execution["steps"]]


def outcomes_of(trace):
    return [(each.get("object"), each["copy"], each["outcome"]) for each in trace["fragments"]]


def every_kind_of_statement(trace):
    source = """#version 300 es
precision highp float;
uniform float unread;
layout(location = 0) out vec3 colour;
const int N = 1 + 1;
struct Ray { float at[N]; bvec2 hits; };
float twice(float x) { return 2.0 * x; }
void main() {
  float a = twice(1.0), unset, b = twice(a) + unread;
  { ivec2 a = ivec2(-2147483647, 16777217); a.y++; }
  uint large = 4294967295u;
  Ray ray = Ray(float[](a, b), bvec2(true, false));
  a = 0.5, --b;
  switch (N) { case 1: a = 9.0; break; default: ray.at[1] *= 2.0; }
  do a += 0.25; while (a < 0.9);
  if (a > 5.0) b = 0.0; else if (a > 0.0) b = 1.0; else b = 2.0;
  mat2x3 wide = mat2x3(2);
  colour = vec3(a, b, 0);
}"""
    (only,) = trace(fragment(source, "{unread: 3}"))["fragments"]
    assert steps_of(only) == [
        (11, "return", 2), (13, "a", 2), (11, "return", 4), (13, "b", 7),
        (14, "a", [-2147483647, 16777217]), (14, "a", [-2147483647, 16777218]),
        (15, "large", 4294967295),
        (16, "ray", {"at": [2, 7], "hits": [True, False]}),
        (17, "a", 0.5), (17, "b", 6),
        (18, "ray", {"at": [2, 14], "hits": [True, False]}),
        (19, "a", 0.75), (19, "a", 1),
        (20, "b", 1),
        (21, "wide", [[2, 0, 0], [0, 2, 0]]),
        (22, "colour", [1, 1, 0]),
    ]  # fmt: skip
    assert [type(step["value"]) for step in only["steps"][3:7:3]] == [float, int]
    assert only["outputs"] == {"colour": [1, 1, 0]}


def included_files_and_the_first_nan(trace):
    source = """precision mediump float;
#include "root.glsl"
varying vec2 v_uv;
void main() {
  float fine = v_uv.x;
  gl_FragColor = vec4(root(fine - 1.0));
}"""
    files = {"root.glsl": "float root(float x) {\n  return sqrt(x);\n}"}
    (only,) = trace(fragment(source), files=files)["fragments"]
    assert steps_of(only) == [(9, "fine", approx(UV[0])), (2, "return", "nan"), (10, "gl_FragColor", ["nan"] * 4)]
    assert only["first_nan"]["file"].endswith("root.glsl") and only["first_nan"]["line"] == 2


def why_each_lost(trace):
    lesson = """objects:
  - {name: under, geometry: quad, uniforms: {c: [1, 0, 0, 1]}, position: [0, 0, 0.5]}
  - {name: mask, geometry: quad, uniforms: {c: [1, 1, 1, 1]}, draw: {color_write: false}, position: [0, 0, 0.4]}
  - {name: row, repeat: 9, geometry: quad, uniforms: {c: [0, 1, 0, 1]}, position: [3 * (index - 6), 0, 0.2]}
  - {name: behind, geometry: quad, uniforms: {c: [0, 0, 1, 1]}, position: [0, 0, 0.3]}
  - {name: outside, geometry: quad, uniforms: {c: [0, 0, 1, 1]}, position: [0, 0, 0.3],
     draw: {stencil: {func: equal, ref: 1}}}
  - {name: glass, geometry: quad, uniforms: {c: [1, 0, 0, 0.2]}, draw: {blend: alpha}}
"""
    found = trace(FLAT + lesson)
    assert outcomes_of(found) == [
        ("under", 0, "covered"), ("mask", 0, "masked"), ("row", 6, "shown"),
        ("behind", 0, "depth"), ("outside", 0, "stencil"), ("glass", 0, "shown"),
    ]  # fmt: skip
    assert found["color"] == approx([0.2, 0.8, 0, 1], abs=0.004)


def copies_that_are_drawn_as_instances(trace):
    lesson = "objects: [{repeat: 12, geometry: quad, position: [3 * (index - 7), 0, 0], color: [index / 10, 0, 0]}]"
    (only,) = trace(lesson)["fragments"]
    assert (only["copy"], only["outputs"]["gl_FragColor"]) == (7, approx([0.7, 0, 0, 1]))


def the_nearest_instance_and_its_corners(trace):
    lesson = """geometry:
  primitive: triangle-strip
  attributes: {position: [[-1, -1], [1, -1], [-1, 1], [1, 1]]}
  instances: 3
shaders:
  vertex: |
    #version 300 es
    in vec2 a_position;
    out vec2 v_at;
    void main() {
      float w = 2.0 + a_position.x;
      v_at = a_position;
      gl_Position = vec4(a_position, gl_InstanceID == 1 ? 0.1 : 0.5, 1.0) * w;
    }
  fragment: |
    #version 300 es
    precision highp float;
    in vec2 v_at;
    out vec4 colour;
    void main() { colour = vec4(v_at, 0, 1); }
"""
    (only,) = trace(lesson, "30,9")["fragments"]
    corners = only["corners"]
    assert only["instance"] == 1
    assert [each["inputs"] for each in corners] == [
        {"a_position": at, "gl_InstanceID": 1} for at in ([-1, 1], [1, -1], [1, 1])
    ]
    assert [each["vertex"] for each in corners] == [2, 1, 3]
    assert steps_of(corners[1])[:2] == [(11, "w", 3), (12, "v_at", [1, -1])]
    # On the screen the shares are 0.2375, 0.2375 and 0.525, and perspective divides each by its w.
    shares = np.array([0.2375 / 1, 0.2375 / 3, 0.525 / 3])
    assert [each["weight"] for each in corners] == approx(shares / shares.sum())


def a_loop_past_the_limit_and_one_that_discards(trace):
    source = """#version 300 es
precision highp float;
uniform float turns;
out vec4 colour;
void main() {
  for (float n = 0.0; n < 6000.0; ) {
    n++;
    if (n == turns) discard;
  }
  colour = vec4(1);
}"""
    (short,) = trace(fragment(source, "{turns: 2}"))["fragments"]
    assert (short["outcome"], short["discard"]["line"], short["truncated"]) == ("discarded", 12, False)
    assert steps_of(short) == [(11, "n", 1), (11, "n", 2)]
    (long,) = trace(fragment(source, "{turns: 5001}"))["fragments"]
    assert (long["truncated"], len(long["steps"]), long["outcome"]) == (True, 5000, "discarded")


def a_target_that_a_later_pass_overwrites(trace):
    lesson = """textures: {a: {size: [8, 8], format: rgba32f}, b: {size: [8, 8], format: rgba32f}}
geometry: quad
shaders:
  fragment: |
    precision highp float;
    uniform sampler2D before;
    uniform float keep;
    void main() { gl_FragColor = vec4(keep * texture2D(before, vec2(0.5)).rgb + 0.125, 1.0); }
passes:
  - {target: a, shaders: {fragment: 'precision highp float; void main() { gl_FragColor = vec4(0.125); }'}}
  - {target: b, uniforms: {before: a, keep: 1}}
  - {target: a, uniforms: {before: b, keep: 1}}
  - {uniforms: {before: a, keep: 1}}
"""
    found = trace(lesson, "1,2", "--view", "target:b")
    assert found["color"] == [0.25, 0.25, 0.25, 1]
    assert [(each["pass"], each["outputs"]["gl_FragColor"]) for each in found["fragments"]] == [(1, found["color"])]
    assert found["fragments"][0]["inputs"]["gl_FragCoord"][:2] == [1.5, 5.5]
    assert [each["outcome"] for each in trace(lesson, "1,2", "--view", "target:a")["fragments"]] == ["covered", "shown"]


def stored_attributes_and_whole_numbers(trace):
    lesson = """textures: {ids: {size: [8, 8], format: rgba32ui}}
geometry: {shape: quad, attributes: {runs: {constant: 7}}}
shaders:
  vertex: |
    #version 300 es
    in vec4 position; in uint runs; flat out uint passed;
    void main() { gl_Position = position; passed = runs + 1u; }
passes:
  - {feedback: {runs: passed}, when: frame == 0}
  - target: ids
    shaders:
      fragment: |
        #version 300 es
        precision highp int;
        flat in uint passed; out uvec4 id;
        void main() { id = uvec4(passed, 4000000001u, 0, 1); }
"""
    found = trace(lesson, "1,2", "--view", "target:ids")
    (only,) = found["fragments"]
    assert found["color"] == only["outputs"]["id"] == [9, 4000000001, 0, 1]


CASES = [
    stored_attributes_and_whole_numbers,
    every_kind_of_statement,
    included_files_and_the_first_nan,
    why_each_lost,
    copies_that_are_drawn_as_instances,
    the_nearest_instance_and_its_corners,
    a_loop_past_the_limit_and_one_that_discards,
    a_target_that_a_later_pass_overwrites,
]

# The columns are in fifths: not run, -1, 2, infinite and NaN.
MARKED = fragment(
    """precision highp float;
uniform float zero;
void main() {
  float x = 0.25, fifth = floor(gl_FragCoord.x / 8.0);
  if (fifth > 0.0) x = fifth == 1.0 ? -1.0 : fifth == 2.0 ? 2.0 : fifth == 3.0 ? 1.0 / zero : sqrt(zero - 1.0);
  gl_FragColor = vec4(x);
}""",
    "{zero: 0}",
)
MARKS = [(26, 26, 26), (128, 57, 0), (255, 255, 255), (0, 255, 255), (255, 0, 255)]

# For the Trace tabs: `sum` grows by u in each of four turns, and the left half of the canvas makes a NaN.
LOOPING = fragment(
    """precision highp float;
varying vec2 v_uv;
uniform float gain;
void main() {
  float sum = 0.0;
  for (int i = 0; i < 4; i++) sum += gain * floor(v_uv.x + 0.5);
  if (v_uv.x < 0.5) sum = sqrt(v_uv.x - 0.5);
  gl_FragColor = vec4(sum, 0.0, 0.0, 1.0);
}""",
    "{gain: gain}",
    "canvas: {size: [200, 200]}\nstate: {gain: 0.125}\ncontrols: [{type: button, label: More, set: {gain: 0.25}}]\n",
)
