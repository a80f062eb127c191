"""Model files, each read as its specification and the common viewers read it."""

from importlib import import_module

from runner.assets.geometry.model import Model, ModelFile
from runner.source.diagnostic import fault

SUFFIXES = {".obj": "obj", ".ply": "ply", ".stl": "stl", ".gltf": "gltf", ".glb": "gltf"}
# How following the numbers and names in a damaged file ends.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def read_model(file: ModelFile) -> Model:
    name, suffix = file.path.name, file.path.suffix.lower()
    if suffix not in SUFFIXES:
        raise fault(file.place, f'cannot read a "{file.path.suffix}" model', f"export it as {', '.join(SUFFIXES)}")
    try:
        model: Model = import_module(f"{__name__}.{SUFFIXES[suffix]}").read(file)
    except _DAMAGE as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        hint = "check that the file, and any that it refers to, is whole; or export it again"
        raise fault(file.place, f'cannot read "{name}" as {suffix[1:].upper()}: {cause}', hint) from None
    if not len(model.corners):
        raise fault(file.place, f'"{name}" has no vertices', "check that it is a whole model file")
    return model
