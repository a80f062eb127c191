import { Fault } from "../program/fault";
import { message } from "../program/message";
import type { Point } from "../program/types";
import type { GL } from "./shaders";

/**
 * Clears the bound surface's colour, depth and stencil, or some of them. This lifts the write masks.
 * Whole numbers need their `formats`. Beside a colour they are cleared to zero.
 */
export function clear(
  gl: GL,
  colour: ArrayLike<number> = [],
  parts: ArrayLike<number> = [1, 1, 1],
  formats: string[] = [],
): void {
  const bits: number[] = [gl.COLOR_BUFFER_BIT, gl.DEPTH_BUFFER_BIT, gl.STENCIL_BUFFER_BIT];
  gl.depthMask(true);
  gl.colorMask(true, true, true, true);
  gl.stencilMask(255);
  const areWhole = formats.map((format) => format.endsWith("i"));
  if (parts[0] && areWhole.includes(true)) {
    const numbers = Array.from({ length: 4 }, (_, channel) => colour[channel] ?? 0);
    const whole = areWhole.includes(false) ? [0, 0, 0, 0] : numbers;
    for (const [at, format] of formats.entries()) {
      const letters = format.endsWith("ui") ? "ui" : areWhole[at] ? "i" : "f";
      gl[`clearBuffer${letters}v`](gl.COLOR, at, areWhole[at] ? whole : numbers);
    }
    bits[0] = 0;
  }
  gl.clearColor(colour[0] ?? 0, colour[1] ?? 0, colour[2] ?? 0, colour[3] ?? 0);
  gl.clear(bits.reduce((sum: number, bit, at) => sum + (parts[at] ? bit : 0), 0));
}

/** Attaches something to draw into: a renderbuffer, or one face and level of a texture. */
export type Layer = (attachment: number) => void;

export function newBuffer(gl: GL, size: Point, format: number, samples = 0): [WebGLRenderbuffer, Layer] {
  const buffer = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
  gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, ...size);
  return [buffer, (attachment) => gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer)];
}

/** A colour layer for each of the shaders' outputs, and one for 24-bit depth and the stencil. It is left bound. */
export class Surface {
  private readonly framebuffer: WebGLFramebuffer;
  private owned: WebGLRenderbuffer[] = [];

  constructor(
    private readonly gl: GL,
    readonly size: Point,
    private readonly colours: Layer[],
    depth?: Layer,
  ) {
    this.framebuffer = gl.createFramebuffer();
    this.bind();
    for (const [at, attach] of colours.entries()) attach(gl.COLOR_ATTACHMENT0 + at);
    depth?.(gl.DEPTH_STENCIL_ATTACHMENT);
    gl.drawBuffers(colours.map((_, at) => gl.COLOR_ATTACHMENT0 + at));
    if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {
      throw new Fault(
        "export",
        message("this browser cannot draw into {size} pixels of that format", { size: size.join("x") }),
      );
    }
  }

  /** Makes a surface that no shader can read. */
  static plain(gl: GL, size: Point, samples = 0): Surface {
    const [colour, depth] = [newBuffer(gl, size, gl.RGBA8, samples), newBuffer(gl, size, gl.DEPTH24_STENCIL8, samples)];
    const surface = new Surface(gl, size, [colour[1]], depth[1]);
    surface.owned = [colour[0], depth[0]];
    return surface;
  }

  has([width, height]: Point): boolean {
    return this.size[0] === width && this.size[1] === height;
  }

  bind(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
  }

  /** Copies its colour, or else its depth, into another surface of the same size or into the canvas. */
  copyTo(destination?: Surface): void {
    const { gl, size } = this;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, destination?.framebuffer ?? null);
    const bits = this.colours.length ? gl.COLOR_BUFFER_BIT : gl.DEPTH_BUFFER_BIT;
    gl.blitFramebuffer(0, 0, ...size, 0, 0, ...size, bits, gl.NEAREST);
  }

  /** RGBA bytes, in rows from the bottom: all, or one pixel. */
  read(pixel?: Point): Uint8Array {
    const [x, y, width, height] = pixel ? [...pixel, 1, 1] : [0, 0, ...this.size];
    const bytes = new Uint8Array(4 * width * height);
    this.bind();
    this.gl.readPixels(x, y, width, height, this.gl.RGBA, this.gl.UNSIGNED_BYTE, bytes);
    return bytes;
  }

  delete(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    for (const each of this.owned) this.gl.deleteRenderbuffer(each);
  }
}
