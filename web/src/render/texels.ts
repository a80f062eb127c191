// Reads a target back, in whatever format it has. Rows go upwards.

import type { Point } from "../program/types";
import type { GL } from "./shaders";
import { fillWithTexture } from "./stretching";
import { clear, Surface } from "./surface";

const PACK_DEPTH = `
  uint depth = uint(texture(picture, uv).r * 16777215.0);
  color = vec4(uvec3(depth >> 16, depth >> 8, depth) & 255u, 255) / 255.0;`;

/** The number that each pixel's red, green and blue make together. */
export function numbersIn(bytes: Uint8Array): Float64Array {
  const numbers = new Float64Array(bytes.length / 4);
  return numbers.map((_, at) => (bytes[4 * at]! << 16) | (bytes[4 * at + 1]! << 8) | bytes[4 * at + 2]!);
}

/** RGBA, from a surface of whole numbers: all, or one pixel. */
export function wholeNumbersIn(gl: GL, surface: Surface, format: string, pixel?: Point): Int32Array | Uint32Array {
  const [x, y, width, height] = pixel ? [...pixel, 1, 1] : [0, 0, ...surface.size];
  const isUnsigned = format.endsWith("ui");
  const numbers = new (isUnsigned ? Uint32Array : Int32Array)(4 * width * height);
  surface.bind();
  gl.readPixels(x, y, width, height, gl.RGBA_INTEGER, isUnsigned ? gl.UNSIGNED_INT : gl.INT, numbers);
  return numbers;
}

/** Four floats a pixel, in rows from the bottom: all of a surface, or one pixel. */
export function floatsIn(gl: GL, surface: Surface, pixel?: Point): Float32Array {
  const [x, y, width, height] = pixel ? [...pixel, 1, 1] : [0, 0, ...surface.size];
  const floats = new Float32Array(4 * width * height);
  surface.bind();
  gl.readPixels(x, y, width, height, gl.RGBA, gl.FLOAT, floats);
  return floats;
}

/** RGBA bytes. What lies outside 0..1 is cut off. */
export function coloursIn(gl: GL, surface: Surface, format: string): Uint8Array {
  if (format.endsWith("8")) return surface.read();
  return new Uint8Array(Uint8ClampedArray.from(floatsIn(gl, surface), (level) => 255 * level).buffer);
}

/** WebGL cannot read depths, so a shader writes those of a copy as colours. */
export function depthsIn(gl: GL, surface: Surface): Float64Array {
  const { size } = surface;
  const copy = plainTexture(gl, surface, gl.DEPTH24_STENCIL8);
  const holder = new Surface(gl, size, [], copy.layer);
  const packed = Surface.plain(gl, size);
  clear(gl);
  surface.copyTo(holder);
  fillWithTexture(gl, packed, [0, 0, ...size], PACK_DEPTH);
  const depths = numbersIn(packed.read()).map((number) => number / (2 ** 24 - 1));
  for (const each of [holder, packed]) each.delete();
  gl.deleteTexture(copy.handle);
  return depths;
}

/** Makes an empty texture with no filtering, and leaves it bound to the first unit. */
export function plainTexture(gl: GL, { size }: Pick<Surface, "size">, format: number) {
  const handle = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, handle);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, ...size);
  for (const way of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, way, gl.NEAREST);
  const layer = (attachment: number) => gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, handle, 0);
  return { handle, layer };
}
