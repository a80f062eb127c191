"""The compiler in Chromium: its first compile beside Pyodide's own start, and a later one beside CPython's."""

import json
import statistics
import subprocess
import tempfile
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.timing import race, report
from runner.jobs.machine.browser import launch
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.playground.archives import compiler_files
from runner.jobs.playground.inside.compiler import Compiler
from runner.jobs.playground.runtime import packages
from runner.player.render.shaders import ShaderCache
from runner.program.shading import Pipeline
from runner.source import bundled

HERE, LESSON = Path(__file__).parent, bundled.starter("en").read_text("utf-8")
ASK = """([script, job]) => new Promise((resolve) => {
  const start = performance.now();
  window.worker ??= new Worker(script, { type: "module" });
  worker.onmessage = ({ data }) => data.answer && resolve([(performance.now() - start) / 1000, data.answer]);
  worker.postMessage(job);
})"""
EDITS = count()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def next_edit():
    text = LESSON.replace("speed: 30", f"speed: 30.{next(EDITS)}")
    return {"kind": "compile", "language": "en", "lesson": "lesson.yaml", "files": {"lesson.yaml": text}}


def in_chromium(page, script="worker.js"):
    seconds, answer = page.evaluate(ASK, [script, next_edit()])
    assert "packed" in answer or script != "worker.js", answer
    return seconds


def first(browser, address, script):
    with browser.new_page() as page:  # It has a profile of its own, so nothing is cached.
        page.goto(address)
        return in_chromium(page, script)


def native_compiler(folder):
    """Like the Worker, it remembers what was said of shaders that an edit leaves as they were."""
    shaders = ShaderCache(offscreen_driver())

    @cache
    def ask(vertex, fragment):
        return json.dumps(shaders.ask(Pipeline(vertex, fragment))._asdict())

    compiler = Compiler(str(folder), ask, '{"zh": {}}')

    def compile():
        job = next_edit()
        assert '"packed"' in compiler.run(json.dumps(job), [(name, it.encode()) for name, it in job["files"].items()])

    return compile


def main(folder, browser):
    bundle = ["npx", "esbuild", "--bundle", "--minify", "--format=esm"]
    bare = subprocess.check_output(bundle, input=(HERE / "pyodide.js").read_bytes(), cwd=HERE.parent / "web")
    for name, data in (compiler_files(packages()) | {"bare.js": bare, "index.html": b""}).items():
        (folder / name).write_bytes(data)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    starts = [[first(browser, address, script) for script in ("worker.js", "bare.js")] for _ in range(3)]
    ours, theirs = map(statistics.median, zip(*starts, strict=True))
    report("in Chromium, the first compile of a lesson", "starting Pyodide, numpy, pydantic", ours, theirs, 1.3)
    with browser.new_page() as page:
        page.goto(address)
        times = race({"ours": partial(in_chromium, page), "native": native_compiler(folder / "work")}, 10, laps=4)
    report("in Chromium, compiling a later edit", "the same in CPython", times["ours"], times["native"], 3)


with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    main(Path(scratch), launch(playwright))
