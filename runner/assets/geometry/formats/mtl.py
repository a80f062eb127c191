"""The materials of an OBJ model."""

import re

from runner.assets.geometry.material import Map, Material
from runner.assets.geometry.model import ModelFile
from runner.source.diagnostic import LessonError, fault
from runner.source.files import read_bytes
from runner.source.messages import Message
from runner.source.nodes import Scalar
from runner.source.place import Place, Source

_MAPS = {
    b"map_kd": "color", b"norm": "normal", b"map_bump": "normal", b"bump": "normal", b"map_ks": "specular",
    b"map_ke": "emissive", b"map_ka": "occlusion", b"map_pr": "roughness", b"map_pm": "metallic", b"map_d": "alpha",
}  # fmt: skip
_OPTION = re.compile(
    rb"-(imfchan|type|colorspace)\s+(\S+)\s+|-([a-z]+)((?:\s+(?:on|off|[-+]?[.\d]+(?:[eE][-+]?\d+)?)(?=\s))+)\s+"
)


def read_materials(model: ModelFile, name: Scalar) -> dict[bytes, Material]:
    try:
        path = model.beside.find(name)
    except LessonError:
        hint = Message("copy it into the model's folder; until then the model is white")
        model.report.warn("missing-mtl", name.place, Message('there is no file "{name}"', name=name.text), hint)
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
            role, is_bump = _MAPS[keyword.lower()], keyword.lower().endswith(b"bump")
            if not (is_bump and role in current.maps):  # A true normal map is the better of the two.
                current.maps[role] = _map(model, rest, role, is_bump, Place(source, number))
    return materials


def _map(model: ModelFile, text: bytes, role: str, is_bump: bool, place: Place) -> Map:
    """Options come first, and all the rest is the file's name."""
    options: dict[bytes, list[bytes]] = {}
    while found := _OPTION.match(text):
        options[found[1] or found[3]], text = (found[2] or found[4]).split(), text[found.end() :]

    def numbers(option: bytes, *usual: float) -> tuple[float, ...]:
        try:
            given = [float(each) for each in options.get(option, [])[: len(usual)]]
        except ValueError:
            message = Message('"-{keyword}" takes numbers', keyword=option.decode())
            raise fault("model", place, message, Message('write "-s 2 2 1", before the file')) from None
        return *given, *usual[len(given) :]

    if is_bump and (late := re.search(rb"\s+-bm\s+(\S+)$", text)):  # Some exporters put it after the name.
        options[b"bm"], text = [late[1]], text[: late.start()]
    return Map(
        model.image_path(text.decode(errors="backslashreplace"), place.source.path.parent),
        wrap=("clamp" if options.get(b"clamp") == [b"on"] else "repeat",) * 2,
        is_raw=role not in ("color", "emissive", "specular"),
        bump=numbers(b"bm", 1)[0] if is_bump else None,
        scale=numbers(b"s", 1, 1),
        offset=numbers(b"o", 0, 0),
    )


def _colour(text: bytes, place: Place) -> tuple[float, float, float]:
    """A colour of three numbers, or a grey of one."""
    try:
        red, green, blue = (list(map(float, text.partition(b"#")[0].split())) * 3)[:3]
    except ValueError:
        message = Message('"Kd" takes three numbers')
        raise fault("model", place, message, Message('write "Kd 1 0.5 0": decimal points, and spaces')) from None
    return red, green, blue
