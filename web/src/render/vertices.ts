// The twin of runner/program/vertices.py, and the rule by which a shader's attribute finds a geometry's.

import { type Draw, FACE, type Run, type Wire } from "../program/types";
import type { Values } from "../runtime/values";

export interface Vertices {
  attributes: Map<string, { data: Float32Array; width: number }>;
  indices?: Uint32Array;
  runs: Run[];
}

const cornersOf = (primitive: string) => (primitive.startsWith("triangle") ? 3 : primitive.startsWith("line") ? 2 : 1);

export function verticesOf({ vertices, buffers, arrays }: Wire, number: number): Vertices {
  const { attributes, indices, runs } = vertices[number]!;
  const rows = (array: number) => ({ data: buffers[array] as Float32Array, width: arrays[array]!.shape[1]! });
  return {
    attributes: new Map(attributes.map(([name, array]) => [name, rows(array)])),
    indices: buffers[indices ?? -1] as Uint32Array | undefined,
    runs,
  };
}

export function liveVertices(draw: Draw, fixed: Vertices, values: Values, copy: number): Vertices {
  const length = values.get(draw.count!).row(copy, draw.copies)[0]!;
  const attributes = draw.live.map(([name, expr]) => {
    const { width } = fixed.attributes.get(name)!;
    return [
      name,
      {
        width,
        data: Float32Array.from(
          values
            .get(expr)
            .row(copy, draw.copies)
            .subarray(0, length * width),
        ),
      },
    ] as const;
  });
  return { attributes: new Map(attributes), runs: [{ ...fixed.runs[0]!, length }] };
}

/** The vertex numbers of each triangle, line or point, end to end. */
function elements({ primitive, first, length }: Run, indices?: Uint32Array): number[] {
  const [corners, isJoined, order] = [cornersOf(primitive), primitive.includes("-"), [] as number[]];
  for (let at = 0; at + corners <= length + +(primitive === "line-loop"); at += isJoined ? 1 : corners) {
    const element = [at, (at + 1) % length, at + 2].slice(0, corners);
    if (primitive === "triangle-fan") element[0] = 0;
    if (primitive === "triangle-strip" && at % 2) element.splice(0, 2, at + 1, at);
    order.push(...element.map((corner) => indices?.[corner] ?? first + corner));
  }
  return order;
}

/** The same picture, in which each triangle, line or point is a face, counted from 1. */
export function withFaces({ attributes, indices, runs }: Vertices): Vertices {
  const [faces, apart] = [[] as number[], [] as Run[]];
  const order = runs.flatMap((run) => {
    const [own, corners, before] = [elements(run, indices), cornersOf(run.primitive), faces.at(-1) ?? 0];
    apart.push({ primitive: ["points", "lines", "triangles"][corners - 1]!, first: faces.length, length: own.length });
    for (let at = 0; at < own.length; at++) faces.push(before + 1 + Math.floor(at / corners));
    return own;
  });
  const unrolled = [...attributes].map(([name, { data, width }]) => {
    const rows = new Float32Array(order.length * width).map(
      (_, at) => data[order[Math.floor(at / width)]! * width + (at % width)]!,
    );
    return [name, { data: rows, width }] as const;
  });
  return { attributes: new Map([...unrolled, [FACE, { data: Float32Array.from(faces), width: 1 }]]), runs: apart };
}

function plainName(name: string): string {
  const words = name.replace(/([a-z0-9])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$&_").toLowerCase();
  const plain = words.replace(/^_*((a|in|vertex)_+(?=[^_]))*|_/g, "").replace(/(?!^pos$)^(.*)s$/, "$1");
  return { pos: "position", vertice: "position", texcoord: "uv", texturecoord: "uv" }[plain] ?? plain;
}

/** For an attribute that the exporter did not match, as one that an edit has added. */
export function matching(name: string, { attributes }: Vertices): string | undefined {
  if (attributes.has(name)) return name;
  const found = [...attributes.keys()].find((own) => plainName(own) === plainName(name));
  return found ?? (plainName(name) === "face" ? FACE : undefined);
}
