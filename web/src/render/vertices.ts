// The twin of runner/program/vertices.py, and the rule by which a shader's attribute finds a geometry's.

import { CORNER, FACE, OTHER_END, type Pairs, type Run, SKIN, type Wire } from "../program/types";

export interface Rows {
  data: Float32Array;
  width: number;
}

export interface Vertices {
  attributes: Map<string, Rows>;
  perInstance: Map<string, Rows>;
  indices?: Uint32Array;
  runs: Run[];
}

const CAP = 7; // points on the round end of a wide line

export const cornersOf = (primitive: string) =>
  primitive.startsWith("triangle") ? 3 : primitive.startsWith("line") ? 2 : 1;
const strideOf = (primitive: string) => (primitive.includes("-") ? 1 : cornersOf(primitive));

export function verticesOf({ vertices, buffers, arrays }: Wire, number: number): Vertices {
  const { attributes, per_instance, indices, runs } = vertices[number]!;
  const rows = (array: number) => ({ data: buffers[array] as Float32Array, width: arrays[array]!.shape[1]! });
  const named = (pairs: Pairs<number>) => new Map(pairs.map(([name, array]) => [name, rows(array)]));
  return {
    attributes: named(attributes),
    perInstance: named(per_instance),
    indices: buffers[indices ?? -1] as Uint32Array | undefined,
    runs,
  };
}

export function taken({ data, width }: Rows, order: ArrayLike<number>): Rows {
  const rows = new Float32Array(order.length * width);
  for (let at = 0; at < rows.length; at++) rows[at] = data[order[Math.floor(at / width)]! * width + (at % width)]!;
  return { data: rows, width };
}

const allTaken = (attributes: Map<string, Rows>, order: number[]) =>
  new Map([...attributes].map(([name, rows]) => [name, taken(rows, order)]));

/** Gives the vertices with the live rows in place of their own. If there are none, each row makes one. */
export function having(vertices: Vertices, live: Map<string, Rows>): Vertices {
  const mixed = (own: Map<string, Rows>) => new Map([...own].map(([name, rows]) => [name, live.get(name) ?? rows]));
  const attributes = mixed(vertices.attributes);
  const count = Math.min(...[...attributes.values()].map(({ data, width }) => data.length / width));
  const runs = vertices.runs.map((run) => ({ ...run, length: run.length || count }));
  return { ...vertices, attributes, perInstance: mixed(vertices.perInstance), runs };
}

export function within(vertices: Vertices, from: number, count: number): Vertices {
  const runs = vertices.runs.map(({ primitive, first, length, faces_before }) => {
    const start = Math.min(Math.max(from, first), first + length);
    return {
      primitive,
      first: start,
      length: Math.max(Math.min(from + count, first + length) - start, 0),
      faces_before: faces_before + Math.floor((start - first) / strideOf(primitive)),
    };
  });
  return { ...vertices, runs };
}

/** The vertex numbers of each triangle, line or point, end to end. */
export function elements({ primitive, first, length }: Run, indices?: Uint32Array): number[] {
  const [corners, order] = [cornersOf(primitive), [] as number[]];
  for (let at = 0; at + corners <= length + +(primitive === "line-loop"); at += strideOf(primitive)) {
    const element = [at, (at + 1) % length, at + 2].slice(0, corners);
    if (primitive === "triangle-fan") element[0] = 0;
    if (primitive === "triangle-strip" && at % 2) element.splice(0, 2, at + 1, at);
    order.push(...element.map((corner) => indices?.[first + corner] ?? first + corner));
  }
  return order;
}

/** The same picture, in which each triangle, line or point is a face, counted from 1. */
export function withFaces(vertices: Vertices): Vertices {
  if (vertices.attributes.has(FACE)) return vertices;
  const [faces, runs] = [[] as number[], [] as Run[]];
  const order = vertices.runs.flatMap((run) => {
    const [own, corners] = [elements(run, vertices.indices), cornersOf(run.primitive)];
    const primitive = ["points", "lines", "triangles"][corners - 1]!;
    runs.push({ ...run, primitive, first: faces.length, length: own.length });
    for (let at = 0; at < own.length; at++) faces.push(run.faces_before + 1 + Math.floor(at / corners));
    return own;
  });
  const attributes = allTaken(vertices.attributes, order).set(FACE, { data: Float32Array.from(faces), width: 1 });
  return { attributes, perInstance: vertices.perInstance, runs };
}

/** Makes each line a flat capsule, which the default vertex shader opens out on the screen. */
export function widened(vertices: Vertices, position: string): Vertices {
  const ends = withFaces(vertices).attributes;
  const own = Array.from({ length: ends.get(FACE)!.data.length * CAP }, (_, at) => Math.floor(at / CAP));
  const corners = own.flatMap((end, at) => {
    const turn = ((at % CAP) / (CAP - 1) - 0.5) * Math.PI;
    return [Math.cos(turn), Math.sin(turn), end % 2 ? -1 : 1];
  });
  const indices = Uint32Array.from(
    own.flatMap((_, at) => {
      const corner = at % (2 * CAP);
      return corner < 2 ? [] : [at - corner, at - 1, at];
    }),
  );
  const others = own.map((end) => end ^ 1);
  const attributes = allTaken(ends, own)
    .set(OTHER_END, taken(ends.get(position)!, others))
    .set(CORNER, { data: Float32Array.from(corners), width: 3 });
  for (const [name, other] of Object.entries(SKIN))
    if (ends.has(name)) attributes.set(other, taken(ends.get(name)!, others));
  const runs = [{ primitive: "triangles", first: 0, length: indices.length, faces_before: 0 }];
  return { attributes, perInstance: vertices.perInstance, indices, runs };
}

function plainName(name: string): string {
  const words = name.replace(/([a-z0-9])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$&_").toLowerCase();
  const plain = words.replace(/^_*((a|in|vertex)_+(?=[^_]))*|_/g, "").replace(/(?!^pos$)^(.*)s$/, "$1");
  return { pos: "position", vertice: "position", texcoord: "uv", texturecoord: "uv" }[plain] ?? plain;
}

/** Finds the data for an attribute that the exporter did not match, such as one that an edit has added. */
export function matching(name: string, { attributes, perInstance }: Vertices): string | undefined {
  const names = [...attributes.keys(), ...perInstance.keys()];
  if (names.includes(name)) return name;
  return names.find((own) => plainName(own) === plainName(name)) ?? (plainName(name) === "face" ? FACE : undefined);
}
