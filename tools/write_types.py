"""Writes the page's types from the program's own annotations, so that the two cannot drift."""

import dataclasses
import json
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, TypeVar, Union, get_args, get_origin

from runner.program import graph, shading, tracing, vertices
from runner.program.listing import Line
from runner.program.program import VERSION, Program
from runner.program.wire import SHARED, fields_of
from runner.source.place import Source

FILE = Path(__file__).parent.parent / "web/src/program/types.ts"
_CONSTANTS = {
    "VERSION": VERSION,
    "RENAMED": shading.RENAMED,
    "FACE": vertices.FACE,
    "SKIN": vertices.SKIN,
    "OTHER_END": vertices.OTHER_END,
    "CORNER": vertices.CORNER,
    **{name: getattr(tracing, name) for name in ("ASK", "INSTANCE", "KEEPING", "DISCARDING", "AT_VERTEX", "SPLIT")},
}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
# JavaScript has these names already.
_RENAMED = {"Event": "StepEvent", "Option": "ControlOption", "Vertices": "PackedVertices"}
_HEAD = """// `make web` writes this file from runner/program/, whose classes say what each field means.

/** A position in `Wire.nodes`. */
export type Expr = number;
/** A position in `Wire.buffers`, or in another of its lists. */
export type Position = number;
export type Pairs<T> = [string, T][];
export type Point = readonly [number, number];
export type NumberArray = Float64Array | Float32Array | Int32Array | Uint32Array | Uint8Array;
export type Action = Assignment[];
export type Template = (string | Field)[];

export interface GraphNode {
  type: string;
  width: number;
  copies: number;
  operation?: string;
  args?: Expr[];
  columns?: number[];
  key?: string;
  numbers?: number[];
  array?: Position;
}

export interface Wire {
  version: number;
  program: Program;
  nodes: GraphNode[];
  arrays: { type: string; shape: number[] }[];
  pipelines: Pipeline[];
  /** The pipelines that the draws of `Program.tracing` count in. */
  traced: Pipeline[];
  vertices: PackedVertices[];
  /** One for each of `arrays`. */
  buffers: NumberArray[];
}
"""


def typescript():
    declared = {}

    def spelt(hint):
        origin, args = get_origin(hint) or hint, get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, args))
        if origin in (Union, UnionType):
            return " | ".join(map(spelt, args))
        if origin is tuple and args[-1] is ...:
            return f"({item})[]" if "|" in (item := spelt(args[0])) else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(spelt, args))}]"
        if origin is dict:
            return f"Pairs<{spelt(args[1])}>"
        if origin in (graph.Expr, graph.Variable) or isinstance(origin, TypeVar):
            return "Expr"
        if origin in _PLAIN:
            return _PLAIN[origin]
        if origin is Source or hint is graph.Array:
            return "Position"
        name = declare(origin)
        return "Position" if origin in SHARED else name

    def declare(kind):
        name = _RENAMED.get(kind.__name__, kind.__name__)
        if name in declared:
            return name
        if issubclass(kind, Enum):
            declared[name] = f"export type {name} = {' | '.join(json.dumps(each.value) for each in kind)};\n"
        else:
            assert dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"), f"{kind} is not plain data"
            fields = "".join(f"  {field}: {spelt(hint)};\n" for field, hint in fields_of(kind).items())
            declared[name] = f"export interface {name} {{\n{fields}}}\n"
        return name

    for root in (Program, Line):
        declare(root)
    constants = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in _CONSTANTS.items())
    constants += f"export const SAMPLERS: Record<string, string> = {json.dumps(graph.SAMPLERS, indent=2)};\n"
    return "\n".join([_HEAD, constants, *declared.values()])


if __name__ == "__main__":
    FILE.write_text(typescript(), encoding="utf-8", newline="\n")
