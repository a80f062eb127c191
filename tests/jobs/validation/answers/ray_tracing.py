"""Answers to the exercises on ray tracing."""

from tests.jobs.validation.answers import Answers

ANSWERS = {
    "hit-a-slope": Answers(
        "dot(a - e, n) / dot(d, n)",
        ["(dot(a, n) - dot(e, n)) / dot(n, d)", "-dot(n, e - a) / dot(n, d)"],
        ["-dot(e, n) / dot(d, n)", "dot(e - a, n) / dot(d, n)", "(a.y - e.y) / d.y", "dot(a - e, n) / d.y"],
    ),
    "bend-a-ray": Answers(
        "refract(d, -n, u_index)",
        [
            "-refract(-d, n, u_index)",
            "u_index * (d - dot(d, n) * n) + n * sqrt(1.0 - u_index * u_index * (1.0 - dot(d, n) * dot(d, n)))",
        ],
        ["refract(d, -n, 1.0 / u_index)", "refract(d, n, u_index)", "reflect(d, n)"],
    ),
    "weigh-the-samples": Answers(
        "2.0 * dot(n, l) * sky(l)",
        ["sky(l) * height * 2.0", "sky(l) / 3.1416 * max(dot(l, n), 0.0) * 6.2832"],
        ["dot(n, l) * sky(l)", "2.0 * sky(l)", "3.1416 * dot(n, l) * sky(l)", "3.0 * height * height * sky(l)"],
    ),
    "keep-the-mean": Answers(
        "mean + (guess - mean) / u_runs",
        ["mix(mean, guess, 1.0 / u_runs)", "(mean * (u_runs - 1.0) + guess) / u_runs"],
        ["mix(mean, guess, 0.5)", "mean + guess / u_runs", "mean + guess / 8.0", "(mean + guess) / u_runs"],
    ),
}
