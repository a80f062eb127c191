"""Notes points that are wider than a driver will draw them. It cuts them down without a word."""

import re
from dataclasses import replace

import numpy as np
from vispy.gloo import gl

from runner.compile.drawing.draw_state import compile_draw_state
from runner.compile.plan import Plan
from runner.player.render.painter import Painter
from runner.player.render.renderer import Renderer
from runner.player.render.surface import Surface
from runner.player.runtime.player import Player
from runner.player.runtime.state import State
from runner.program.picture import Draw
from runner.program.shading import Pipeline
from runner.source.diagnostic import Report
from runner.source.messages import Message

_WIDEST = 64  # Apple's OpenGL draws no point wider than this many device pixels.
_DENSITY = 2  # A Retina screen has this many device pixels to a logical one.
_RULER = 1024  # The ruler is a row of this many pixels, each of which stands for one width.
_MOST_DRAWS = 12  # No more are measured, as each costs a pair of shaders.
# Only the vertex shader knows a point's width, so it puts a dot at that place on a ruler.
_MEASURE = f"""
void main() {{
  lesson_own_main();
  bool is_seen = all(lessThanEqual(abs(gl_Position.xyz), gl_Position.www));
  float width = clamp(floor(gl_PointSize + 0.5), 0.0, {_RULER - 1}.0);
  gl_Position = vec4((width + 0.5) / {_RULER / 2} - 1.0, is_seen ? 0.0 : 9.0, 0.0, 1.0);
  gl_PointSize = 1.0;
}}"""


def advise_on_points(plan: Plan, renderer: Renderer, first: State, report: Report) -> None:
    """Measures the points as the lesson opens, and again with all its sliders at the top."""
    program = renderer.program
    suspects = [
        draw
        for planned, each in zip(plan.passes, program.passes, strict=True)
        for draw in each.draws
        if not draw.feedback
        and any(run.primitive == "points" for run in draw.vertices.runs)
        and not (vertex := planned.draws[plan.scene.objects[draw.object]].vertex).is_default
        and "gl_PointSize" in vertex.words
    ]
    if not suspects or "large-points" in report.silenced:
        return
    opening, extreme = Player(program), Player(program)
    for player in (opening, extreme):
        player.resize(program.size, _DENSITY)
    for slider in (each for each in program.controls if each.kind == "slider"):
        with Report():
            extreme.apply(slider.action, slider.range[1:2])
    renderer.draw(first)  # The shaders may read the targets.
    usual = compile_draw_state({}, plan.scene.scope())
    for draw in suspects[:_MOST_DRAWS]:
        probe = replace(draw, pipeline=_measuring(draw.pipeline), state=usual)
        if (width := _widest(renderer, probe, [opening.state, extreme.state])) > _WIDEST:
            drawn = plan.scene.objects[draw.object]
            report.warn(
                "large-points",
                drawn.place,
                Message(
                    "the points of {title} reach {width} pixels on a Retina screen, and Macs stop at {widest}",
                    title=drawn.title,
                    width=width,
                    widest=_WIDEST,
                ),
                Message(
                    "keep gl_PointSize within {widest}, or draw each point as an instance of a quad", widest=_WIDEST
                ),
            )
    renderer.forget()


def _measuring(pipeline: Pipeline) -> Pipeline:
    version = re.search(r"#version +(\d+).*", pipeline.vertex)
    assert version
    output = "gl_FragColor" if int(version[1]) < 130 else "colour"
    declared = "" if output == "gl_FragColor" else "out highp vec4 colour;"
    return Pipeline(
        re.sub(r"\bmain\b", "lesson_own_main", pipeline.vertex) + _MEASURE,
        f"{version[0]}\n{declared} void main() {{ {output} = vec4(1.0); }}",
    )


def _widest(renderer: Renderer, probe: Draw, states: list[State]) -> int:
    painter, ruler = (
        Painter(renderer.shaders, renderer.textures, renderer.buffers),
        Surface.plain(renderer.driver, (_RULER, 1), "rgba8"),
    )
    ruler.bind()
    Surface.clear((0, 0, 0, 0))
    gl.glViewport(0, 0, _RULER, 1)
    for state in states:
        with (report := Report()):  # A fault is for those who run the lesson to find.
            painter.paint([(painter.prepare([probe], False, report), 0, probe.copies)], state.values)
    return int(np.flatnonzero(ruler.read()[0, :, 0]).max(initial=0))
