"""A page with a dozen moving figures, of which one is in view, beside a page that has only that one."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.timing import report
from runner.jobs.machine.browser import launch

LESSON = """\
article: {name}.md
canvas: {{size: [200, 200], antialias: false}}
state: {{pace: 0}}
objects:
  - {{geometry: cube, repeat: 50, transform: "rotate(pace * time + index, 1, 1, 0) * translate(1, 0, 0) * scale(0.1)"}}
"""
FIGURE = "```{{figure}}\nset: {{pace: {pace}}}\n```\n\n" + "Some text.\n\n" * 30
COUNT_FRAMES = "window.frameCount = 0; (function count() { frameCount++; requestAnimationFrame(count); })()"


def write_page(folder, count):
    name = f"figures-{count}"
    (folder / f"{name}.yaml").write_text(LESSON.format(name=name))
    (folder / f"{name}.md").write_text("".join(FIGURE.format(pace=20 + at) for at in range(count)))
    command = [sys.executable, "-m", "runner", f"{folder / name}.yaml", "--export", f"{folder / name}.html"]
    subprocess.run(command, check=True, capture_output=True)
    return folder / f"{name}.html"


def frame_time(browser, path):
    """Scripts, styles and layout, in processor time. Every figure has been seen first, as after a reading."""
    with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
        page.add_init_script(COUNT_FRAMES)
        page.goto(path.as_uri())
        for canvas in reversed(page.locator(".variant canvas").all()):
            canvas.scroll_into_view_if_needed()
            page.wait_for_function("canvas => canvas.width != 300", arg=canvas.element_handle())
        devtools, marks, start = page.context.new_cdp_session(page), [], page.evaluate("frameCount")
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for frames in (30, 90):
            page.wait_for_function(f"frameCount > {start + frames}", polling=500)
            metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
            work = sum(metrics[f"{part}Duration"] for part in ("Script", "RecalcStyle", "Layout"))
            marks.append((work, page.evaluate("frameCount")))
        return np.divide(*np.subtract(*marks))


with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    chromium, pages = launch(playwright), [write_page(Path(scratch), count) for count in (12, 1)]
    dozen, one = np.median([[frame_time(chromium, page) for page in pages] for _ in range(3)], axis=0)
    report("in Chromium, a frame of a page with 12 figures", "only the one that is in view", dozen, one, 1.1)
