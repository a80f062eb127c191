"""Writes a binary glTF file."""

import json
import struct
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_COMPONENTS = {"<f4": 5126, "<u2": 5123}


class Glb:
    def __init__(self) -> None:
        self.json: dict[str, Any] = {"asset": {"version": "2.0"}}
        self._data = b""

    def add(self, kind: str, **entry: Any) -> int:
        """Appends an entry to one of the file's lists, and returns its number."""
        self.json.setdefault(kind, []).append(entry)
        return len(self.json[kind]) - 1

    def accessor(self, values: ArrayLike, type: str = "<f4") -> int:
        rows = np.array(values, type)
        rows = rows.reshape(len(rows), -1)
        view = self.add("bufferViews", buffer=0, byteOffset=len(self._data), byteLength=rows.nbytes)
        self._data += rows.tobytes() + bytes(-rows.nbytes % 4)
        layout = {"componentType": _COMPONENTS[type], "count": len(rows), "type": _TYPES[rows.shape[1]]}
        return self.add("accessors", bufferView=view, min=rows.min(0).tolist(), max=rows.max(0).tolist(), **layout)

    def clip(self, name: str, channels: list[tuple[int, str, ArrayLike, ArrayLike, str]]) -> None:
        """A channel is a node, what changes in it, the keys' times, their values, and the interpolation."""
        samplers = [
            {"input": self.accessor(times), "output": self.accessor(values), "interpolation": way}
            for _, _, times, values, way in channels
        ]
        targets = [{"sampler": at, "target": {"node": it[0], "path": it[1]}} for at, it in enumerate(channels)]
        self.add("animations", name=name, samplers=samplers, channels=targets)

    def to_bytes(self) -> bytes:
        text = json.dumps(self.json | {"buffers": [{"byteLength": len(self._data)}]}, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self._data), b"BIN\0")
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self._data)) + chunks + self._data
