"""Model files, each read as its specification and the common viewers read it."""

from importlib import import_module

from runner.assets.geometry.model import Model, ModelFile
from runner.source.diagnostic import fault
from runner.source.messages import Message, cause_of

SUFFIXES = {".obj": "obj", ".ply": "ply", ".stl": "stl", ".gltf": "gltf", ".glb": "gltf"}
# A reader that follows the numbers and names in a damaged file ends in one of these.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def read_model(file: ModelFile) -> Model:
    name, suffix = file.path.name, file.path.suffix.lower()
    if suffix not in SUFFIXES:
        message = Message('cannot read a "{suffix}" model', suffix=file.path.suffix)
        raise fault("model", file.place, message, Message("export it as {names}", names=", ".join(SUFFIXES)))
    try:
        model: Model = import_module(f"{__name__}.{SUFFIXES[suffix]}").read(file)
    except _DAMAGE as error:
        cause = Message("it lacks {key}", key=error) if isinstance(error, KeyError) else cause_of(error)
        hint = Message("check that the file, and any that it refers to, is whole; or export it again")
        message = Message(
            'cannot read "{name}" as {suffix}: {cause}', name=name, suffix=suffix[1:].upper(), cause=cause
        )
        raise fault("model", file.place, message, hint) from None
    if not len(model.corners):
        message = Message('"{name}" has no vertices', name=name)
        raise fault("model", file.place, message, Message("check that it is a whole model file"))
    return model
