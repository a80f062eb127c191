"""Mesa's software driver gives all the loops of one run of a shader 65,535 turns, and then ends each after one."""

import re

from runner.compile.glsl.dialects import LEGACY, is_es
from runner.program.shading import Pipeline

MOST_TURNS = 65_535
LOOP = ("while", "for")
# It starts from a number that no compiler can know, or the loop would be unrolled.
_LAST_LOOP = "{high}float turns = clamp({unknown}, -1.0, 0.0); while (turns < 4.0) turns++;"


def showing_cut_loops(pipeline: Pipeline, stage: str) -> Pipeline:
    """It draws only the fragments where that stage has run out of turns, as one more loop after `main` finds."""
    version = pipeline.vertex.partition("\n")[0].removeprefix("#version ")
    high = "highp " * is_es(version)
    if stage == "fragment":
        loop = _LAST_LOOP.format(high=high, unknown="gl_FragCoord.x")
        return pipeline._replace(fragment=_then(pipeline.fragment, "", f"{loop} if (turns >= 4.0) discard;"))
    offered, taken = ("varying", "varying") if version in LEGACY else ("out", "in")
    loop = _LAST_LOOP.format(high=high, unknown="gl_Position.w")
    return Pipeline(
        _then(
            pipeline.vertex,
            f"{offered} {high}float lesson_cut;",
            f"{loop} lesson_cut = float(turns < 4.0);",
        ),
        _then(
            pipeline.fragment,
            f"{taken} {high}float lesson_cut;",
            "if (lesson_cut <= 0.0) discard;",
        ),
    )


def _then(code: str, declaration: str, statements: str) -> str:
    renamed = re.sub(r"\bmain\b", "lesson_watched", code)
    return f"{renamed}\n{declaration}\nvoid main() {{ lesson_watched(); {statements} }}\n"
