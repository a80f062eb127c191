import os
import platform
import subprocess
import sys
import time

PARTS = [
    "frames",
    "ticks",
    "substeps",
    "tracing",
    "browser",
    "skinning",
    "figures",
    "playground",
    "processes",
    "courses",
    "loading",
    "scaling",
    "grading",
    "window",
]


def main():
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"{'work':52}{'against':34}{'time':>11}{'ratio':>8}  target", flush=True)
    failed = []
    for part in sys.argv[1:] or PARTS:  # Each has a process, as a process can have only one GL backend.
        display = (
            ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24"] if part == "window" and sys.platform == "linux" else []
        )
        start = time.monotonic()
        status = subprocess.run([*display, sys.executable, "-m", f"benchmarks.{part}"], check=False).returncode
        print(f"({part} {'FAILED after' if status else 'took'} {time.monotonic() - start:.0f} s)", flush=True)
        failed += [part] * bool(status)
    sys.exit(f"These parts failed: {', '.join(failed)}" if failed else 0)


main()
