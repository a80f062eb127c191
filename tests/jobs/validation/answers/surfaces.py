"""Answers for the chapters on surfaces, on light in passes, and on drawing without triangles."""

from tests.jobs.validation.answers import Answers

ANSWERS = {
    "halfway-between": Answers(
        "normalize(l + v)",
        ["(l + v) / length(l + v)", "normalize(mix(l, v, 0.5))"],
        ["(l + v) / 2.0", "normalize(v - l)", "l + v", "normalize(n + l)"],
    ),
    "shine-at-the-rim": Answers(
        "u_f0 + (1.0 - u_f0) * pow(1.0 - c, 5.0)",
        ["mix(u_f0, vec3(1.0), pow(1.0 - c, 5.0))", "1.0 - (1.0 - u_f0) * (1.0 - pow(1.0 - c, 5.0))"],
        [
            "u_f0 + (1.0 - u_f0) * pow(c, 5.0)",
            "u_f0 + (1.0 - u_f0) * (1.0 - pow(c, 5.0))",
            "u_f0 + (1.0 - u_f0) * pow(1.0 - c, 2.0)",
            "vec3(0.04 + 0.96 * pow(1.0 - c, 5.0))",
        ],
    ),
    "soften-a-shadow": Answers(
        "step(u_own, stored) / 9.0",
        ["stored < u_own ? 0.0 : 1.0 / 9.0", "float(u_own <= stored) / 9.0"],
        ["step(stored, u_own) / 9.0", "step(u_own, stored)", "step(u_own, stored) / 8.0", "step(0.35, stored) / 9.0"],
    ),
    "sow-a-kernel": Answers(
        "sqrt(share)",
        ["pow(share, 0.5)", "share * inversesqrt(share)"],
        ["share * share", "sqrt(1.0 - share)", "pow(share, 1.0 / 3.0)", "sin(1.5708 * share)"],
    ),
    "through-the-smoke": Answers(
        "(1.0 - sum.a) * alpha",
        ["(alpha - alpha * sum.a)", "mix(alpha, 0.0, sum.a)"],
        ["(1.0 - alpha) * alpha", "0.5 * alpha", "(1.0 - sum.r) * alpha", "(1.0 - sum.a) * h * (orange + blue)"],
    ),
}
