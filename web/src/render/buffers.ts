// Vertices on the GPU, wired to the shaders' attributes.

import { type Draw, FACE } from "../program/types";
import type { GL, LinkedShaders } from "./shaders";
import { matching, type Vertices, withFaces } from "./vertices";

export type Sources = Map<string, string | number[] | undefined>;

export function sourcesFor(draw: Draw, shaders: LinkedShaders, vertices: Vertices): Sources {
  const known = new Map(draw.attributes);
  return new Map([...shaders.attributes.keys()].map((name) => [name, known.get(name) ?? matching(name, vertices)]));
}

/** A vertex array, and the draw calls for it. */
export class Wiring {
  private readonly array: WebGLVertexArrayObject;
  private readonly buffers: WebGLBuffer[] = [];
  private readonly constants: [number, number[]][] = [];
  private readonly vertices: Vertices;

  constructor(
    private readonly gl: GL,
    given: Vertices,
    shaders: LinkedShaders,
    sources: Sources,
  ) {
    this.vertices = [...sources.values()].includes(FACE) ? withFaces(given) : given;
    this.array = gl.createVertexArray();
    gl.bindVertexArray(this.array);
    for (const [name, { location, type }] of shaders.attributes) {
      const source = sources.get(name);
      const whole = ({ i: [Int32Array, gl.INT], u: [Uint32Array, gl.UNSIGNED_INT] } as const)[
        type.charAt(0) as "i" | "u"
      ];
      const rows = typeof source === "string" ? this.vertices.attributes.get(source) : undefined;
      if (Array.isArray(source)) this.constants.push([location, source]);
      if (!rows) continue;
      this.fill(gl.ARRAY_BUFFER, whole ? new whole[0](rows.data) : rows.data);
      gl.enableVertexAttribArray(location);
      if (whole) gl.vertexAttribIPointer(location, rows.width, whole[1], 0, 0);
      else gl.vertexAttribPointer(location, rows.width, gl.FLOAT, false, 0, 0);
    }
    if (this.vertices.indices) this.fill(gl.ELEMENT_ARRAY_BUFFER, this.vertices.indices);
  }

  private fill(target: number, data: ArrayBufferView): void {
    this.buffers.push(this.gl.createBuffer());
    this.gl.bindBuffer(target, this.buffers.at(-1)!);
    this.gl.bufferData(target, data, this.gl.STATIC_DRAW);
  }

  bind(): void {
    this.gl.bindVertexArray(this.array);
    for (const [location, value] of this.constants) this.gl.vertexAttrib4fv(location, value);
  }

  emit(instances: number | undefined): void {
    const { gl, vertices } = this;
    for (const { primitive, first, length } of vertices.runs) {
      const mode = gl[MODES[primitive]!];
      if (instances === undefined) {
        if (vertices.indices) gl.drawElements(mode, length, gl.UNSIGNED_INT, 0);
        else gl.drawArrays(mode, first, length);
      } else if (vertices.indices) gl.drawElementsInstanced(mode, length, gl.UNSIGNED_INT, 0, instances);
      else gl.drawArraysInstanced(mode, first, length, instances);
    }
  }

  delete(): void {
    this.gl.deleteVertexArray(this.array);
    for (const buffer of this.buffers) this.gl.deleteBuffer(buffer);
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
