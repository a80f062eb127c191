"""The materials of an OBJ model."""

import re

from runner.geometry.material import Map, Material
from runner.geometry.model import ModelFile
from runner.source.diagnostic import LessonError, fault
from runner.source.files import read_bytes
from runner.source.nodes import Scalar
from runner.source.place import Place, Source

_MAPS = {
    b"map_kd": "color", b"norm": "normal", b"map_bump": "normal", b"bump": "normal", b"map_ks": "specular",
    b"map_ke": "emissive", b"map_ka": "occlusion", b"map_pr": "roughness", b"map_pm": "metallic", b"map_d": "alpha",
}  # fmt: skip
_OPTIONS = re.compile(rb"(-(?:imfchan|type)\s+\S+\s+|-[a-z]+(\s+(on|off|[-+.\d]+)(?=\s))+\s+)*")


def read_materials(model: ModelFile, name: Scalar) -> dict[bytes, Material]:
    try:
        path = model.beside.find(name)
    except LessonError:
        hint = "copy it into the model's folder; until then the model is white"
        model.report.warn("missing-mtl", name.place, f'there is no file "{name.text}"', hint)
        return {}
    lines = read_bytes(path, name.place).removeprefix(b"\xef\xbb\xbf").splitlines()
    source = Source(path, b"\n".join(lines).decode(errors="backslashreplace"))
    materials: dict[bytes, Material] = {}
    current = Material()
    for number, line in enumerate(lines, 1):
        keyword, rest = [*line.strip().split(None, 1), b"", b""][:2]
        if keyword == b"newmtl":
            current = materials[rest] = Material(rest.decode(errors="backslashreplace"))
        elif keyword == b"Kd" and not rest.startswith((b"spectral", b"xyz")):
            current.color = (*_colour(rest, Place(source, number)), 1)
        elif keyword.lower() in _MAPS and rest:
            file = Scalar(_OPTIONS.sub(b"", rest, 1).decode(errors="backslashreplace"), source, number)
            wrap = "clamp" if re.search(rb"-clamp\s+on", rest) else "repeat"
            current.maps[_MAPS[keyword.lower()]] = Map(model.image_path(file.text, path.parent), wrap=(wrap, wrap))
    return materials


def _colour(text: bytes, place: Place) -> tuple[float, float, float]:
    """One number is a grey."""
    try:
        red, green, blue = (list(map(float, text.partition(b"#")[0].split())) * 3)[:3]
    except ValueError:
        raise fault(place, '"Kd" takes three numbers', 'write "Kd 1 0.5 0": decimal points, and spaces') from None
    return red, green, blue
