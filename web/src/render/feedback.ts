// Transform feedback: the twin of runner/player/render/feedback.py.

import type { Draw, Wire } from "../program/types";
import type { GL } from "./shaders";
import { verticesOf } from "./vertices";

/** Rows as a shader's variable of this type takes them. */
export const numbersFor = (type: string, data: Float32Array) =>
  type.startsWith("i") ? new Int32Array(data) : type.startsWith("u") ? new Uint32Array(data) : data;

interface Stored {
  type: string;
  buffer: WebGLBuffer;
  /** A draw cannot write a buffer that it reads, so it writes this one, which is then copied. */
  spare: WebGLBuffer;
}

/** The buffers of the attributes that shaders store. Every draw of their object reads these. */
export class Feedback {
  /** What the passes have stored, by the rows that each store starts from. */
  private readonly stored = new Map<Float32Array, Stored>();
  private readonly draws = new Map<Draw, { rows: Float32Array[]; count: number; isPerInstance: boolean }>();

  constructor(
    private readonly gl: GL,
    wire: Wire,
  ) {
    for (const draw of wire.program.passes.flatMap((pass) => (pass.is_feedback ? pass.draws : []))) {
      const { attributes, perInstance } = verticesOf(wire, draw.vertices);
      const own = draw.feedback.map(({ attribute, type }) => {
        const rows = attributes.get(attribute) ?? perInstance.get(attribute)!;
        if (!this.stored.has(rows.data))
          this.stored.set(rows.data, { type, buffer: gl.createBuffer(), spare: gl.createBuffer() });
        return rows;
      });
      this.draws.set(draw, {
        rows: own.map(({ data }) => data),
        count: own[0]!.data.length / own[0]!.width,
        isPerInstance: perInstance.has(draw.feedback[0]!.attribute),
      });
    }
    this.rewind();
  }

  bufferOf(rows: Float32Array): WebGLBuffer | undefined {
    return this.stored.get(rows)?.buffer;
  }

  /** Puts the first values back. */
  rewind(): void {
    const { gl } = this;
    for (const [rows, { type, buffer, spare }] of this.stored) {
      for (const each of [buffer, spare]) {
        gl.bindBuffer(gl.ARRAY_BUFFER, each);
        gl.bufferData(gl.ARRAY_BUFFER, numbersFor(type, rows), gl.DYNAMIC_COPY);
      }
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, null);
  }

  /** The draw's shaders are in use, and its attributes are wired. */
  capture(draw: Draw): void {
    const [{ gl, stored }, { rows, count, isPerInstance }] = [this, this.draws.get(draw)!];
    for (const [index, each] of rows.entries())
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, index, stored.get(each)!.spare);
    gl.enable(gl.RASTERIZER_DISCARD);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArraysInstanced(gl.POINTS, 0, isPerInstance ? 1 : count, isPerInstance ? count : 1);
    gl.endTransformFeedback();
    gl.disable(gl.RASTERIZER_DISCARD);
    for (const [index, each] of rows.entries()) {
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, index, null);
      gl.bindBuffer(gl.COPY_READ_BUFFER, stored.get(each)!.spare);
      gl.bindBuffer(gl.COPY_WRITE_BUFFER, stored.get(each)!.buffer);
      gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, each.byteLength);
    }
    // WebGL refuses to write a buffer that is bound anywhere else.
    for (const point of [gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER]) gl.bindBuffer(point, null);
  }

  delete(): void {
    for (const { buffer, spare } of this.stored.values())
      for (const each of [buffer, spare]) this.gl.deleteBuffer(each);
  }
}
