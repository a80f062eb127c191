"""STL, as text or binary."""

import re

import numpy as np

from runner.assets.geometry.formats.text import numbers_in
from runner.assets.geometry.material import Material
from runner.assets.geometry.mesh import Part, Rows
from runner.assets.geometry.model import Model, ModelFile
from runner.source.messages import Message

_HEADER = 84
_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def read(file: ModelFile) -> Model:
    """A file's normals are often zero or stale, so they are left out, and each facet's is computed."""
    vertices = _vertices(file.read())
    file.count_triangles(len(vertices) // 3)
    return Model(vertices, np.arange(len(vertices)), (Part("triangles", len(vertices), Material()),))


def _vertices(data: bytes) -> Rows:
    # A binary file may start with "solid" too. In text, the bytes of the count would ask for gigabytes.
    count = int.from_bytes(data[_HEADER - 4 : _HEADER], "little")
    if count and len(data) >= _HEADER + count * _FACET.itemsize:
        return np.frombuffer(data, _FACET, count, _HEADER)["corners"].reshape(-1, 3)
    lines = re.findall(
        rb"vertex(\s+[-+.\d]\S*\s+\S+\s+\S+)", re.sub(rb"solid[^\r\n]*?(?=facet |[\r\n]|$)", b"", data.lower())
    )
    if not lines or len(lines) % 3:
        raise ValueError(Message("it is cut short") if lines or b"\0" in data else Message("it has no facets"))
    return numbers_in(b"".join(lines)).reshape(-1, 3)
