"""`--doctor`: what graphics work here."""

import os
import platform
import shutil
import subprocess
from argparse import Namespace
from typing import TYPE_CHECKING

from runner.app.cli.terminal import show_table
from runner.jobs.machine import packages
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.machine.process import command_for
from runner.source.diagnostic import GraphicsError
from runner.source.messages import Message
from runner.version import VERSION

if TYPE_CHECKING:
    from runner.player.render.driver import Driver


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
        return Message("no: libraries are missing; {install}", install=packages.install(lacking))
    if not packages.has_display():
        return Message("no: there is no display (--screenshot, --record and --validate need none)")
    probe = subprocess.run(
        command_for(__name__, "probe_window"), capture_output=True, text=True, errors="replace", check=False
    )
    return f"{'no' if probe.returncode else 'yes'}: {'; '.join((probe.stdout or probe.stderr).splitlines())}"


def _support(driver: "Driver", written: str) -> str:
    from runner.jobs.staging import dialect_of

    version = dialect_of(driver).version_for(written, set())
    is_native = written in driver.es_versions
    if version == written:
        return "yes" if is_native else "no"
    number = version.split()[0]
    return Message("yes, translated to GLSL {number}.{other_number}", number=number[0], other_number=number[1:]) + (
        "" if is_native else Message(", which is more lenient")
    )


def doctor(_options: Namespace) -> bool:
    glslang = shutil.which("glslangValidator")
    rows = [
        [
            "lesson-run",
            Message(
                "{limit}, Python {python_version}, {system}",
                limit=VERSION,
                python_version=platform.python_version(),
                system=platform.system(),
            ),
        ],
        ["window", _window()],
        [
            "glslangValidator",
            Message("yes: {glslang}", glslang=glslang)
            if glslang
            else Message("no: install glslang-tools to hear of GLSL that browsers refuse"),
        ],
    ]
    try:
        driver = offscreen_driver()
        rows += [
            [Message("no display"), Message("yes: {name}", name=driver.name)],
            ["WebGL 1 shaders", _support(driver, "100")],
            ["WebGL 2 shaders", _support(driver, "300 es")],
            ["antialiasing", Message("{samples} samples", samples=driver.samples)],
            [Message("largest texture"), Message("{largest:,} pixels a side", largest=driver.largest["2d"])],
        ]
    finally:
        show_table(rows)
    return True
