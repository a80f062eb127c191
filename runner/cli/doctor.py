"""`--doctor`: what graphics work here."""

import os
import platform
import shutil
import subprocess
from argparse import Namespace

from runner.cli.terminal import show_table
from runner.source.diagnostic import GraphicsError
from runner.system import packages
from runner.system.offscreen import offscreen_driver
from runner.system.process import command_for
from runner.version import VERSION


def probe_window() -> None:
    """Runs in a process of its own: a process can have only one backend, and Qt may end it."""
    os.environ["LESSON_RUN_BACKEND"] = "qt"
    try:
        print(offscreen_driver().name, flush=True)
    except GraphicsError as error:
        print(error, flush=True)
        os._exit(1)
    os._exit(0)


def _window() -> str:
    if lacking := packages.missing(packages.FOR_WINDOW):
        return f"no: libraries are missing; {packages.install(lacking)}"
    if not packages.has_display():
        return "no: there is no display (--screenshot, --record and --validate need none)"
    probe = subprocess.run(
        command_for(__name__, "probe_window"), capture_output=True, text=True, errors="replace", check=False
    )
    return f"{'no' if probe.returncode else 'yes'}: {'; '.join((probe.stdout or probe.stderr).splitlines())}"


def doctor(_options: Namespace) -> bool:
    glslang = shutil.which("glslangValidator")
    rows = [
        ["lesson-run", f"{VERSION}, Python {platform.python_version()}, {platform.system()}"],
        ["window", _window()],
        [
            "glslangValidator",
            f"yes: {glslang}" if glslang else "no: install glslang-tools to hear of GLSL that browsers refuse",
        ],
    ]
    try:
        driver = offscreen_driver()
        rows += [
            ["no display", f"yes: {driver.name}"],
            ["WebGL 1 shaders", "yes" if driver.has_es_100 else "yes, translated to GLSL 1.20, which is more lenient"],
            ["WebGL 2 shaders", "yes" if driver.has_es_300 else "no"],
            ["antialiasing", f"{driver.samples} samples"],
            ["largest texture", f"{driver.largest_texture:,} pixels a side"],
        ]
    finally:
        show_table(rows)
    return True
