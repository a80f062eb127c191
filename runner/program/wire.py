"""A program as JSON and buffers, for the page. The dataclasses' own annotations say how."""

import dataclasses
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import numpy as np

from runner.program.graph import Call, Const, Expr, Variable, walk
from runner.program.program import VERSION, Program
from runner.program.shading import Pipeline
from runner.program.tracing import TracedPipeline, Tracing
from runner.program.vertices import Vertices
from runner.source.place import Source

Json = Any
T = TypeVar("T")
# These are written once, in a list of their own, and elsewhere as their position in it.
SHARED: dict[type, str] = {Source: "sources", Pipeline: "pipelines", TracedPipeline: "traced", Vertices: "vertices"}


@cache
def fields_of(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, localns={"Tracing": Tracing})  # Its module is loaded only to trace or to export.


def _table_of(value: object) -> str:
    return next((SHARED[kind] for kind in type(value).__mro__ if kind in SHARED), "arrays")


class WireWriter:
    """Turns values into JSON, and gathers the tables and the buffers that the JSON refers to by position."""

    def __init__(self) -> None:
        self.tables: dict[str, list[Json]] = {name: [] for name in ("nodes", "arrays", *SHARED.values())}
        self.buffers: list[bytes] = []  # There is one for each of the arrays.
        self._nodes: dict[Expr, int] = {}
        self._shared: dict[int, tuple[int, object]] = {}  # It holds each, so that no other gets its id.

    def write(self, value: Any) -> Json:
        if isinstance(value, Expr):
            for expr in walk(value, known=self._nodes):
                self._nodes[expr] = len(self.tables["nodes"])
                self.tables["nodes"].append(self._node(expr))
            return self._nodes[value]
        if isinstance(value, (np.ndarray, *SHARED)):
            if id(value) not in self._shared:
                entry = self._entry(value)
                table = self.tables[_table_of(value)]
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
        """The values of this kind that have been written, in the order of their list."""
        return [it for _, it in self._shared.values() if isinstance(it, kind) and _table_of(it) == SHARED[kind]]

    def _entry(self, value: Any) -> Json:
        if isinstance(value, np.ndarray):
            self.buffers.append(value.tobytes())
            return {"type": value.dtype.name, "shape": list(value.shape)}
        return {name: self.write(getattr(value, name)) for name in fields_of(value.__class__)}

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


def to_wire(program: Program, writer: WireWriter | None = None) -> tuple[Json, list[bytes]]:
    writer = writer or WireWriter()
    return {"version": VERSION, "program": writer.write(program), **writer.tables}, writer.buffers
