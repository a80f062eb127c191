"""A glTF file's JSON, buffers, accessors and materials."""

import base64
import json
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from runner.assets.geometry.formats import gltf_draco
from runner.assets.geometry.material import Finish, Map, Material, Opacity
from runner.assets.geometry.mesh import Rows
from runner.assets.geometry.model import ModelFile
from runner.source import limits
from runner.source.diagnostic import fault
from runner.source.files import read_bytes
from runner.source.messages import Message, series

Json = dict[str, Any]

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5124: "<i4", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_WRAPS = {33071: "clamp", 33648: "mirror", 10497: "repeat"}
_FILTERS = {
    9728: "nearest", 9729: "linear", 9984: "nearest-mipmap-nearest", 9985: "linear-mipmap-nearest",
    9986: "nearest-mipmap-linear",
}  # fmt: skip
_WHOLLY_CLEAR = 0.5 / 255  # What cannot be seen should not hide what is behind it.
_READ = (
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "EXT_texture_webp",
    "EXT_mesh_gpu_instancing",
    gltf_draco.EXTENSION,
)
# A lesson's shaders do the shading, so a file may require these.
_LEFT_TO_THE_LESSON = ("KHR_materials_", "KHR_lights_")
_SHADED = ("KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness")


class Document:
    def __init__(self, file: ModelFile) -> None:
        self._file, (text, self._packed) = file, _chunks(file.read())
        self.json: Json = json.loads(text.decode("utf-8-sig", errors="replace"))
        self.passed_over: list[str] = []
        self._buffer = cache(self._read_buffer)
        self._image = cache(self._read_image)
        self._compressed = gltf_draco.packed_accessors(self.json)
        self._draco = cache(lambda view: gltf_draco.decoded(self._bytes_of(self.json["bufferViews"][view]), file))
        self.material = cache(self._read_material)
        if str(self.json.get("asset", {}).get("version", "2")).startswith("1"):
            raise ValueError(Message("it is glTF 1.0, and only 2.0 is read"))
        for name in self.json.get("extensionsRequired", []):
            if not name.startswith(_READ + _LEFT_TO_THE_LESSON):
                message = Message(
                    '"{name}" needs the glTF extension {extension}, which lesson-run does not read',
                    name=file.path.name,
                    extension=name,
                )
                hint = Message("export it again with that switched off, as with compression")
                raise fault("model", file.place, message, hint)

    def spend_on_motion(self, rows: int) -> None:
        assert self._file.motion
        self._file.motion.spend(rows, self._file.place)

    def tell_of_what_is_passed_over(self) -> None:
        parts = [name for name in self.json.get("extensionsUsed", []) if not name.startswith(_READ + _SHADED)]
        parts += [Message("its cameras")] if self.json.get("cameras") else []
        parts += [Message("its other scenes")] if len(self.json.get("scenes", [])) > 1 else []
        if parts := list(dict.fromkeys(parts + self.passed_over)):
            message = Message('"{name}" is shown without {parts}', name=self._file.path.name, parts=series(parts))
            self._file.report.warn("passed-over", self._file.place, message, Message("the rest of it is read"))

    def rows(self, number: int) -> Rows:
        """The rows of the accessor with this number."""
        accessor = self.json["accessors"][number]
        count = accessor["count"]
        width = _WIDTHS[accessor["type"]]
        type = accessor["componentType"]
        if count > 3 * limits.TRIANGLES:
            raise ValueError(
                Message(
                    "an accessor has {count:,} rows, and the limit is {limit:,} triangles",
                    count=count,
                    limit=limits.TRIANGLES,
                )
            )
        if number in self._compressed:
            view, own = self._compressed[number]
            rows: Rows = self._draco(view)(own).reshape(-1, width)
        elif "bufferView" in accessor:
            rows = self._array(accessor, type, count, width)
        else:
            rows = np.zeros((count, width), _COMPONENTS[type])
        if sparse := accessor.get("sparse"):
            changed = self._array(sparse["indices"], sparse["indices"]["componentType"], sparse["count"], 1)
            rows = rows.copy()
            rows[changed[:, 0]] = self._array(sparse["values"], type, sparse["count"], width)
        is_fraction = accessor.get("normalized") and rows.dtype.kind != "f"
        return np.maximum(rows / np.float32(np.iinfo(rows.dtype).max), -1) if is_fraction else rows

    def _array(self, user: Json, component: int, count: int, width: int) -> Rows:
        type = np.dtype(_COMPONENTS[component])
        view = self.json["bufferViews"][user["bufferView"]]
        strides = view.get("byteStride") or width * type.itemsize, type.itemsize
        return np.ndarray((count, width), type, self._bytes_of(view), user.get("byteOffset", 0), strides)

    def _bytes_of(self, view: Json) -> memoryview:
        data: memoryview = self._buffer(view["buffer"])[view.get("byteOffset", 0) :][: view["byteLength"]]
        return data

    def _read_buffer(self, number: int) -> memoryview:
        uri = self.json["buffers"][number].get("uri")
        if uri is None or uri.startswith("data:"):
            return memoryview(self._packed if uri is None else _embedded(uri))
        return memoryview(read_bytes(self._file.find(unquote(uri), uri), self._file.place))

    def _read_material(self, number: int | None) -> Material:
        written: Json = {} if number is None else self.json["materials"][number]
        pbr = written.get("pbrMetallicRoughness", {})
        older = _older_shading(written)
        factor = pbr.get("baseColorFactor", older.get("diffuseFactor"))
        textures = {
            "color": self.color_texture(number),
            "metallic": pbr.get("metallicRoughnessTexture"),
            "roughness": pbr.get("metallicRoughnessTexture"),
            **{role: written.get(f"{role}Texture") for role in ("normal", "occlusion", "emissive")},
        }
        maps = {role: self._map(self.json["textures"][used["index"]]) for role, used in textures.items() if used}
        color = None if factor is None else tuple(map(float, [*factor, 1][:4]))
        modes = {"MASK": Opacity(float(written.get("alphaCutoff", 0.5))), "BLEND": Opacity(_WHOLLY_CLEAR, blends=True)}
        opacity = modes.get(written.get("alphaMode", "OPAQUE"), Opacity())
        if len({used.get("texCoord", 0) for used in (textures["color"], *filter(None, textures.values()))}) > 1:
            self.passed_over.append(Message("a second set of uvs"))
        found = {role: own for role, own in maps.items() if own}
        return Material(written.get("name", ""), color, found, opacity, _finish(written))

    def color_texture(self, material: int | None) -> Json:
        written: Json = {} if material is None else self.json["materials"][material]
        used = written.get("pbrMetallicRoughness", {}).get("baseColorTexture")
        return used or _older_shading(written).get("diffuseTexture") or {}

    def _map(self, texture: Json) -> Map | None:
        source = texture.get("source", texture.get("extensions", {}).get("EXT_texture_webp", {}).get("source"))
        if source is None:
            return None
        sampler = self.json["samplers"][texture["sampler"]] if "sampler" in texture else {}
        return Map(
            self._image(source),
            (
                _FILTERS.get(sampler.get("minFilter", 0), "linear-mipmap-linear"),
                "nearest" if sampler.get("magFilter") == 9728 else "linear",
            ),
            tuple(_WRAPS.get(sampler.get(key, 0), "repeat") for key in ("wrapS", "wrapT")),
            is_raw=True,
        )

    def _read_image(self, number: int) -> bytes | Path:
        image = self.json["images"][number]
        if "uri" not in image:
            return bytes(self._bytes_of(self.json["bufferViews"][image["bufferView"]]))
        if image["uri"].startswith("data:"):
            return _embedded(image["uri"])
        return self._file.image_path(unquote(image["uri"]), self._file.path.parent)


def _finish(material: Json) -> Finish:
    pbr, older = material.get("pbrMetallicRoughness", {}), _older_shading(material)
    strength = material.get("extensions", {}).get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
    red, green, blue = (float(each) * strength for each in material.get("emissiveFactor", [0, 0, 0]))
    return Finish(
        float(pbr.get("metallicFactor", 0 if older else 1)),
        float(pbr.get("roughnessFactor", 1 - older.get("glossinessFactor", 1) if older else 1)),
        (red, green, blue),
    )


def clip_names(data: bytes) -> list[str]:
    """The names of a file's animations, without reading its buffers."""
    animations = json.loads(_chunks(data)[0].decode("utf-8-sig", errors="replace")).get("animations", [])
    return [str(each.get("name", "")) for each in animations]


def _older_shading(material: Json) -> Json:
    found: Json = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness", {})
    return found


def _embedded(uri: str) -> bytes:
    return base64.b64decode(uri.partition(",")[2] + "==")


def _chunks(data: bytes) -> tuple[bytes, memoryview]:
    """The JSON, and the buffer that a .glb packs after it."""
    if not data.startswith(b"glTF"):
        return data, memoryview(b"")
    end = 20 + int.from_bytes(data[12:16], "little")
    return data[20:end].rstrip(b"\0"), memoryview(data)[end + 8 :]
