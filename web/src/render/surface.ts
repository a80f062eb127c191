import { Fault } from "../program/fault";
import type { Point, Texture } from "../program/types";
import type { GL } from "./shaders";

/** A phone that cannot filter or draw 32-bit floats gets 16-bit ones. */
export function internalFormat(gl: GL, format: Texture["format"], isTarget: boolean): number {
  if (format === "rgba8") return gl.RGBA8;
  const canDraw = !isTarget || gl.getExtension("EXT_color_buffer_float");
  gl.getExtension("EXT_color_buffer_half_float");
  gl.getExtension("EXT_float_blend");
  return format === "rgba32f" && canDraw && gl.getExtension("OES_texture_float_linear") ? gl.RGBA32F : gl.RGBA16F;
}

export function clear(gl: GL, [red = 0, green = 0, blue = 0, alpha = 0]: Iterable<number> = []): void {
  gl.depthMask(true);
  gl.clearColor(red, green, blue, alpha);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}

/** Colour and 24-bit depth, at first all zero and as far as can be. With `samples` it has no texture. */
export class Surface {
  readonly texture?: WebGLTexture;
  private readonly framebuffer: WebGLFramebuffer;
  private readonly renderbuffers: WebGLRenderbuffer[] = [];
  private others = 0;

  constructor(
    private readonly gl: GL,
    readonly size: Point,
    format: Texture["format"] = "rgba8",
    samples = 0,
  ) {
    this.framebuffer = gl.createFramebuffer();
    this.bind();
    this.attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, samples);
    if (samples) this.attach(gl.COLOR_ATTACHMENT0, gl.RGBA8, samples);
    else {
      this.texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, this.texture);
      const type = format === "rgba8" ? gl.UNSIGNED_BYTE : gl.FLOAT;
      gl.texImage2D(gl.TEXTURE_2D, 0, internalFormat(gl, format, true), ...size, 0, gl.RGBA, type, null);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    }
    if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {
      throw new Fault(`this browser cannot draw into ${size.join("x")} pixels of ${format}`);
    }
    clear(gl);
  }

  private attach(attachment: number, format: number, samples: number): void {
    const { gl, renderbuffers } = this;
    renderbuffers.push(gl.createRenderbuffer());
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffers.at(-1)!);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, ...this.size);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffers.at(-1)!);
  }

  has([width, height]: Point): boolean {
    return this.size[0] === width && this.size[1] === height;
  }

  /** The others' colours take the shaders' further outputs, and share this one's depth. */
  bind(others: Surface[] = []): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    for (let at = 0; at < Math.max(others.length, this.others); at++) {
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT1 + at, gl.TEXTURE_2D, others[at]?.texture ?? null, 0);
    }
    if (others.length || this.others) gl.drawBuffers([this, ...others].map((_, at) => gl.COLOR_ATTACHMENT0 + at));
    this.others = others.length;
  }

  /** Into another of the same size, or else into the canvas. */
  copyTo(destination?: Surface): void {
    const { gl, size } = this;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, destination?.framebuffer ?? null);
    gl.blitFramebuffer(0, 0, ...size, 0, 0, ...size, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  /** RGBA bytes, in rows from the bottom: all, or one pixel. */
  read(pixel?: Point): Uint8Array {
    const [x, y, width, height] = pixel ? [...pixel, 1, 1] : [0, 0, ...this.size];
    const bytes = new Uint8Array(4 * width * height);
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
    this.gl.readPixels(x, y, width, height, this.gl.RGBA, this.gl.UNSIGNED_BYTE, bytes);
    return bytes;
  }

  delete(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture ?? null);
    for (const each of this.renderbuffers) this.gl.deleteRenderbuffer(each);
  }
}
