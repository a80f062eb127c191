"""Answers for the chapter on animation."""

from tests.jobs.validation.answers import Answers

SHARE = "clamp((u_time - u_start) / (u_end - u_start), 0.0, 1.0)"
ANSWERS = {
    "ease-between-keys": Answers(
        "smoothstep(u_start, u_end, u_time)",
        [f"{SHARE}; share = share * share * (3.0 - 2.0 * share)", f"smoothstep(0.0, 1.0, {SHARE})"],
        [SHARE, f"{SHARE}; share *= share", "smoothstep(0.0, u_end, u_time)", "step(u_start, u_time)"],
    ),
    "follow-the-arc": Answers(
        "(sin((1.0 - u) * omega) * a + sin(u * omega) * b) / sin(omega)",
        [
            "normalize(sin((1.0 - u) * omega) * a + sin(u * omega) * b)",
            "cos(u * omega) * a + sin(u * omega) * normalize(b - dot(a, b) * a)",
        ],
        [
            "normalize(mix(a, b, u))",
            "sin((1.0 - u) * omega) * a + sin(u * omega) * b",
            "cos(u * omega) * a + sin(u * omega) * b",
        ],
    ),
    "bend-a-strip": Answers(
        "(1.0 - w) * u_upper + w * u_lower * u_unbind",
        ["u_upper + w * (u_lower * u_unbind - u_upper)", "u_lower * u_unbind * w + u_upper * (1.0 - w)"],
        [
            "(1.0 - w) * u_upper + w * u_lower",
            "(1.0 - w) * u_upper + w * u_unbind * u_lower",
            "w * u_upper + (1.0 - w) * u_lower * u_unbind",
            "w < 0.5 ? u_upper : u_lower * u_unbind",
        ],
    ),
}
