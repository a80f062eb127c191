import os
import platform
import subprocess
import sys

PARTS = [
    "frames",
    "ticks",
    "substeps",
    "tracing",
    "browser",
    "skinning",
    "figures",
    "processes",
    "loading",
    "scaling",
    "grading",
    "window",
]


def main():
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"{'work':52}{'against':34}{'time':>11}{'ratio':>8}  target", flush=True)
    for part in sys.argv[1:] or PARTS:  # Each has a process, as a process can have only one GL backend.
        display = (
            ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24"] if part == "window" and sys.platform == "linux" else []
        )
        subprocess.run([*display, sys.executable, "-m", f"benchmarks.{part}"], check=True)


main()
