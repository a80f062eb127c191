"""A program as JSON and buffers, and back. The dataclasses' own annotations say how."""

import dataclasses
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import numpy as np

from runner.program.graph import Call, Const, Expr, Type, Variable, walk
from runner.program.inputs import INPUTS
from runner.program.operations import OPERATIONS
from runner.program.program import VERSION, Program
from runner.program.shading import Pipeline
from runner.program.vertices import Vertices
from runner.source.place import Source

Json = Any
T = TypeVar("T")
# These are written once, in a list of their own, and elsewhere as their position in it.
_SHARED: dict[type, str] = {Source: "sources", Pipeline: "pipelines", Vertices: "vertices"}


@cache
def _fields(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


class Writer:
    def __init__(self) -> None:
        self.tables: dict[str, list[Json]] = {name: [] for name in ("nodes", "arrays", *_SHARED.values())}
        self.buffers: list[bytes] = []  # one for each of the arrays
        self._nodes: dict[Expr, int] = {}
        self._shared: dict[int, tuple[int, object]] = {}  # It holds each, so that no other gets its id.

    def write(self, value: Any) -> Json:
        if isinstance(value, Expr):
            for expr in walk(value, known=self._nodes):
                self._nodes[expr] = len(self.tables["nodes"])
                self.tables["nodes"].append(self._node(expr))
            return self._nodes[value]
        if isinstance(value, (np.ndarray, *_SHARED)):
            if id(value) not in self._shared:
                entry = self._entry(value)
                table = self.tables[_SHARED.get(type(value), "arrays")]
                self._shared[id(value)] = len(table), value
                table.append(entry)
            return self._shared[id(value)][0]
        if dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
            return self._entry(value)
        if isinstance(value, dict):  # As pairs, since JavaScript reorders keys that look like numbers.
            return [[name, self.write(each)] for name, each in value.items()]
        if isinstance(value, tuple | list):
            return list(map(self.write, value))
        return value.as_posix() if isinstance(value, Path) else value

    def shared(self, kind: type[T]) -> list[T]:
        """What the positions in one of the lists stand for."""
        return [value for _, value in self._shared.values() if isinstance(value, kind)]

    def _entry(self, value: Any) -> Json:
        if isinstance(value, np.ndarray):
            self.buffers.append(value.tobytes())
            return {"type": value.dtype.name, "shape": list(value.shape)}
        return {name: self.write(getattr(value, name)) for name in _fields(value.__class__)}

    def _node(self, expr: Expr) -> Json:
        node = {"type": expr.type.value, "width": expr.width, "copies": expr.copies}
        if isinstance(expr, Call):
            args = [self._nodes[arg] for arg in expr.args]
            return {**node, "operation": expr.operation, "args": args, "columns": list(expr.columns)}
        if isinstance(expr, Variable):
            return {**node, "key": expr.key, "name": expr.name}
        assert isinstance(expr, Const), f"a {expr.type} belongs to the compiler"
        is_short = expr.value.size <= 16 and np.isfinite(expr.value).all()  # JSON has no infinity.
        return (
            {**node, "numbers": expr.value.ravel().tolist()} if is_short else {**node, "array": self.write(expr.value)}
        )


def to_wire(program: Program, writer: Writer | None = None) -> tuple[Json, list[bytes]]:
    writer = writer or Writer()
    return {"version": VERSION, "program": writer.write(program), **writer.tables}, writer.buffers


def from_wire(document: Json, buffers: list[bytes]) -> Program:
    if document["version"] != VERSION:
        raise ValueError(f"this program is of version {document['version']}, and only {VERSION} is read")
    program: Program = _Reader(document, buffers).read(Program, document["program"])
    return program


class _Reader:
    def __init__(self, document: Json, buffers: list[bytes]) -> None:
        described = zip(document["arrays"], buffers, strict=True)
        self._arrays = [np.frombuffer(data, each["type"]).reshape(each["shape"]) for each, data in described]
        self._nodes: list[Expr] = []
        for node in document["nodes"]:
            self._nodes.append(self._node(node))
        self._shared = {kind: [self._entry(kind, each) for each in document[name]] for kind, name in _SHARED.items()}

    def _node(self, node: Json) -> Expr:
        type, copies = Type(node["type"]), node["copies"]
        if "key" in node:
            owner = node["key"].removesuffix(node["name"]).removesuffix(".")
            return INPUTS.get(node["key"]) or Variable(node["name"], type, copies, owner)
        if "operation" not in node:
            numbers = self._arrays[node["array"]] if "array" in node else np.array(node["numbers"], float)
            return Const(type, numbers.reshape(copies, node["width"]))
        if node["operation"] not in OPERATIONS:
            raise ValueError(f"there is no operation {node['operation']!r}")
        args = tuple(self._nodes[number] for number in node["args"])
        return Call(node["operation"], type, node["width"], copies, args, tuple(node["columns"]))

    def _entry(self, kind: type, written: Json) -> Any:
        return kind(**{name: self.read(hint, written[name]) for name, hint in _fields(kind).items()})

    def read(self, hint: Any, written: Json) -> Any:
        origin, args = get_origin(hint) or hint, get_args(hint)
        if written is None or origin is Literal:
            return written
        if origin in (Union, UnionType):  # At most one of its members is not text.
            other = next((arg for arg in args if arg not in (str, NoneType)), str)
            return written if isinstance(written, str) else self.read(other, written)
        if origin is tuple:
            hints = [args[0]] * len(written) if args[-1] is ... else args
            return tuple(map(self.read, hints, written))
        if origin is dict:
            return {name: self.read(args[1], each) for name, each in written}
        if origin in _SHARED:
            return self._shared[origin][written]
        if origin in (Expr, Variable):
            return self._nodes[written]
        if origin in (Path, str, bool, int, float) or (isinstance(origin, type) and issubclass(origin, Enum)):
            return origin(written)
        return self._entry(origin, written) if isinstance(written, dict) else self._arrays[written]
