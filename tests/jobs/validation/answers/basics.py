"""Answers to exercises from all over the course."""

from tests.jobs.validation.answers import Answers


def _grip(press, drag):
    return f"{{grip: {press}}}}}\n      drag: {{set: {{centre: {drag}}}"


def _bounce(vy, y="y + vy * dt"):
    return f"y: {y}\n  vy: {vy}"


def _turn(x, y):
    return f"{x};\n      float new_y = {y};"


_FAR = "distance(v_position, u_eye)"
_SPIN, _OUT = "rotate(60 * time, 0, 0, 1)", "translate(0.6, 0, 0)"
_NORMAL, _LIGHT = "normalize(v_normal)", "normalize(u_to_light)"
_X, _Y = "x * cos(a) - y * sin(a)", "x * sin(a) + y * cos(a)"

ANSWERS = {
    "add-a-highlight": Answers(
        "pow(max(dot(reflect(-l, n), v), 0.0), 32.0)",
        ["pow(max(dot(2.0 * dot(n, l) * n - l, v), 0.0), 32.0)", "pow(clamp(dot(reflect(-v, n), l), 0.0, 1.0), 32.0)"],
        [
            "pow(max(dot(reflect(l, n), v), 0.0), 32.0)",
            "pow(max(dot(reflect(-l, n), v), 0.0), 30.0)",
            "pow(max(dot(normalize(l + v), n), 0.0), 32.0)",
            "pow(max(reflect(-l, n).z, 0.0), 32.0)",
        ],
    ),
    "add-fog": Answers(
        f"clamp(({_FAR} - 4.0) / 12.0, 0.0, 1.0)",
        ["clamp(length(u_eye - v_position) / 12.0 - 1.0 / 3.0, 0.0, 1.0)", f"(clamp({_FAR}, 4.0, 16.0) - 4.0) / 12.0"],
        [
            f"min(({_FAR} - 4.0) / 12.0, 1.0)",
            f"max(({_FAR} - 4.0) / 12.0, 0.0)",
            f"clamp(({_FAR} - 4.0) / 16.0, 0.0, 1.0)",
            f"smoothstep(4.0, 16.0, {_FAR})",
            "clamp((u_eye.z - v_position.z - 4.0) / 12.0, 0.0, 1.0)",
            "clamp((distance(v_position, vec3(0.0, 1.0, 5.0)) - 4.0) / 12.0, 0.0, 1.0)",
        ],
    ),
    "attach-the-forearm": Answers(
        "translate(0.5, 0, 0) * rotate(70, 0, 0, 1)",
        ["translate(0.5, 0, 0) * rotate(-70, 0, 0, -1)", "rotate(70, 0, 0, 1)\n    position: [0.5, 0]"],
        [
            "rotate(70, 0, 0, 1) * translate(0.5, 0, 0)",
            "translate(0.45, 0, 0) * rotate(70, 0, 0, 1)",
            "translate(0.5, 0, 0)",
        ],
    ),
    "bounce-off-the-floor": Answers(
        _bounce("-200 if y > 280 else vy"),
        [
            _bounce("-abs(vy) if y > 280 else vy"),
            _bounce("-vy if y > 280 and vy > 0 else vy"),
            _bounce("-200 if y >= 280 else vy", "min(y + vy * dt, 280)"),
            _bounce("-vy if y > 280 else vy", "280 if y > 280 else y + vy * dt"),
            _bounce("-vy if y > 280 else vy", "560 - y if y > 280 else y + vy * dt"),
            _bounce("-vy if y + vy * dt > 280 else vy", "min(y + vy * dt, 280)"),
        ],
        [
            _bounce("-vy if y > 280 else vy"),
            _bounce("0 if y > 280 else vy"),
            _bounce("-180 if y > 280 else vy"),
            _bounce("-200 if y > 270 else vy"),
            _bounce("-200 if y > 290 else vy"),
            _bounce("-200 if time > 1.09 else vy"),
        ],
    ),
    "close-the-outline": Answers(
        "line-loop",
        ["lines\n  indices: [0, 1, 1, 2, 2, 3, 3, 0]", "line-strip\n  indices: [0, 1, 2, 3, 0]"],
        ["line-strip", "triangle-fan", "line-loop\n  indices: [0, 1, 3, 2]"],
    ),
    "colour-a-triangle": Answers(
        "= v_color;",
        ["= vec4(v_color.rgb, 1.0);", "= v_color.rgba;"],
        ["= v_color.bgra;", "= 0.5 * v_color;", "= vec4(v_color.rrr, 1.0);"],
    ),
    "cut-a-hole": Answers(
        "(distance(v_uv, vec2(0.5)) < 0.25) discard;",
        ["(length(2.0 * v_uv - 1.0) <= 0.5) { discard; }", "(dot(v_uv - 0.5, v_uv - 0.5) < 0.0625) discard;"],
        [
            "(distance(v_uv, vec2(0.5)) < 0.25) { gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0); return; }",
            "(distance(v_uv, vec2(0.5)) < 0.5) discard;",
            "(distance(v_uv, vec2(0.5)) < 0.27) discard;",
            "(max(abs(v_uv.x - 0.5), abs(v_uv.y - 0.5)) < 0.25) discard;",
        ],
    ),
    "diffuse-light": Answers(
        f"max(dot({_NORMAL}, {_LIGHT}), 0.0)",
        [f"max(dot({_NORMAL}, u_to_light), 0.0) / length(u_to_light)", f"clamp(dot({_LIGHT}, {_NORMAL}), 0.0, 1.0)"],
        [
            f"max(dot({_NORMAL}, u_to_light), 0.0)",
            f"max(dot(v_normal, {_LIGHT}), 0.0)",
            f"max(dot({_NORMAL}, u_to_light / 3.75), 0.0)",
            f"dot({_NORMAL}, {_LIGHT})",
            f"abs(dot({_NORMAL}, {_LIGHT}))",
        ],
    ),
    "distance-to-a-ring": Answers(
        "abs(length(p) - 0.6) - 0.15",
        ["max(length(p) - 0.75, 0.45 - length(p))", "distance(p, 0.6 * normalize(p)) - 0.15"],
        ["length(p) - 0.75", "abs(length(p) - 0.6) - 0.075", "abs(length(p) - 0.6)", "0.15 - abs(length(p) - 0.6)"],
    ),
    "grey-the-picture": Answers(
        "dot(c, vec3(0.3, 0.6, 0.1))",
        ["0.3 * c.r + 0.6 * c.g + 0.1 * c.b", "dot(c, vec3(3.0, 6.0, 1.0)) / 10.0"],
        ["(c.r + c.g + c.b) / 3.0", "dot(c, vec3(0.1, 0.6, 0.3))", "dot(c, vec3(0.21, 0.72, 0.07))"],
    ),
    "keep-the-grip": Answers(
        _grip("mouse - centre", "mouse - grip"),
        [_grip("centre - mouse", "mouse + grip"), _grip("vec2(0)", "centre + mouse - mouse_last")],
        [
            _grip("mouse - centre", "mouse + grip"),
            _grip("mouse - 160", "mouse - grip"),
            _grip("[30, -30]", "mouse - grip"),
            _grip("mouse", "centre + mouse - grip"),
            _grip("vec2(0)", "[90, 230]"),
        ],
    ),
    "keep-turning": Answers(
        "-90 * time",
        ["360 - time / 4 * 360", "-degrees(pi / 2 * time)"],
        ["90 * time", "-pi / 2 * time", "-180 * time", "-89 * time", "-90 * min(time, 4)"],
    ),
    "matrix-order": Answers(
        "u_projection * u_view * u_model * a_position",
        ["u_projection * (u_view * u_model) * a_position", "u_projection * (u_view * (u_model * a_position))"],
        [
            "u_model * u_view * u_projection * a_position",
            "u_projection * u_model * u_view * a_position",
            "u_projection * u_view * a_position",
        ],
    ),
    "pixels-to-clip": Answers(
        "(2.0 * across - 1.0) * vec2(1.0, -1.0)",
        ["vec2(2.0 * across.x - 1.0, 1.0 - 2.0 * across.y)", "mix(vec2(-1.0, 1.0), vec2(1.0, -1.0), across)"],
        ["2.0 * across - 1.0", "(across - 0.5) * vec2(1.0, -1.0)", "(a_position / 160.0 - 1.0) * vec2(1.0, -1.0)"],
    ),
    "repair-picking": Answers(
        "a_face / 255.0",
        ["a_face / 256.0", "a_face * (1.0 / 255.0)"],
        ["a_face / 6.0", "a_face / 230.0", "a_face / 290.0", "(a_face + 1.0) / 255.0"],
    ),
    "ring-of-copies": Answers(
        "0.7 * vec2(cos(a), sin(a))",
        ["vec2(0.7 * cos(a), 0.7 * sin(a))", "mat2(cos(a), sin(a), -sin(a), cos(a)) * vec2(0.7, 0.0)"],
        ["0.7 * vec2(cos(a_degrees), sin(a_degrees))", "0.7 * vec2(sin(a), cos(a))", "0.35 * vec2(cos(a), sin(a))"],
    ),
    "shrink-a-triangle": Answers(
        "a_position * 0.5, 0.0, 1.0",
        ["a_position, 0.0, 2.0", "a_position / 2.0, 0.0, 1.0"],
        ["a_position * 0.5, 0.0, 0.5", "a_position - 0.5, 0.0, 1.0", "a_position.x * 0.5, a_position.y, 0.0, 1.0"],
    ),
    "switch-the-lamps": Answers(
        "not shining",
        ["false if shining else true", "shining == false"],
        ["false", "shining", "not shining or index != 1"],
    ),
    "tame-the-light": Answers(
        "light / (1.0 + light)",
        ["1.0 - 1.0 / (1.0 + light)", "light / (light + vec3(1.0))"],
        ["light / 1.0 + light", "1.0 - exp(-light)", "light / (1.0 + light.r)"],
    ),
    "texture-coordinates": Answers(
        "[[0, 0], [2, 0], [2, 2], [0, 2]]",
        ["[[-1, -1], [1, -1], [1, 1], [-1, 1]]", "[[1, 0], [3, 0], [3, 2], [1, 2]]"],
        ["[[0, 2], [2, 2], [2, 0], [0, 0]]", "[[0, 0], [1, 0], [1, 1], [0, 1]]", "[[2, 0], [0, 0], [0, 2], [2, 2]]"],
    ),
    "through-the-window": Answers(
        "stencil: {equal: 1}",
        ["stencil: {not_equal: 0}"],
        ["stencil: {not_equal: 1}", "stencil: {write: 1}", "stencil: {equal: 2}"],
    ),
    "transform-order": Answers(
        f"{_SPIN} * {_OUT} * scale(0.2)",
        [f"{_SPIN} * scale(0.2) * translate(3, 0, 0)", f"scale(0.2) * {_SPIN} * translate(3, 0, 0)"],
        [f"{_SPIN} * scale(0.2) * {_OUT}", f"scale(0.2) * {_OUT} * {_SPIN}", f"{_OUT} * scale(0.2) * {_SPIN}"],
    ),
    "turn-by-hand": Answers(
        _turn(_X, _Y),
        [_turn("dot(vec2(x, y), vec2(cos(a), -sin(a)))", _Y), _turn("x * cos(-a) + y * sin(-a)", _Y)],
        [
            _turn("x * cos(a) + y * sin(a)", _Y),
            _turn("x * cos(a) + y * sin(a)", "y * cos(a) - x * sin(a)"),
            _turn(_X, "new_x * sin(a) + y * cos(a)"),
        ],
    ),
    "unpack-a-normal": Answers(
        "2.0 * texel - 1.0",
        ["texel - 0.5", "mix(vec3(-1.0), vec3(1.0), texel)"],
        ["texel - 1.0", "1.0 - 2.0 * texel", "vec3(2.0 * texel.xy - 1.0, texel.z)"],
    ),
    "which-side": Answers(
        "dot(p, u_arrow)",
        ["p.x * u_arrow.x + p.y * u_arrow.y", "distance(p, -u_arrow) - distance(p, u_arrow)"],
        ["p.x * u_arrow.x", "-dot(p, u_arrow)", "dot(v_uv, u_arrow)", "dot(p, vec2(u_arrow.x, abs(u_arrow.y)))"],
    ),
}
