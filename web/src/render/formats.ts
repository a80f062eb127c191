// How a texture is stored. Many phones can neither filter 32-bit floats nor blend into them.

import { type Message, message } from "../program/message";
import type { NumberArray, Texture } from "../program/types";
import type { GL } from "./shaders";

export interface Format {
  /** How GL stores it, and the format and type in which it is handed over. */
  layout: [number, number, number];
  /** It must be read with `nearest`, whatever the lesson asks for. */
  isUnfiltered?: boolean;
  /** What the reader is told, if it is less than the lesson asks for. */
  shortfall?: Message;
}

export function formatOf(gl: GL, texture: Texture, isBlendedInto: boolean, pixels?: NumberArray): Format {
  const { format, name } = texture;
  if (format === "depth") return { layout: [gl.DEPTH24_STENCIL8, gl.DEPTH_STENCIL, gl.UNSIGNED_INT_24_8] };
  if (format === "rgba8ui") return { layout: [gl.RGBA8UI, gl.RGBA_INTEGER, gl.UNSIGNED_BYTE] };
  if (format === "rgba32ui") return { layout: [gl.RGBA32UI, gl.RGBA_INTEGER, gl.UNSIGNED_INT] };
  if (format === "rgba32i") return { layout: [gl.RGBA32I, gl.RGBA_INTEGER, gl.INT] };
  if (format.endsWith("8"))
    return { layout: [format === "rgba8" ? gl.RGBA8 : gl.SRGB8_ALPHA8, gl.RGBA, gl.UNSIGNED_BYTE] };
  const names = [
    "EXT_color_buffer_float",
    "EXT_float_blend",
    "OES_texture_float_linear",
    "EXT_color_buffer_half_float",
  ];
  const [canDraw, canBlend, canFilter] = names.map((each) => gl.getExtension(each));
  const [wide, narrow] = [gl.RGBA32F, gl.RGBA16F].map((each): Format => ({ layout: [each, gl.RGBA, gl.FLOAT] }));
  if (format === "rgba16f") return narrow!;

  const isTarget = texture.size !== null;
  const isFiltered = texture.parameters.some(([key, value]) => key.endsWith("filter") && value !== gl.NEAREST);
  const narrowed = {
    ...narrow!,
    shortfall: message(
      'This device keeps only 16 of the 32 bits of "{name}", so the picture may differ from the lesson\'s.',
      { name },
    ),
  };
  if ((isTarget && !canDraw) || (isBlendedInto && !canBlend)) return narrowed;
  if (canFilter || !isFiltered) return wide!;
  if (!isTarget) return fitsHalves(pixels as Float32Array) ? narrow! : narrowed;
  if (texture.mipmaps) return narrowed;
  // A target may hold a simulation, which needs its bits, and is read at the middles of its texels.
  const shortfall = message(
    'This device cannot blend between the texels of "{name}", so the picture may differ from the lesson\'s.',
    { name },
  );
  return { ...wide!, isUnfiltered: true, shortfall };
}

/** A Radiance picture has so few bits that it seldom loses any. */
function fitsHalves(pixels: Float32Array): boolean {
  const bits = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length);
  return pixels.every((value, at) => Math.abs(value) <= 65504 && !(bits[at]! & 0x1fff));
}
