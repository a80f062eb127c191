// Where a tracer draws.

import { Fault } from "../program/fault";
import { message } from "../program/message";
import type { Point } from "../program/types";
import type { GL } from "../render/shaders";
import { newBuffer, Surface } from "../render/surface";
import { floatsIn } from "../render/texels";

const STRIP = 512;

export class Surfaces {
  /** It has the depth and the stencil that the frame had. */
  readonly frame: Surface;
  readonly scratch: Surface;
  private readonly strip: Surface;
  private readonly buffers: WebGLRenderbuffer[] = [];

  constructor(
    private readonly gl: GL,
    size: Point,
  ) {
    if (!gl.getExtension("EXT_color_buffer_float")) {
      throw new Fault("graphics", message("this device cannot draw 32-bit numbers, which tracing needs"));
    }
    const made = (size: Point) => {
      const [colour, depth] = [newBuffer(gl, size, gl.RGBA32F), newBuffer(gl, size, gl.DEPTH24_STENCIL8)];
      this.buffers.push(colour[0], depth[0]);
      return new Surface(gl, size, [colour[1]], depth[1]);
    };
    [this.frame, this.scratch, this.strip] = [made(size), made(size), made([STRIP, 1])];
  }

  /** The pixel after each of some draws, up to the strip's length. A browser's reads are slow, so each is copied aside. */
  gathered([x, y]: Point, wanted: number, draw: (at: number) => void): Float32Array {
    const [{ gl }, count] = [this, Math.min(wanted, STRIP)];
    const [scratch, strip] = [this.scratch, this.strip].map((surface) => {
      surface.bind();
      return gl.getParameter(gl.FRAMEBUFFER_BINDING);
    });
    for (let at = 0; at < count; at++) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, scratch);
      draw(at);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, strip);
      gl.disable(gl.SCISSOR_TEST);
      gl.blitFramebuffer(x, y, x + 1, y + 1, at, 0, at + 1, 1, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      gl.enable(gl.SCISSOR_TEST);
    }
    const floats = floatsIn(gl, this.strip).subarray(0, 4 * count);
    this.scratch.bind();
    return floats;
  }

  delete(): void {
    for (const surface of [this.frame, this.scratch, this.strip]) surface.delete();
    for (const buffer of this.buffers) this.gl.deleteRenderbuffer(buffer);
  }
}
