import type { NumberArray, Point, Wire } from "../program/types";
import type { Values } from "../runtime/values";
import type { GL } from "./shaders";
import { internalFormat, Surface } from "./surface";

/** A program's images and targets on the GPU. */
export class Textures {
  readonly targets = new Map<number, Surface>();
  private readonly handles: (WebGLTexture | undefined)[] = [];

  constructor(
    private readonly gl: GL,
    private readonly wire: Wire,
  ) {
    for (const [number, { images }] of wire.program.textures.entries()) {
      if (images !== null) this.upload(number, wire.buffers[images]!, wire.arrays[images]!.shape);
    }
  }

  private upload(number: number, all: NumberArray, [faces = 1, height = 1, width = 1]: number[]): void {
    const { gl } = this;
    const { kind, format } = this.wire.program.textures[number]!;
    const largest = gl.getParameter(kind === "cube" ? gl.MAX_CUBE_MAP_TEXTURE_SIZE : gl.MAX_TEXTURE_SIZE);
    const size: Point = [Math.min(width, largest), Math.min(height, largest)];
    const type = format === "rgba8" ? gl.UNSIGNED_BYTE : gl.FLOAT;
    this.handles[number] = gl.createTexture();
    this.bind(number);
    for (let face = 0; face < faces; face++) {
      const pixels = shrunk(
        all.subarray(face * height * width * 4, (face + 1) * height * width * 4),
        [width, height],
        size,
      );
      const target = kind === "cube" ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : gl.TEXTURE_2D;
      gl.texImage2D(target, 0, internalFormat(gl, format, false), ...size, 0, gl.RGBA, type, pixels);
    }
    this.configure(number);
  }

  private configure(number: number): void {
    const kind = this.bind(number);
    for (const [name, value] of this.wire.program.textures[number]!.parameters) {
      this.gl.texParameteri(kind, this.gl[`TEXTURE_${name.toUpperCase()}` as "TEXTURE_WRAP_S"], value);
    }
    this.changed(number);
  }

  /** To the active unit. WebGL refuses a draw that could read what it writes, so such a texture is left out. */
  bind(number: number, isWritten = false): number {
    const kind = this.wire.program.textures[number]!.kind === "cube" ? this.gl.TEXTURE_CUBE_MAP : this.gl.TEXTURE_2D;
    this.gl.bindTexture(kind, isWritten ? null : this.handles[number]!);
    return kind;
  }

  changed(number: number): void {
    if (this.wire.program.textures[number]!.mipmaps) this.gl.generateMipmap(this.bind(number));
  }

  /** Makes the targets that are missing or whose size has changed. They start empty. */
  sizeTargets(values: Values): void {
    for (const [number, texture] of this.wire.program.textures.entries()) {
      if (texture.size === null) continue;
      const [width = 1, height = 1] = values.get(texture.size).data.map((side) => Math.max(side, 1));
      if (this.targets.get(number)?.has([width, height])) continue;
      this.targets.get(number)?.delete();
      this.targets.set(number, new Surface(this.gl, [width, height], texture.format));
      this.handles[number] = this.targets.get(number)!.texture;
      this.configure(number);
    }
  }

  forgetTargets(): void {
    for (const surface of this.targets.values()) surface.delete();
    this.targets.clear();
  }
}

function shrunk(pixels: NumberArray, [width, height]: Point, [columns, rows]: Point): NumberArray {
  if (columns === width && rows === height) return pixels;
  return pixels.subarray(0, 4 * columns * rows).map((_, at) => {
    const [x, y] = [(at >> 2) % columns, Math.floor((at >> 2) / columns)];
    return pixels[4 * (Math.floor((y * height) / rows) * width + Math.floor((x * width) / columns)) + (at & 3)]!;
  });
}
