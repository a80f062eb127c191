"""Asks pip whether every run-time dependency has a wheel for each Python and system that the README names."""

import itertools
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
SYSTEMS = {
    "Windows x64": ["win_amd64"],
    "macOS arm64": ["macosx_14_0_arm64"],
    "Linux x64": ["manylinux2014_x86_64", *(f"manylinux_2_{glibc}_x86_64" for glibc in range(17, 37))],
}

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
    failures = 0
    with tempfile.TemporaryDirectory() as nowhere:
        for python, (system, tags) in itertools.product(PYTHONS, SYSTEMS.items()):
            command = [sys.executable, "-m", "pip", "install", "--dry-run", "--quiet", "--only-binary=:all:"]
            command += ["--target", nowhere, "--python-version", python, *(f"--platform={tag}" for tag in tags)]
            status = subprocess.run([*command, *project["dependencies"]], check=False).returncode
            print(f"Python {python}, {system}: {'NO' if status else 'wheels for all'}", flush=True)
            failures += bool(status)
    sys.exit(failures)
