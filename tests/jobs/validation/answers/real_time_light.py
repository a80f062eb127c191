"""Answers for the chapter on real-time light."""

from tests.jobs.validation.answers import Answers

OMEGA = "(2.0 * PI / W) * (PI / H) * cos(elevation)"

ANSWERS = {
    "widen-a-penumbra": Answers(
        "u_lamp * (u_own - blocker) / blocker",
        ["u_lamp * (u_own / blocker - 1.0)", "u_lamp / blocker * u_own - u_lamp"],
        [
            "u_lamp * (u_own - blocker) / u_own",
            "u_lamp * u_own / blocker",
            "u_lamp * (u_own - blocker)",
            "0.5 * u_lamp * (u_own - blocker) / blocker",
        ],
    ),
    "weigh-the-sky": Answers(
        f"max(dot(n, l), 0.0) * {OMEGA}",
        [
            "clamp(dot(l, n), 0.0, 1.0) * 2.0 * PI * PI * length(l.xz) / (W * H)",
            "max(dot(n, l), 0.0) * 2.0 * PI / W * (sin(elevation + 0.5 * PI / H) - sin(elevation - 0.5 * PI / H))",
        ],
        [
            "max(dot(n, l), 0.0) * (2.0 * PI / W) * (PI / H)",
            "max(dot(n, l), 0.0) * 4.0 * PI / (W * H)",
            f"dot(n, l) * {OMEGA}",
            f"abs(dot(n, l)) * {OMEGA}",
        ],
    ),
}
