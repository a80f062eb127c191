import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from runner.compile.load import load
from runner.source import bundled

ROOT = Path(__file__).parent.parent
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
OPENGL_2_1 = {
    "MESA_GL_VERSION_OVERRIDE": "2.1",
    "MESA_GLSL_VERSION_OVERRIDE": "120",
    "MESA_EXTENSION_OVERRIDE": " ".join(f"-GL_ARB_ES{each}_compatibility" for each in ("2", "3", "3_1", "3_2")),
}
CORE = {"MESA_GL_VERSION_OVERRIDE": "4.1FC", "MESA_GLSL_VERSION_OVERRIDE": "410"}
MAC = CORE | {"MESA_EXTENSION_OVERRIDE": " ".join(f"-GL_ARB_ES{each}_compatibility" for each in ("3", "3_1", "3_2"))}
needs_mesa = needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, and its Mesa")
needs_node = pytest.mark.skipif(not (ROOT / "web/node_modules").exists(), reason="needs `npm ci` in web/")
NO_OPENGL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent.json"}


def pixel(playback, x=20, y=20):
    return playback.picture().getpixel((x, y))


def mesh_of(lesson):
    return load(lesson).scene.root.mesh


def run(*arguments, env=None, cwd=None, under=(), timeout=900):
    """The command as a process, with no display unless `under` provides one."""
    inherited = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    command = [*under, sys.executable, "-m", "runner", *map(str, arguments)]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": timeout}
    done = subprocess.run(command, env=inherited | (env or {}), cwd=cwd, check=False, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def copy_course_without_figures(folder):
    """Figures are most of the course's cost, and another test draws them. Headings stay, as links lead to them."""
    shutil.copytree(bundled.LESSONS, folder, ignore=shutil.ignore_patterns("diagrams"))
    for article in folder.rglob("*.md"):
        headings = re.findall(r"^##+ .*", article.read_text(encoding="utf-8"), re.MULTILINE)
        article.write_text("\n\n".join(headings), encoding="utf-8")
    return folder


def fragment(source, uniforms="{}", rest=""):
    """A lesson that covers the canvas with this shader, which starts on line 5."""
    lines = "".join(f"    {line}\n" for line in source.splitlines())
    return f"geometry: quad\nuniforms: {uniforms}\nshaders:\n  fragment: |\n{lines}{rest}"
