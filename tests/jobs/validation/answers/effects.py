"""Answers for the chapters on effects, on passes, on geometry from formulas, and on the stencil buffer."""

from tests.jobs.validation.answers import Answers

ANSWERS = {
    "smooth-an-edge": Answers(
        "clamp(0.5 - d, 0.0, 1.0)",
        ["1.0 - clamp(d + 0.5, 0.0, 1.0)", "0.5 - min(max(d, -0.5), 0.5)"],
        ["clamp(-d, 0.0, 1.0)", "clamp(0.5 + d, 0.0, 1.0)", "0.5 - d", "clamp(0.5 - 0.5 * d, 0.0, 1.0)"],
    ),
    "mirror-the-sky": Answers(
        "d - 2.0 * dot(d, n) * n",
        ["reflect(d, n)", "reflect(v_position - u_eye, n)"],
        ["n", "reflect(-d, n)", "d - dot(d, n) * n", "reflect(vec3(0.0, 0.0, -1.0), n)"],
    ),
    "find-the-shadow": Answers(
        "clip.xyz / clip.w * 0.5 + 0.5",
        ["(clip.xyz / clip.w + 1.0) / 2.0", "(clip.xyz + clip.w) / (2.0 * clip.w)"],
        [
            "clip.xyz / clip.w",
            "clip.xyz * 0.5 + 0.5",
            "(clip.xyz * 0.5 + 0.5) / clip.w",
            "vec3(clip.xy / clip.w * 0.5 + 0.5, clip.z / clip.w)",
        ],
    ),
    "rules-of-life": Answers(
        "around == 3 || around == (alive ? 2 : 6)",
        [
            "alive ? around == 2 || around == 3 : around == 3 || around == 6",
            "around == 3 || alive && around == 2 || !alive && around == 6",
        ],
        [
            "around == 3 || alive && around == 2",
            "around == 3 || around == 6 || alive && around == 2",
            "around == 2 || around == 3 || around == 6",
        ],
    ),
    "bend-a-curve": Answers(
        "mix(mix(u_p0, u_p1, t), mix(u_p1, u_p2, t), t)",
        [
            "(1.0 - t) * (1.0 - t) * u_p0 + 2.0 * t * (1.0 - t) * u_p1 + t * t * u_p2",
            "u_p1 + (1.0 - t) * (1.0 - t) * (u_p0 - u_p1) + t * t * (u_p2 - u_p1)",
        ],
        [
            "(1.0 - t) * (1.0 - t) * u_p0 + t * (1.0 - t) * u_p1 + t * t * u_p2",
            "mix(mix(u_p0, u_p1, t), u_p2, t)",
            "mix(mix(u_p0, u_p1, t), mix(u_p1, u_p2, t), 0.5)",
        ],
    ),
    "outline-a-ring": Answers(
        "a_position + u_width * a_normal",
        ["normalize(a_normal) * u_width + a_position", "mix(a_position, a_position + a_normal, u_width)"],
        ["a_position * (1.0 + u_width)", "a_position + u_width", "a_position + 0.12 * a_normal + 0.05"],
    ),
}
