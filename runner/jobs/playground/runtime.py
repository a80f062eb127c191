"""Pyodide and the wheels that are built for it. The user's own npm and pip get them once, into a cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from runner.jobs.machine.cache import cache_folder
from runner.source.diagnostic import UsageError
from runner.source.messages import Message, series, verbatim
from runner.source.output import write_file

PYODIDE = "pyodide-314.0.8.tgz"
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # That Pyodide is built for these.
_BUILT, _PURE = f"cp314-cp314-{_PLATFORM}.whl", "py3-none-any.whl"
PINNED = {
    PYODIDE: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    f"numpy-2.6.0rc1-{_BUILT}": "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    f"pydantic_core-2.50.5-{_BUILT}": "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    f"pydantic-2.14.4-{_PURE}": "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    f"annotated_types-0.8.0-{_PURE}": "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
    f"typing_extensions-4.16.0-{_PURE}": "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    f"typing_inspection-0.4.5-{_PURE}": "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
}


def _is_pinned(file: Path) -> bool:
    return os.path.isfile(file) and hashlib.sha256(file.read_bytes()).hexdigest() == PINNED[file.name]


def missing_packages() -> list[str]:
    """Lists the files that the cache lacks, or holds damaged."""
    return [name for name in PINNED if not _is_pinned(cache_folder() / name)]


def packages() -> dict[str, bytes]:
    """Gives each pinned file, and first gets those that are missing."""
    missing = missing_packages()
    with tempfile.TemporaryDirectory() as scratch:
        if PYODIDE in missing:
            _run("npm", _npm(), [PYODIDE], scratch)
        if wheels := [name for name in missing if name != PYODIDE]:
            _run("pip", _pip(wheels), wheels, scratch)
        for name in missing:
            if not _is_pinned(file := Path(scratch, name)):
                raise UsageError(
                    Message(
                        '"{name}" came with another hash than the pinned one, so it is not used; '
                        "see which registry your npm or pip asks",
                        name=name,
                    )
                )
            write_file(cache_folder() / name, file.read_bytes())
    return {name: (cache_folder() / name).read_bytes() for name in PINNED}


def _npm() -> list[str]:
    if not (npm := shutil.which("npm")):
        raise UsageError(Message("--playground needs npm to get Pyodide, once; install Node.js, which has it"))
    return [npm, "pack", "--ignore-scripts", PYODIDE.removesuffix(".tgz").replace("-", "@")]


def _pip(wheels: list[str]) -> list[str]:
    """pipx and uv install a program with no pip of its own."""
    other = shutil.which("pip3") or shutil.which("pip")
    if not (pip := [sys.executable, "-m", "pip"] if find_spec("pip") else other and [other]):
        raise UsageError(Message("--playground needs pip to get numpy and pydantic for the browser, once; install pip"))
    target = ["--only-binary", ":all:", "--platform", _PLATFORM, "--python-version", _PYTHON]
    return [*pip, "download", "--quiet", "--no-deps", *target, *("==".join(name.split("-")[:2]) for name in wheels)]


def _run(tool: str, command: list[str], names: list[str], folder: str) -> None:
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        raise UsageError(
            Message(
                '{tool} could not get {names}; check the network, or put those files in "{folder}"\n{output}',
                tool=tool,
                names=series(names),
                folder=cache_folder(),
                output=verbatim("\n".join(done.stderr.decode(errors="replace").strip().splitlines()[-6:])),
            )
        )
