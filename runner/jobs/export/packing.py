"""Programs, and what goes with them, as one compressed text. web/src/program/unpack.ts undoes it."""

import base64
import hashlib
import json
import zlib

import numpy as np

from runner.program.wire import Json

_PIECE_BYTES = 32_768  # Deflate looks back no further, so a larger array loses little by standing apart.


def name_of(text: str) -> str:
    """Names a thing by its content, so that pages that have the same thing can share it."""
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def deflated(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data)).decode()


def _planes(data: bytes, stride: int) -> bytes:
    """A plane for each place in a row, and each byte as its difference from the one before: that deflates well."""
    planes = np.frombuffer(data, np.uint8).reshape(-1, stride).T.ravel()
    return np.diff(planes, prepend=np.uint8(0)).tobytes()


def _stride(array: Json) -> int:
    """Gives the bytes after which an array's pattern repeats: a row, or for indices two triangles."""
    *outer, last = array["shape"]
    numbers = last if outer else 6 if last % 6 == 0 else 1
    return max(numbers if numbers <= 16 else 1, 1) * int(np.dtype(array["type"]).itemsize)


def _text(value: Json) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()


def with_apart(holder: Json, key: str, pieces: dict[str, str]) -> Json:
    """Moves a part that many pages have alike into `pieces`. Its holder is the content or a program."""
    piece = deflated(_text(holder[key]))
    pieces[name := name_of(piece)] = piece
    return holder | {key: None, "apart": [key, name]}


def pack(content: Json, wires: list[tuple[Json, list[bytes]]], pieces: dict[str, str] | None = None) -> str:
    """Large arrays go into `pieces`, if that is given, so that a site can share them among its pages."""
    distinct: dict[tuple[bytes, int], int] = {}  # An exercise and its solution have much in common.
    documents = []
    for document, buffers in wires:
        keys = zip(buffers, map(_stride, document["arrays"]), strict=True)
        # A page tells nothing of the machine that made it, and has the sources that it shows among its content.
        documents.append(
            {**document, "sources": [], "positions": [distinct.setdefault(key, len(distinct)) for key in keys]}
        )
    listed, inside = list[Json](), []
    for data, stride in distinct:
        if pieces is None or len(data) < _PIECE_BYTES:
            listed.append([len(data), stride])
            inside.append(_planes(data, stride))
        else:
            piece = deflated(_planes(data, stride))
            pieces[name := name_of(piece)] = piece
            listed.append([len(data), stride, name])
    return deflated(b"".join([_text({"content": content, "wires": documents, "buffers": listed}), b"\0", *inside]))
