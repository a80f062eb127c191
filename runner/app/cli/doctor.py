"""`--doctor`: what graphics work here."""

import os
import platform
import shutil
import subprocess
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from runner.app.cli.terminal import show_table
from runner.jobs.machine import packages
from runner.jobs.machine.offscreen import offscreen_driver
from runner.jobs.machine.process import command_for
from runner.source import language
from runner.source.diagnostic import GraphicsError
from runner.source.language import translated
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
        print(translated(error.message, language=sys.argv[1]), flush=True)
        os._exit(1)
    os._exit(0)


def _window() -> Message:
    if lacking := packages.missing(packages.FOR_WINDOW):
        return Message("no: libraries are missing; {advice}", advice=packages.how_to_install(lacking))
    if not packages.has_display():
        return Message("no: there is no display (--screenshot, --record and --validate need none)")
    command = [*command_for(__name__, "probe_window"), language.chosen()]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    probe = subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    detail = "; ".join((probe.stdout or probe.stderr).splitlines())
    return Message("no: {detail}", detail=detail) if probe.returncode else Message("yes: {detail}", detail=detail)


def _support(driver: "Driver", written: str) -> Message:
    """Says how the driver runs shaders that are written in that version of GLSL ES."""
    from runner.jobs.staging import dialect_of

    version = dialect_of(driver).version_for(written, set())
    is_native = written in driver.es_versions
    if version == written:
        return Message("yes") if is_native else Message("no")
    number = int(version.split()[0]) / 100
    if is_native:
        return Message("yes, translated to GLSL {version:.2f}", version=number)
    return Message("yes, translated to GLSL {version:.2f}, which is more lenient", version=number)


def doctor(_options: Namespace) -> bool:
    glslang = Message("no: install glslang-tools to hear of GLSL that browsers refuse")
    if program := shutil.which("glslangValidator"):
        glslang = Message("yes: {detail}", detail=program)
    rows: list[list[str]] = [
        ["lesson-run", f"{VERSION}, Python {platform.python_version()}, {platform.system()}"],
        [Message("window"), _window()],
        ["glslangValidator", glslang],
    ]
    try:
        driver = offscreen_driver()
        rows += [
            [Message("no display"), Message("yes: {detail}", detail=driver.name)],
            [Message("WebGL 1 shaders"), _support(driver, "100")],
            [Message("WebGL 2 shaders"), _support(driver, "300 es")],
            [Message("antialiasing"), Message("{samples} samples", samples=driver.samples)],
            [Message("largest texture"), Message("{largest:,} pixels a side", largest=driver.largest["2d"])],
        ]
    finally:
        show_table(rows)
    return True
