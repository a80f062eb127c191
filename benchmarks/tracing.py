"""Tracing a pixel, against drawing the frame. The shaders are compiled before the clock starts."""

import tempfile
from functools import partial
from pathlib import Path

import runner
from benchmarks.timing import race, report

LESSON = """
canvas: {size: [640, 480]}
geometry: quad
uniforms: {u_time: time}
shaders:
  fragment: |
    precision highp float;
    uniform float u_time;
    varying vec2 v_uv;
    void main() {
      vec2 z = v_uv;
      for (int i = 2; i < STEPS; i++) z = 0.5 * z.yx * z + 0.1 * sin(u_time) + 0.3;
      gl_FragColor = vec4(z, 0.0, 1.0);
    }
"""


def frame(playback):
    playback.run({"wait": 0.01}).picture()


with tempfile.TemporaryDirectory() as scratch:
    for steps in (50, 2000):
        (path := Path(scratch, f"{steps}.yaml")).write_text(LESSON.replace("STEPS", str(steps)))
        playback = runner.play(runner.load(path, antialias=False))
        assert len(playback.trace(320, 200)["fragments"][0]["steps"]) == steps
        times = race({"frame": partial(frame, playback), "trace": partial(playback.trace, 320, 200)}, 5)
        report(f"tracing {steps:,} steps, and three corners", "a plain frame of it", times["trace"], times["frame"])
