"""Whole processes, from start to exit."""

import compileall
import subprocess
import sys
import sysconfig
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image

from benchmarks.timing import race, report
from runner.source import bundled

COMMAND = Path(sysconfig.get_path("scripts"), "lesson-run")
VERTEX = "attribute vec2 position; void main() { gl_Position = vec4(position, 0.0, 1.0); }"
FRAGMENT = "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }"
CORNERS = [[-1, -1], [3, -1], [-1, 3]]
LESSON = f"""
canvas: {{size: [400, 400], antialias: false}}
geometry: {{attributes: {{position: {CORNERS}}}}}
shaders: {{vertex: "{VERTEX}", fragment: "precision mediump float; {FRAGMENT}"}}
"""
BARE_GLOO = f"""
import os
os.environ["EGL_PLATFORM"] = "surfaceless"
import numpy as np
from vispy import app, gloo
canvas = app.Canvas(app="egl", size=(400, 400), dpi=96)
program = gloo.Program("{VERTEX}", "{FRAGMENT}")
program["position"] = np.array({CORNERS}, "f4")
gloo.set_viewport(0, 0, 400, 400)
program.draw()
assert gloo.read_pixels()[200, 200, 1] == 255
"""
WITH_LIBRARIES = """
import io, PIL.Image, pydantic, yaml
pydantic.create_model("Lesson", title=str).model_validate(yaml.load("title: green", yaml.CSafeLoader))
PIL.Image.fromarray(gloo.read_pixels()).save(io.BytesIO(), "PNG")
"""


def process(*command):
    return partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL)


def main(folder):
    compileall.compile_dir(Path(bundled.__file__).parents[1], quiet=1)  # as installing does, and has done for vispy
    (folder / "green.yaml").write_text(LESSON)
    first_frame = process(COMMAND, folder / "green.yaml", "--screenshot", folder / "green.png")
    first_frame()
    assert Image.open(folder / "green.png").getpixel((200, 200)) == (0, 255, 0)
    scripts = {"gloo": BARE_GLOO, "libraries": BARE_GLOO + WITH_LIBRARIES}
    times = race({"ours": first_frame} | {name: process(sys.executable, "-c", it) for name, it in scripts.items()}, 21)
    report("start to the first frame, saved as a PNG", "a bare gloo script", times["ours"], times["gloo"])
    report("  that script with pydantic, YAML and Pillow", "a bare gloo script", times["libraries"], times["gloo"])

    flags = {flag: process(COMMAND, flag) for flag in ("--help", "--version")}
    times = race({**flags, "numpy": process(sys.executable, "-c", "import numpy")}, 9)
    for flag in flags:
        report(flag, "importing numpy", times[flag], times["numpy"], 1.0)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
