"""Programs, and what goes with them, as one compressed text. web/src/program/unpack.ts undoes it."""

import base64
import json
import zlib

import numpy as np

from runner.program.wire import Json


def _planes(data: bytes, stride: int) -> bytes:
    """A plane for each place in a row, and each byte as its difference from the one before: that deflates well."""
    planes = np.frombuffer(data, np.uint8).reshape(-1, stride).T.ravel()
    return np.diff(planes, prepend=np.uint8(0)).tobytes()


def _stride(array: Json) -> int:
    """Indices come in a pattern of two triangles."""
    *outer, last = array["shape"]
    numbers = last if outer else 6 if last % 6 == 0 else 1
    return max(numbers if numbers <= 16 else 1, 1) * int(np.dtype(array["type"]).itemsize)


def pack(content: Json, wires: list[tuple[Json, list[bytes]]]) -> str:
    distinct: dict[tuple[bytes, int], int] = {}  # An exercise and its solution have much in common.
    documents = []
    for document, buffers in wires:
        keys = zip(buffers, map(_stride, document["arrays"]), strict=True)
        # A page tells nothing of the machine that made it, and has the sources that it shows among its content.
        documents.append(
            {**document, "sources": [], "positions": [distinct.setdefault(key, len(distinct)) for key in keys]}
        )
    head = {"content": content, "wires": documents, "buffers": [[len(data), stride] for data, stride in distinct]}
    text = json.dumps(head, separators=(",", ":"), allow_nan=False).encode()
    return base64.b64encode(zlib.compress(b"".join([text, b"\0", *(_planes(*key) for key in distinct)]))).decode()
