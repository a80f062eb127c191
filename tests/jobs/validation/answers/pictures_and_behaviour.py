"""Answers to exercises on textures, scenes, picking and behaviour."""

from tests.jobs.validation.answers import Answers

_OUT, _BACK = "translate(0.6, 0, 0)", "rotate(-turn, 0, 0, 1)"
_CENTRED, _LONGEST = "(a_position - (u_low + u_high) / 2.0)", "max(sides.x, sides.y)"
_PLACES = "id / vec3(1.0, 8.0, 64.0)"
_ALONG = "dot(p - a, b - a) / dot(b - a, b - a)"
_ACROSS, _UP = "abs(delta.x) < (u_brick.x + u_ball) / 2.0", "abs(delta.y) < (u_brick.y + u_ball) / 2.0"

ANSWERS = {
    "make-a-mosaic": Answers(
        "(floor(v_uv * u_cells) + 0.5) / u_cells",
        ["v_uv + (0.5 - fract(v_uv * u_cells)) / u_cells", "(ceil(v_uv * u_cells) - 0.5) / u_cells"],
        [
            "floor(v_uv * u_cells) / u_cells",
            "floor(v_uv * u_cells + 0.5) / u_cells",
            "(floor(v_uv * 10.0) + 0.5) / 10.0",
        ],
    ),
    "choose-by-a-mask": Answers(
        "mix(stripes, card, mask)",
        ["card * mask + stripes * (1.0 - mask)", "mix(card, stripes, 1.0 - mask)"],
        ["mix(card, stripes, mask)", "stripes + card * mask", "mask > 0.5 ? card : stripes"],
    ),
    "hang-the-cabin": Answers(
        f"{_OUT} * {_BACK}",
        [f"{_OUT} * rotate(turn, 0, 0, -1)", f"{_OUT} * inverse(rotate(speed * time, 0, 0, 1))"],
        [f"{_BACK} * {_OUT}", f"{_OUT} * rotate(turn, 0, 0, 1)", f"{_OUT} * rotate(-radians(turn), 0, 0, 1)"],
    ),
    "fit-the-model": Answers(
        f"{_CENTRED} * 2.0 / {_LONGEST}",
        [
            f"(2.0 * a_position - u_low - u_high) / {_LONGEST}",
            f"(a_position - u_low - 0.5 * sides) / (0.5 * {_LONGEST})",
        ],
        [f"{_CENTRED} * 2.0 / sides", f"{_CENTRED} * 2.0 / sides.x", f"(a_position - u_low) * 2.0 / {_LONGEST} - 1.0"],
    ),
    "spell-an-id": Answers(
        f"mod(floor({_PLACES}), 8.0) / 7.0",
        [
            "vec3(mod(id, 8.0), mod(floor(id / 8.0), 8.0), floor(id / 64.0)) / 7.0",
            "floor(8.0 * fract(id / vec3(8.0, 64.0, 512.0))) / 7.0",
        ],
        [f"mod(floor({_PLACES}), 8.0) / 8.0", f"mod({_PLACES}, 8.0) / 7.0", f"mod(floor({_PLACES}), 8.0).bgr / 7.0"],
    ),
    "draw-a-stroke": Answers(
        f"clamp({_ALONG}, 0.0, 1.0)",
        [f"min(max({_ALONG}, 0.0), 1.0)", "clamp(dot(p - a, normalize(b - a)) / distance(a, b), 0.0, 1.0)"],
        [_ALONG, f"max({_ALONG}, 0.0)", "clamp(dot(p - a, b - a) / length(b - a), 0.0, 1.0)"],
    ),
    "where-boxes-touch": Answers(
        f"{_ACROSS} && {_UP}",
        [
            "all(lessThan(abs(delta), 0.5 * (u_brick + u_ball)))",
            "max(2.0 * abs(delta.x) - u_brick.x, 2.0 * abs(delta.y) - u_brick.y) < u_ball",
        ],
        [
            f"{_ACROSS} || {_UP}",
            "all(lessThan(abs(delta), 0.5 * u_brick))",
            "all(lessThan(abs(delta), 0.5 * u_brick + u_ball))",
            "all(lessThan(delta, 0.5 * (u_brick + u_ball)))",
        ],
    ),
}
