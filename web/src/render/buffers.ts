// Vertices on the GPU, wired to the shaders' attributes.

import { notFinite } from "../program/fault";
import { type Binding, type Draw, FACE, type Run } from "../program/types";
import { narrowInto, type Table } from "../runtime/table";
import { type Feedback, numbersFor } from "./feedback";
import type { GL, LinkedShaders } from "./shaders";
import { matching, type Rows, type Vertices, withFaces } from "./vertices";

export type Sources = Map<string, string | number[] | undefined>;

export function sourcesFor(draw: Draw, shaders: LinkedShaders, vertices: Vertices): Sources {
  const known = new Map(draw.attributes);
  const names = [...shaders.attributes.keys()].filter((name) => !draw.streams.some(({ path }) => path === name));
  return new Map(names.map((name) => [name, known.get(name) ?? matching(name, vertices)]));
}

/** A vertex array, and the draw calls for it. It uploads only the arrays that it does not hold already. */
export class Wiring {
  private readonly array: WebGLVertexArrayObject;
  private readonly buffers = new Map<string, { buffer: WebGLBuffer; data?: object }>();
  private readonly streams = new Map<string, { rows: Table; data: Float32Array }>();
  private given?: Vertices;
  private vertices!: Vertices;

  constructor(
    private readonly gl: GL,
    private readonly shaders: LinkedShaders,
    private readonly sources: Sources,
    private readonly feedback: Feedback,
  ) {
    this.array = gl.createVertexArray();
  }

  bind(given: Vertices): void {
    const { gl, sources } = this;
    gl.bindVertexArray(this.array);
    for (const [name, source] of sources) {
      if (Array.isArray(source)) gl.vertexAttrib4fv(this.shaders.attributes.get(name)!.location, source);
    }
    if (given === this.given) return;
    [this.given, this.vertices] = [given, [...sources.values()].includes(FACE) ? withFaces(given) : given];
    for (const [name, source] of sources) if (typeof source === "string") this.feed(name, source);
    const { indices } = this.vertices;
    if (indices && this.isStale("", gl.ELEMENT_ARRAY_BUFFER, indices)) {
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    }
  }

  /** Tells whether a buffer holds other data than this. If it does, it is left bound, to be filled. */
  private isStale(name: string, target: number, data: object): boolean {
    const held = this.buffers.get(name) ?? { buffer: this.gl.createBuffer() };
    if (held.data === data) return false;
    this.buffers.set(name, { ...held, data });
    this.gl.bindBuffer(target, held.buffer);
    return true;
  }

  private feed(name: string, source: string): void {
    const { attributes, perInstance } = this.vertices;
    const rows = attributes.get(source) ?? perInstance.get(source);
    const stored = rows && this.feedback.bufferOf(rows.data);
    if (stored) {
      this.gl.bindBuffer(this.gl.ARRAY_BUFFER, stored);
      this.point(name, rows, perInstance.has(source));
    } else if (rows && this.isStale(name, this.gl.ARRAY_BUFFER, rows.data)) {
      this.fill(name, rows, perInstance.has(source));
    }
  }

  /** Uploads the rows to the bound buffer, and makes the attribute read it. */
  private fill(name: string, rows: Rows, isPerInstance: boolean): void {
    const { type } = this.shaders.attributes.get(name)!;
    this.gl.bufferData(this.gl.ARRAY_BUFFER, numbersFor(type, rows.data), this.gl.STATIC_DRAW);
    this.point(name, rows, isPerInstance);
  }

  /** Makes the attribute read the bound buffer. A matrix takes a location for each column. */
  private point(name: string, rows: Rows, isPerInstance: boolean): void {
    const { gl } = this;
    const { location, type } = this.shaders.attributes.get(name)!;
    const whole = { i: gl.INT, u: gl.UNSIGNED_INT }[type.charAt(0)];
    const width = type.startsWith("mat") ? Number(type.at(-1)) : rows.width;
    for (let column = 0; column * width < rows.width; column++) {
      const layout = [4 * rows.width, 4 * column * width] as const;
      gl.enableVertexAttribArray(location + column);
      gl.vertexAttribDivisor(location + column, +isPerInstance);
      if (whole) gl.vertexAttribIPointer(location + column, width, whole, ...layout);
      else gl.vertexAttribPointer(location + column, width, gl.FLOAT, false, ...layout);
    }
  }

  /** Feeds the bound vertex array a row for each instance. */
  stream({ path, place }: Binding, rows: Table): void {
    const held = this.streams.get(path);
    if (held?.rows === rows || !this.shaders.attributes.has(path)) return;
    const [{ gl }, data] = [this, held?.data ?? new Float32Array(rows.data.length)];
    if (!narrowInto(data, rows.data)) throw notFinite(path.replace("lesson_", ""), place);
    this.streams.set(path, { rows, data });
    if (this.isStale(path, gl.ARRAY_BUFFER, rows) && held) gl.bufferSubData(gl.ARRAY_BUFFER, 0, data);
    else this.fill(path, { data, width: rows.width }, true);
  }

  emit(instances: number | undefined, isWireframe: boolean): void {
    const { gl, vertices } = this;
    for (const run of vertices.runs) {
      const [{ first, length }, mode] = [run, gl[MODES[run.primitive]!]];
      if (isWireframe && run.primitive.startsWith("triangle")) this.emitEdges(run, instances ?? 1);
      else if (instances === undefined) {
        if (vertices.indices) gl.drawElements(mode, length, gl.UNSIGNED_INT, 4 * first);
        else gl.drawArrays(mode, first, length);
      } else if (vertices.indices) gl.drawElementsInstanced(mode, length, gl.UNSIGNED_INT, 4 * first, instances);
      else gl.drawArraysInstanced(mode, first, length, instances);
    }
  }

  /** Few browsers have a polygon mode, so the triangles' edges are drawn as lines. Lines are never culled. */
  private emitEdges({ primitive, first, length }: Run, instances: number): void {
    const [{ gl, vertices }, edges] = [this, [] as number[]];
    for (let last = 2; last < length; last += primitive === "triangles" ? 3 : 1) {
      const start = primitive === "triangle-fan" ? 0 : last - 2;
      for (const at of [start, last - 1, last - 1, last, last, start])
        edges.push(vertices.indices?.[first + at] ?? first + at);
    }
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(edges), gl.STREAM_DRAW);
    gl.drawElementsInstanced(gl.LINES, edges.length, gl.UNSIGNED_INT, 0, instances);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.buffers.get("")?.buffer ?? null);
    gl.deleteBuffer(buffer);
  }

  delete(): void {
    this.gl.deleteVertexArray(this.array);
    for (const { buffer } of this.buffers.values()) this.gl.deleteBuffer(buffer);
  }
}

const MODES: Record<string, `TRIANGLE${"S" | "_STRIP" | "_FAN"}` | `LINE${"S" | "_STRIP" | "_LOOP"}` | "POINTS"> = {
  triangles: "TRIANGLES",
  "triangle-strip": "TRIANGLE_STRIP",
  "triangle-fan": "TRIANGLE_FAN",
  lines: "LINES",
  "line-strip": "LINE_STRIP",
  "line-loop": "LINE_LOOP",
  points: "POINTS",
};
