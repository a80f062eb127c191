"""One scene, a grid of spinning cubes, as a lesson and as the numbers that a hand-written program needs."""

import math

import numpy as np
import yaml

SIZE, SPEED, TILT, PHASE = 400, 60, 25, 7
VERTEX = """attribute vec3 a_position; uniform mat4 u_mvp; varying vec3 v_color;
void main() { v_color = a_position + 0.5; gl_Position = u_mvp * vec4(a_position, 1.0); }"""
FRAGMENT = "varying vec3 v_color; void main() { gl_FragColor = vec4(v_color, 1.0); }"
CORNERS = np.array([[x, y, z] for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)], "f4")
_SIDES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
INDICES = np.array([[a, b, c, a, c, d] for a, b, c, d in _SIDES], "u2").ravel()
LIT_VERTEX = """attribute vec3 a_position, a_normal; attribute mat4 a_model; varying vec3 n;
uniform mat4 u_to_clip, u_tilt;
void main() { n = (u_tilt * a_model * vec4(a_normal, 0.0)).xyz;
gl_Position = u_to_clip * a_model * vec4(a_position, 1.0); }"""
LIT_FRAGMENT = """varying vec3 n; void main() { float facing = 0.5 + 0.5 * dot(normalize(n), vec3(0.35, 0.55, 0.76));
gl_FragColor = vec4(vec3(0.2 + 0.8 * facing * facing), 1.0); }"""
LIT_CORNERS = np.array([[*CORNERS[at], *2 * CORNERS[list(side)].mean(0)] for side in _SIDES for at in side], "f4")
LIT_INDICES = (np.arange(0, 24, 4)[:, None] + [0, 1, 2, 0, 2, 3]).astype("u2")


def layout(count):
    """Each cube's position, and their size. The grid is tilted as a whole."""
    side, index = math.ceil(count**0.5), np.arange(count)
    return np.c_[(index % side + 0.5) * 2 / side - 1, (index // side + 0.5) * 2 / side - 1, 0 * index], 1.1 / side


def write_lesson(folder, count, is_repeated=True, is_lit=False, speed=SPEED):
    """A lit one has the default shaders."""
    (positions, size), side = layout(count), math.ceil(count**0.5)

    def cube(position, start):
        return {
            "geometry": {"shape": "cube", "size": 1}
            if is_lit
            else {"attributes": {"position": corners}, "indices": indices},
            "position": position,
            "transform": f"scale({size})",
            "interaction": {"mode": "spin", "axis": "y", "speed": speed, "start": start},
        }

    corners, indices = CORNERS.tolist(), INDICES.tolist()
    objects = [cube(position, PHASE * index) for index, position in enumerate(positions.tolist())]
    if is_repeated:
        position = f"(vec2(index % {side}, floor(index / {side})) + 0.5) * 2 / {side} - 1"
        objects = [{**cube(position, f"{PHASE} * index"), "repeat": count}]
    lesson = {
        "canvas": {"size": [SIZE, SIZE], "antialias": False},
        "camera": {"eye": [0, 0, 4.5], "fov": 30, "near": 1, "far": 10},
        "transform": f"rotate({TILT}, 1, 0, 0)",
        "objects": objects,
    }
    if not is_lit:
        lesson["interaction"] = "pick-object"
        lesson["shaders"] = {"vertex": VERTEX, "fragment": f"precision highp float; {FRAGMENT}"}
        lesson["uniforms"] = {"u_mvp": "mvp"}
    path = folder / f"cubes-{count}-{is_repeated}-{is_lit}-{speed}.yaml"
    path.write_text(yaml.dump(lesson, Dumper=yaml.CSafeDumper))
    return path
