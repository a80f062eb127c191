"""Answers for the chapter on simulation."""

from tests.jobs.validation.answers import Answers

ANSWERS = {
    "hang-a-weight": Answers(
        "-k * at * (1 - rest / length(at))",
        ["k * (rest - length(at)) * normalize(at)", "k * (rest * normalize(at) - at)"],
        ["-k * at * (length(at) - rest)", "-k * (at - rest)", "-at * (1 - rest / length(at))"],
    ),
    "bounce-off-a-slope": Answers(
        "v - (1.0 + u_bounce) * dot(v, n) * n",
        ["mix(v, reflect(v, n), 0.5 + 0.5 * u_bounce)", "v - dot(v, n) * n - u_bounce * dot(v, n) * n"],
        ["u_bounce * reflect(v, n)", "reflect(v, n)", "-u_bounce * v", "v - u_bounce * dot(v, n) * n"],
    ),
}
