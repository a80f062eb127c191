"""Answers to exercises of the chapters on the third dimension and on light."""

from tests.jobs.validation.answers import Answers

_LEVEL = "cross(f, vec3(0.0, 1.0, 0.0))"
_FACING = "max(dot(n, normalize(arrow)), 0.0)"


def _axes(f="normalize(-u_eye)", r=f"normalize({_LEVEL})", u="cross(r, f)"):
    return f"vec3 f = {f};\n      vec3 r = {r};\n      vec3 u = {u};"


ANSWERS = {
    "aim-the-camera": Answers(
        _axes(),
        [
            _axes(r="normalize(vec3(u_eye.z, 0.0, -u_eye.x))"),
            _axes(f="-u_eye / length(u_eye)", u="normalize(vec3(0.0, 1.0, 0.0) - f.y * f)"),
        ],
        [_axes(u="cross(f, r)"), _axes(r=_LEVEL), _axes(u="vec3(0.0, 1.0, 0.0)"), _axes(f="normalize(u_eye)")],
    ),
    "shrink-with-distance": Answers(
        "2.0 * p.x, 2.0 * p.y, 0.0, -p.z",
        ["p.xy, 0.0, -0.5 * p.z", "2.0 * p.xy, -p.z - 1.0, abs(p.z)"],
        [
            "2.0 * p.xy / -p.z, 0.0, 1.0",
            "2.0 * p.xy, 0.0, p.z",
            "p.xy, 0.0, -p.z",
            "2.0 * p.xy, 0.0, length(p.xyz)",
        ],
    ),
    "distance-from-depth": Answers(
        "NEAR * FAR / (FAR - depth * (FAR - NEAR))",
        ["NEAR / (1.0 - depth * (FAR - NEAR) / FAR)", "1.0 / mix(1.0 / NEAR, 1.0 / FAR, depth)"],
        [
            "NEAR + depth * (FAR - NEAR)",
            "NEAR / (1.0 - depth)",
            "2.0 * NEAR * FAR / (FAR + NEAR - depth * (FAR - NEAR))",
        ],
    ),
    "paint-the-inside": Answers(
        "gl_FrontFacing ? OUTSIDE : INSIDE",
        ["mix(INSIDE, OUTSIDE, float(gl_FrontFacing))", "OUTSIDE; if (!gl_FrontFacing) color = INSIDE"],
        [
            "gl_FrontFacing ? INSIDE : OUTSIDE",
            "gl_FragCoord.y > 160.0 ? INSIDE : OUTSIDE",
            "OUTSIDE; if (!gl_FrontFacing) discard",
        ],
    ),
    "fade-with-distance": Answers(
        f"2.0 * {_FACING} / dot(arrow, arrow)",
        [f"{_FACING} * 2.0 / pow(distance(u_lamp, v_position), 2.0)", "2.0 * dot(n, arrow) / pow(length(arrow), 3.0)"],
        [
            f"2.0 * {_FACING} / length(arrow)",
            f"2.0 * {_FACING} / (1.0 + dot(arrow, arrow))",
            "2.0 * max(dot(n, arrow), 0.0) / dot(arrow, arrow)",
            "2.0 / dot(arrow, arrow)",
        ],
    ),
    "add-two-lamps": Answers(
        "pow(pow(PAINT, vec3(2.2)) * light, vec3(1.0 / 2.2))",
        ["PAINT * pow(light, 1.0 / 2.2)", "pow(light * pow(PAINT, vec3(2.2)), vec3(0.4545))"],
        [
            "pow(PAINT * light, vec3(1.0 / 2.2))",
            "pow(PAINT, vec3(2.2)) * light",
            "PAINT * pow(light, 2.2)",
            "PAINT * sqrt(light)",
        ],
    ),
}
