"""The primitives of a glTF file that Draco has compressed."""

from collections.abc import Callable
from typing import Any

import numpy as np

from runner.assets.geometry.mesh import Rows
from runner.assets.geometry.model import ModelFile
from runner.source.diagnostic import fault
from runner.source.messages import Message

EXTENSION = "KHR_draco_mesh_compression"
_TRIANGLES = 4


def packed_accessors(json: dict[str, Any]) -> dict[int, tuple[int, int | None]]:
    """Maps each compressed accessor to its buffer view, and to Draco's number for it. Indices have no number.

    Draco gives separate triangles, so a strip is changed to say that.
    """
    found: dict[int, tuple[int, int | None]] = {}
    for primitive in (each for mesh in json.get("meshes", []) for each in mesh["primitives"]):
        packed = primitive.get("extensions", {}).get(EXTENSION)
        if packed and "bufferView" not in json["accessors"][primitive["attributes"]["POSITION"]]:
            view = packed["bufferView"]
            found |= {primitive["attributes"][name]: (view, own) for name, own in packed["attributes"].items()}
            if "indices" in primitive:
                found[primitive["indices"]], primitive["mode"] = (view, None), _TRIANGLES
    return found


def decoded(data: memoryview, file: ModelFile) -> Callable[[int | None], Rows]:
    """Gives the rows for each of Draco's numbers."""
    try:
        import DracoPy
    except ImportError as error:
        message = Message('"{name}" is compressed with Draco, whose decoder is not installed', name=file.path.name)
        hint = Message('run pip install "lesson-run[draco]", or export it again without compression')
        raise fault("model", file.place, message, hint) from error
    try:
        mesh = DracoPy.decode(bytes(data))
    except Exception:  # Its faults have no common class.
        raise ValueError(Message("its Draco data is damaged")) from None
    rows = {each["unique_id"]: np.asarray(each["data"]) for each in mesh.attributes}
    return lambda number: np.reshape(mesh.faces, (-1, 1)) if number is None else rows[number]
