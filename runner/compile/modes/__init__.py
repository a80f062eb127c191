"""The interaction modes. Each file here is found by itself, and has a mode's options, its variables and its rules."""

from functools import cache
from importlib import import_module

from runner.compile.modes.mode import Mode
from runner.spec.objects import Interaction


@cache
def all_modes() -> dict[type[Interaction], type[Mode]]:
    """A lesson with no interaction never waits for these imports."""
    import pkgutil

    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    kinds = [Mode]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.Options: kind for kind in kinds if "Options" in vars(kind)}


Interaction.define_variants = all_modes
