"""A program back from its JSON and buffers, to show that they hold all that a player needs."""

from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import numpy as np

from runner.program.graph import Call, Const, Expr, Type, Variable
from runner.program.inputs import INPUTS
from runner.program.operations import OPERATIONS
from runner.program.program import Program
from runner.program.wire import SHARED, Json, fields_of


def from_wire(document: Json, buffers: list[bytes]) -> Program:
    return _Reader(document, buffers).read(Program, document["program"])


class _Reader:
    def __init__(self, document: Json, buffers: list[bytes]) -> None:
        described = zip(document["arrays"], buffers, strict=True)
        self._arrays = [np.frombuffer(data, each["type"]).reshape(each["shape"]) for each, data in described]
        self._nodes: list[Expr] = []
        for node in document["nodes"]:
            self._nodes.append(self._node(node))
        self._shared = {kind: [self._entry(kind, each) for each in document[name]] for kind, name in SHARED.items()}

    def _node(self, node: Json) -> Expr:
        type, copies = Type(node["type"]), node["copies"]
        if "key" in node:
            owner = node["key"].removesuffix(node["name"]).removesuffix(".")
            return INPUTS.get(node["key"]) or Variable(node["name"], type, copies, owner)
        if "operation" not in node:
            numbers = self._arrays[node["array"]] if "array" in node else np.array(node["numbers"], float)
            return Const(type, numbers.reshape(copies, node["width"]))
        assert node["operation"] in OPERATIONS
        args = tuple(self._nodes[number] for number in node["args"])
        return Call(node["operation"], type, node["width"], copies, args, tuple(node["columns"]))

    def _entry(self, kind: type, written: Json) -> Any:
        return kind(**{name: self.read(hint, written[name]) for name, hint in fields_of(kind).items()})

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
        if origin in SHARED:
            return self._shared[origin][written]
        if origin in (Expr, Variable) or isinstance(origin, TypeVar):  # A program's draw state is of expressions.
            return self._nodes[written]
        if origin in (Path, str, bool, int, float) or (isinstance(origin, type) and issubclass(origin, Enum)):
            return origin(written)
        return self._entry(origin, written) if isinstance(written, dict) else self._arrays[written]
