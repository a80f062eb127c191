"""The lesson that a command line names, and what it changes in it."""

import os
from argparse import Namespace
from pathlib import Path

from runner import bundled
from runner.discovery import locate
from runner.settings import Settings
from runner.source.diagnostic import UsageError
from runner.source.hints import did_you_mean


def settings_of(options: Namespace, is_for_many: bool = False) -> Settings:
    return Settings(options.size, options.antialias, dict(options.set), is_for_many)


def existing(name: str) -> Path:
    path = locate(name)
    if not os.path.exists(path):
        beside = map(str, path.parent.glob("*.y*ml")) if os.path.isdir(path.parent) else ()
        hint = did_you_mean(name, [*beside, *bundled.lessons()], "--list shows the bundled ones")
        raise UsageError(f'there is no file, folder or bundled lesson "{name}"; {hint}')
    return path
