"""Running part of this program in another process."""

import sys
from pathlib import Path


def command_for(module: str, function: str) -> list[str]:
    """Gives a command that calls the function in this very copy of the package, whatever the current folder holds."""
    home = str(Path(__file__).parents[3])
    quiet = "import signal; signal.signal(signal.SIGINT, signal.SIG_DFL)"  # Ctrl-C reaches it too, even as it imports.
    code = f"{quiet}; import sys; sys.path.append({home!a}); import {module} as m; m.{function}()"
    return [sys.executable, "-P", "-c", code]
