"""A hundred walkers, each at its own time, on an exported page and in three.js."""

import base64
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.timing import report
from runner.jobs.machine.browser import launch

HERE, SIDE, SIZE = Path(__file__).parent, 10, 400
MODEL = HERE.parent / "lessons/models/walker.glb"
LESSON = f"""
canvas: {{size: [{SIZE}, {SIZE}], antialias: false}}
camera: {{type: orthographic, bounds: [-1, {2 * SIDE - 1}, 0, {2 * SIDE}]}}
objects:
  - repeat: {SIDE * SIDE}
    geometry: {{file: walker.glb}}
    position: [2 * (index % {SIDE}), 2 * floor(index / {SIDE})]
    animation: {{clip: Walk, time: time + 0.37 * index}}
"""
# It counts the walkers that have been drawn, however many there are to a call.
WATCH = """
const GL = WebGL2RenderingContext.prototype;
window.drawn = 0;
for (const name of ["drawElements", "drawArraysInstanced"]) {
  const draw = GL[name];
  GL[name] = function (...given) {
    draw.apply(this, given);
    window.drawn += name === "drawElements" ? 1 : given[3];
  };
}
"""


def write_pages(folder):
    ours, theirs = folder / "ours.html", folder / "three.html"
    shutil.copy(MODEL, folder)
    (lesson := folder / "crowd.yaml").write_text(LESSON)
    subprocess.run([sys.executable, "-m", "runner", lesson, "--export", ours], check=True, capture_output=True)
    bundle = ["npx", "esbuild", "--bundle", "--minify", f"--define:SIDE={SIDE}", f"--define:SIZE={SIZE}"]
    script = subprocess.check_output(bundle, input=(HERE / "skinning.js").read_bytes(), cwd=HERE.parent / "web")
    model = f"const MODEL = {json.dumps(base64.b64encode(MODEL.read_bytes()).decode())};".encode()
    theirs.write_bytes(b"<!doctype html><body><script>" + model + script + b"</script>")
    return ours, theirs


def frame_time(browser, path):
    """A frame's scripts, in processor time, as drawing in software preempts them."""
    with browser.new_page(viewport={"width": 1000, "height": 500}) as page:
        page.add_init_script(WATCH)
        page.goto(path.as_uri())
        devtools, marks = page.context.new_cdp_session(page), []
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for frames in (20, 50):
            page.wait_for_function(f"drawn > {frames * SIDE * SIDE}", polling=500, timeout=300_000)
            metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
            marks.append((metrics["ScriptDuration"], page.evaluate("drawn") / SIDE**2))
        return np.divide(*np.subtract(*marks))


with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    chromium, pages = launch(playwright), write_pages(Path(scratch))
    ours, theirs = np.median([[frame_time(chromium, page) for page in pages] for _ in range(2)], axis=0)
    report("in Chromium, scripts for a frame of 100 walkers", "three.js", ours, theirs, 1.0)
