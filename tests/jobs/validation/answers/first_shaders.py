"""Answers to the exercises on interpolation, painting with a shader and finding bugs."""

from tests.jobs.validation.answers import Answers

ANSWERS = {
    "frame-a-triangle": Answers(
        "min(w.x, min(w.y, w.z)) < u_border",
        ["w.x < u_border || w.y < u_border || w.z < u_border", "any(lessThan(w, vec3(u_border)))"],
        [
            "w.x < u_border && w.y < u_border && w.z < u_border",
            "w.x < u_border || w.y < u_border",
            "max(w.x, max(w.y, w.z)) > 1.0 - u_border",
            "min(w.x, min(w.y, w.z)) < 0.5 * u_border",
        ],
    ),
    "paint-a-chessboard": Answers(
        "mod(square.x + square.y, 2.0)",
        ["abs(mod(square.x, 2.0) - mod(square.y, 2.0))", "step(0.25, fract(0.5 * (square.x - square.y)))"],
        [
            "mod(square.x * square.y, 2.0)",
            "1.0 - mod(square.x + square.y, 2.0)",
            "mod(square.x, 2.0) + mod(square.y, 2.0)",
        ],
    ),
    "bug-stray-spotlight": Answers(
        "v_uv * 2.0 - 1.0",
        ["(v_uv - 0.5) * 2.0", "mix(vec2(-1.0), vec2(1.0), v_uv)"],
        ["v_uv - 0.5", "v_uv * 2.0", "1.0 - v_uv * 2.0"],
    ),
    "bug-missing-bands": Answers(
        "float(band) / float(u_bands - 1)",
        ["floor(across) / (float(u_bands) - 1.0)", "float(band) * (1.0 / float(u_bands - 1))"],
        ["float(band) / float(u_bands)", "across / float(u_bands - 1)", "float(band) / float(u_bands) - 1.0"],
    ),
    "bug-half-a-beam": Answers(
        "abs(dot(p, u_across))",
        ["length(dot(p, u_across) * u_across)", "max(dot(p, u_across), -dot(p, u_across))"],
        ["max(dot(p, u_across), 0.0)", "dot(abs(p), abs(u_across))", "dot(p, u_across) * dot(p, u_across)"],
    ),
}
