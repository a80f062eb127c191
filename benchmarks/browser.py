"""An exported page beside the same scene in three.js, with an InstancedMesh. Both are one file, opened from disk."""

import io
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks import cubes
from benchmarks.timing import report
from runner.assets.images.comparing import compare
from runner.jobs.machine.browser import launch

HERE, COUNT = Path(__file__).parent, 1000
# Notes when the first frame is finished, and counts the frames.
WATCH = """
const GL = WebGL2RenderingContext.prototype, draw = GL.drawElementsInstanced;
window.drawn = 0;
GL.drawElementsInstanced = function (...given) {
  draw.apply(this, given);
  if (window.drawn++) return;
  this.getError();
  window.firstFrame = performance.now();
};
"""


def write_pages(folder, speed):
    ours, theirs = folder / f"ours-{speed}.html", folder / f"three-{speed}.html"
    lesson = cubes.write_lesson(folder, COUNT, is_lit=True, speed=speed)
    subprocess.run([sys.executable, "-m", "runner", lesson, "--export", ours], check=True, capture_output=True)
    constants = {"COUNT": COUNT, "SIZE": cubes.SIZE, "TILT": cubes.TILT, "PHASE": cubes.PHASE, "SPEED": speed}
    bundle = ["npx", "esbuild", "--bundle", "--minify", *(f"--define:{name}={it}" for name, it in constants.items())]
    script = subprocess.check_output(bundle, input=(HERE / "three.js").read_bytes(), cwd=HERE.parent / "web")
    theirs.write_bytes(b"<!doctype html><body><script>" + script + b"</script>")
    return ours, theirs


def visit(browser, path):
    page = browser.new_page(viewport={"width": 1000, "height": 500})
    page.add_init_script(WATCH)
    page.goto(path.as_uri())
    page.wait_for_function("window.firstFrame")
    return page


def picture(browser, path):
    with visit(browser, path) as page:
        page.add_style_tag(content=f"canvas {{ width: {cubes.SIZE}px !important; height: {cubes.SIZE}px !important }}")
        page.wait_for_timeout(300)
        return np.asarray(Image.open(io.BytesIO(page.locator("canvas").first.screenshot())).convert("RGB"))[:400, :400]


def first_frame(browser, path):
    with visit(browser, path) as page:
        return page.evaluate("firstFrame") / 1000


def scripts(browser, path):
    """A frame's scripts are in processor time, as drawing in software preempts them."""
    with visit(browser, path) as page:
        devtools, marks = page.context.new_cdp_session(page), []
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for frames in (60, 140):
            page.wait_for_function(f"drawn > {frames}", polling=500)
            metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
            marks.append((metrics["ScriptDuration"], page.evaluate("drawn")))
        return np.divide(*np.subtract(*marks))


with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    chromium = launch(playwright)
    assert not (complaint := compare(*(picture(chromium, it) for it in write_pages(Path(scratch), 0))).complaint), (
        complaint
    )
    pages = write_pages(Path(scratch), cubes.SPEED)
    for work, measure, rounds in [
        ("in Chromium, scripts for a frame of 1,000 cubes", scripts, 7),
        ("in Chromium, opening to the first frame", first_frame, 31),
    ]:
        ours, theirs = np.median([[measure(chromium, page) for page in pages] for _ in range(rounds)], axis=0)
        report(work, "three.js", ours, theirs, 1.0)
