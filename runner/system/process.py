"""Running part of this program in another process."""

import sys
from pathlib import Path


def command_for(module: str, function: str) -> list[str]:
    """It is this very code that runs, whatever the current folder holds."""
    home = str(Path(__file__).parents[2])
    return [sys.executable, "-P", "-c", f"import sys; sys.path.append({home!a}); import {module} as m; m.{function}()"]
