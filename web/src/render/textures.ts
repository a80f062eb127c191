import { notFinite } from "../program/fault";
import type { Message } from "../program/message";
import type { Filling, NumberArray, Pass, Point, Target, Texture, Wire } from "../program/types";
import { narrowInto, type Table } from "../runtime/table";
import type { Values } from "../runtime/values";
import { type Format, formatOf } from "./formats";
import type { GL } from "./shaders";
import { clear, type Layer, newBuffer, Surface } from "./surface";

const KINDS = { "2d": "TEXTURE_2D", cube: "TEXTURE_CUBE_MAP", "3d": "TEXTURE_3D", array: "TEXTURE_2D_ARRAY" } as const;

export const texturesOf = ({ colours, depth }: Target) => (depth === null ? colours : [...colours, depth]);

/** One GL texture. Without pixels it starts as zero, or as the greatest depth. */
class Store {
  private readonly handle: WebGLTexture;
  private readonly kind: number;
  private readonly faces: number[];
  private made?: Surface[];
  private filled?: Table;
  private texels?: Float32Array;

  constructor(
    private readonly gl: GL,
    readonly texture: Texture,
    readonly size: Point,
    readonly format: Format,
    pixels?: NumberArray,
  ) {
    const [stored, ...given] = format.layout;
    const area = 4 * size[0] * size[1];
    [this.handle, this.kind] = [gl.createTexture(), gl[KINDS[texture.kind]]];
    this.faces =
      texture.kind === "cube" ? [0, 1, 2, 3, 4, 5].map((at) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + at) : [this.kind];
    this.bind();
    if (pixels && ["3d", "array"].includes(texture.kind)) {
      gl.texImage3D(this.kind, 0, stored, ...size, pixels.length / area, 0, ...given, pixels);
    } else {
      for (const [at, face] of this.faces.entries()) {
        gl.texImage2D(face, 0, stored, ...size, 0, ...given, pixels?.subarray(at * area, (at + 1) * area) ?? null);
      }
    }
    for (const [name, value] of texture.parameters) {
      const usable = format.isUnfiltered && name.endsWith("filter") ? gl.NEAREST : value;
      gl.texParameteri(this.kind, gl[`TEXTURE_${name.toUpperCase()}` as "TEXTURE_WRAP_S"], usable);
    }
    this.changed();
    for (const view of texture.format === "depth" ? this.views : []) {
      view.bind();
      clear(gl);
    }
  }

  bind(isLeftOut = false): void {
    this.gl.bindTexture(this.kind, isLeftOut ? null : this.handle);
  }

  /** It is left bound to the active unit. */
  fill({ place }: Filling, value: Table): void {
    if (value === this.filled) return;
    this.texels ??= new Float32Array(4 * this.size[0] * this.size[1]);
    if (!narrowInto(this.texels, value.data)) throw notFinite("animation", place);
    this.bind();
    this.gl.texSubImage2D(this.kind, 0, 0, 0, ...this.size, this.gl.RGBA, this.gl.FLOAT, this.texels);
    this.filled = value;
  }

  changed(): void {
    if (!this.texture.mipmaps) return;
    this.bind();
    this.gl.generateMipmap(this.kind);
  }

  sizeOf(level: number): Point {
    return [Math.max(this.size[0] >> level, 1), Math.max(this.size[1] >> level, 1)];
  }

  layer(face: number, level: number): Layer {
    const { gl } = this;
    return (attachment) => gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, this.faces[face]!, this.handle, level);
  }

  /** A surface for each face of each level. */
  get views(): Surface[] {
    const levels = this.texture.mipmaps ? 32 - Math.clz32(Math.max(...this.size)) : 1;
    this.made ??= Array.from({ length: levels * this.faces.length }, (_, at) => {
      const level = Math.floor(at / this.faces.length);
      const [size, layer] = [this.sizeOf(level), this.layer(at % this.faces.length, level)];
      return this.texture.format === "depth"
        ? new Surface(this.gl, size, [], layer)
        : new Surface(this.gl, size, [layer]);
    });
    return this.made;
  }

  delete(): void {
    for (const view of this.made ?? []) view.delete();
    this.gl.deleteTexture(this.handle);
  }
}

/** A program's images and targets on the GPU. */
export class Textures {
  private readonly stores = new Map<number, Store>();
  /** Copies, for a pass that reads what it writes. */
  private readonly earlier = new Map<number, Store>();
  private readonly surfaces = new Map<Target, Surface>();
  private readonly depths = new Map<string, [WebGLRenderbuffer, Layer]>();
  private beingDrawn: number[] = [];

  constructor(
    private readonly gl: GL,
    private readonly wire: Wire,
  ) {
    for (const [number, texture] of wire.program.textures.entries()) {
      if (texture.size === null) this.stores.set(number, this.uploaded(texture));
    }
  }

  /** Says where this device gives less than the lesson asks for. */
  get shortfalls(): Message[] {
    return [...this.stores.values()].flatMap((store) => store.format.shortfall ?? []);
  }

  private uploaded(texture: Texture, isBlendedInto = false): Store {
    const { gl, wire } = this;
    const [layers = 1, height = 1, width = 1] = wire.arrays[texture.images!]!.shape;
    const limits = { cube: gl.MAX_CUBE_MAP_TEXTURE_SIZE, "3d": gl.MAX_3D_TEXTURE_SIZE };
    const largest = gl.getParameter(limits[texture.kind as "cube"] ?? gl.MAX_TEXTURE_SIZE);
    const size: Point = [Math.min(width, largest), Math.min(height, largest)];
    const pixels = shrunk(wire.buffers[texture.images!]!, layers, [width, height], size);
    return new Store(gl, texture, size, formatOf(gl, texture, isBlendedInto, pixels), pixels);
  }

  /** Binds to the active unit. WebGL refuses a draw that could read what it writes, so that gets a copy or nothing. */
  bind(number: number): void {
    const isWritten = this.beingDrawn.includes(number);
    const copy = isWritten && this.earlier.get(number);
    if (copy) copy.bind();
    else this.stores.get(number)!.bind(isWritten);
  }

  fill(filling: Filling, values: Values): void {
    this.stores.get(filling.texture)!.fill(filling, values.get(filling.value));
  }

  /** The largest level of a target: one surface, or a cube's six. */
  facesOf(number: number): Surface[] {
    const { views, texture } = this.stores.get(number)!;
    return views.slice(0, texture.kind === "cube" ? 6 : 1);
  }

  /** Makes the targets that are missing or whose size has changed. */
  sizeTargets(values: Values): void {
    for (const [number, texture] of this.wire.program.textures.entries()) {
      if (texture.size === null) continue;
      const [width = 1, height = 1] = values.get(texture.size).data.map((side) => Math.max(side, 1));
      if (`${this.stores.get(number)?.size}` === `${[width, height]}`) continue;
      this.drop(number);
      const isBlendedInto = this.wire.program.passes.some(
        ({ target, draws }) =>
          target.colours.includes(number) && draws.some(({ state }) => values.get(state.blend).data.some(Boolean)),
      );
      this.stores.set(
        number,
        texture.images === null
          ? new Store(this.gl, texture, [width, height], formatOf(this.gl, texture, isBlendedInto))
          : this.uploaded(texture, isBlendedInto),
      );
    }
  }

  forgetTargets(): void {
    for (const [number, { size }] of this.wire.program.textures.entries()) if (size !== null) this.drop(number);
  }

  delete(): void {
    for (const number of [...this.stores.keys()]) this.drop(number);
  }

  /** Deletes a texture. If it is a target, `sizeTargets` makes it again as it first was. */
  drop(number: number): void {
    for (const stores of [this.stores, this.earlier]) {
      stores.get(number)?.delete();
      stores.delete(number);
    }
    for (const [target, surface] of this.surfaces) {
      if (texturesOf(target).includes(number) && this.surfaces.delete(target)) surface.delete();
    }
    for (const [key, [buffer]] of this.depths) {
      if (key.startsWith(`${number},`) && this.depths.delete(key)) this.gl.deleteRenderbuffer(buffer);
    }
  }

  /** From now until `end`, the pass's own textures are read as they were before it. */
  begin({ target, rereads }: Pass): Surface {
    for (const number of rereads) {
      const store = this.stores.get(number)!;
      if (!this.earlier.has(number))
        this.earlier.set(number, new Store(this.gl, store.texture, store.size, store.format));
      for (const [at, view] of store.views.entries()) view.copyTo(this.earlier.get(number)!.views[at]);
    }
    this.beingDrawn = texturesOf(target);
    if (!this.surfaces.has(target)) this.surfaces.set(target, this.surfaceFor(target));
    return this.surfaces.get(target)!;
  }

  end({ target: { colours, face, level } }: Pass): void {
    this.beingDrawn = [];
    for (const store of level ? [] : colours.map((number) => this.stores.get(number)!)) {
      if (store.texture.kind !== "cube" || face === 5) store.changed();
    }
  }

  /** WebGL starts a renderbuffer at the greatest depth by itself. */
  private surfaceFor(target: Target): Surface {
    const { colours, depth, face, level } = target;
    const layerOf = (number: number) => this.stores.get(number)!.layer(face, level);
    const first = texturesOf(target)[0]!;
    const [size, key] = [this.stores.get(first)!.sizeOf(level), `${[first, face, level]}`];
    if (depth === null && !this.depths.has(key))
      this.depths.set(key, newBuffer(this.gl, size, this.gl.DEPTH24_STENCIL8));
    return new Surface(this.gl, size, colours.map(layerOf), depth === null ? this.depths.get(key)![1] : layerOf(depth));
  }
}

function shrunk(pixels: NumberArray, layers: number, [width, height]: Point, [columns, rows]: Point): NumberArray {
  if (columns === width && rows === height) return pixels;
  return pixels.subarray(0, 4 * columns * rows * layers).map((_, at) => {
    const [x, y] = [(at >> 2) % columns, Math.floor((at >> 2) / columns)];
    return pixels[4 * (Math.floor((y * height) / rows) * width + Math.floor((x * width) / columns)) + (at & 3)]!;
  });
}
