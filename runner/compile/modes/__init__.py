"""The interaction modes. Each file here is found by itself, and has a mode's options, its variables and its rules."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from runner.compile.modes.mode import Mode
from runner.spec.objects import Interaction


def _kinds_of(base: type[Mode]) -> Iterator[type[Mode]]:
    for kind in base.__subclasses__():
        yield from [kind, *_kinds_of(kind)]


for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

MODES: dict[type[Interaction], type[Mode]] = {kind.Options: kind for kind in _kinds_of(Mode) if "Options" in vars(kind)}
