// Other pictures of a frame, which show why it looks as it does: the twin of runner/player/render/inspection.py.

import type { Point, Probe, Program } from "../program/types";
import type { Values } from "../runtime/values";
import { drawValue, VALUE } from "../trace/pictures";
import { DEPTH_LEVELS } from "./picking";
import type { Renderer } from "./renderer";
import { clear, Surface } from "./surface";
import { coloursIn, depthsIn, numbersIn, plainTexture, wholeNumbersIn } from "./texels";

export const PICTURE = "picture";

/** RGBA bytes, in rows from the bottom. */
export interface Drawn {
  size: Point;
  bytes: Uint8Array;
  /** The least and the greatest finite number in a picture of a value. */
  range?: [number, number] | null;
}

export function viewNames({ textures }: Program): string[] {
  const targets = textures.filter((each) => each.size !== null).map((each) => `target:${each.name}`);
  return [PICTURE, "wireframe", "depth", "pick", ...targets];
}

/** Draws the view of that name. That of a target has the target's own size. */
export function drawView(name: string, renderer: Renderer, values: Values): Drawn {
  renderer.draw(values);
  const { size } = renderer.screen;
  if (name === PICTURE) return { size, bytes: renderer.screen.read() };
  if (name.startsWith(VALUE)) {
    const view = renderer.isEdited ? undefined : renderer.tracer?.views.get(name);
    return view ? drawValue(renderer.tracer!, values, view) : drawView(PICTURE, renderer, values);
  }
  return name in VIEWS ? { size, bytes: VIEWS[name]!(renderer, values) } : target(name, renderer);
}

/** Shows a view on the canvas. A view of another shape lies in its middle, on black. */
export function presentView(name: string, renderer: Renderer, values: Values): void {
  renderer.present(values);
  if (name === PICTURE) return;
  const [{ gl }, view, [width, height]] = [renderer, drawView(name, renderer, values), renderer.screen.size];
  const texture = plainTexture(gl, view, gl.RGBA8);
  for (let at = 3; at < view.bytes.length; at += 4) view.bytes[at] = 255;
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ...view.size, gl.RGBA, gl.UNSIGNED_BYTE, view.bytes);
  const surface = new Surface(gl, view.size, [texture.layer]);
  const scale = Math.min(width / view.size[0], height / view.size[1]);
  const [x, y] = [Math.round((width - scale * view.size[0]) / 2), Math.round((height - scale * view.size[1]) / 2)];
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
  clear(gl, [0, 0, 0, 1]);
  gl.blitFramebuffer(0, 0, ...view.size, x, y, width - x, height - y, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  surface.delete();
  gl.deleteTexture(texture.handle);
}

function target(name: string, { gl, wire, textures }: Renderer): Drawn {
  const number = wire.program.textures.findIndex((each) => `target:${each.name}` === name);
  const [{ format }, faces] = [wire.program.textures[number]!, textures.facesOf(number)];
  const { size } = faces[0]!;
  const shown = (face: Surface) =>
    format.endsWith("i") ? falseColours(merged(wholeNumbersIn(gl, face, format))) : coloursIn(gl, face, format);
  let all = format === "depth" ? [] : faces.map(shown);
  if (format === "depth") {
    const area = size[0] * size[1];
    const depths = new Float64Array(area * faces.length);
    for (const [at, face] of faces.entries()) depths.set(depthsIn(gl, face), at * area);
    const shaded = shadedByDistance(depths.map((depth) => (depth > 0 && depth < 1 ? depth : Number.NaN)));
    all = faces.map((_, at) => shaded.subarray(4 * area * at, 4 * area * (at + 1)));
  }
  return all.length > 1 ? unfolded(all, size[0]) : { size, bytes: all[0]! };
}

/** A number for each texel. With primes, unlike texels seldom make the same one. */
function merged(rgba: Int32Array | Uint32Array): Float64Array {
  const numbers = new Float64Array(rgba.length / 4);
  return numbers.map((_, at) => Math.abs(rgba[4 * at]! + 7919 * rgba[4 * at + 1]! + 104729 * rgba[4 * at + 2]!));
}

/** A cube's faces, as a cross with +z in the middle. Each has its top row at v = 0. */
function unfolded(faces: Uint8Array[], side: number): Drawn {
  const [columns, rows] = [
    [2, 0, 1, 1, 1, 3],
    [1, 1, 2, 0, 1, 1],
  ];
  const bytes = new Uint8Array(4 * 12 * side * side);
  for (const [at, face] of faces.entries()) {
    for (let row = 0; row < side; row++) {
      const start = 4 * side * (4 * ((rows[at]! + 1) * side - 1 - row) + columns[at]!);
      bytes.set(face.subarray(4 * side * row, 4 * side * (row + 1)), start);
    }
  }
  return { size: [4 * side, 3 * side], bytes };
}

/** Makes a pixel of each number. `level` gives its red, green and blue, in 0..1. */
function painted(numbers: Float64Array, level: (number: number, channel: number) => number): Uint8Array {
  const bytes = new Uint8ClampedArray(4 * numbers.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = at % 4 === 3 ? 255 : 255 * level(numbers[at >> 2]!, at % 4);
  return new Uint8Array(bytes.buffer);
}

/** The nearest is white and the farthest dark grey. Where there is nothing, the distance is NaN. */
function shadedByDistance(distances: Float64Array): Uint8Array {
  const covered = distances.filter(Number.isFinite);
  const nearest = covered.reduce((least, each) => Math.min(least, each), Infinity);
  const farthest = covered.reduce((most, each) => Math.max(most, each), -Infinity);
  return painted(distances, (distance) => 1 - (0.8 * (distance - nearest)) / (farthest - nearest || 1));
}

/** Zero is black. Steps of the golden ratio round the colour wheel keep neighbours far apart. */
function falseColours(numbers: Float64Array): Uint8Array {
  return painted(numbers, (number, channel) =>
    number ? 0.6 + 0.4 * Math.cos(2 * Math.PI * (number * 0.618034 - channel / 3)) : 0,
  );
}

function offScreen({ gl, screen }: Renderer, draw: () => void): Uint8Array {
  const surface = Surface.plain(gl, screen.size);
  try {
    clear(gl);
    draw();
    return surface.read();
  } finally {
    surface.delete();
  }
}

function probed(renderer: Renderer, values: Values, { passes }: Probe, part?: number[]): Uint8Array {
  return offScreen(renderer, () => {
    for (const pass of passes.filter(({ when }) => values.number(when)))
      renderer.run(pass, values, renderer.screen.size, { isForPicks: true, part });
  });
}

function wireframe(renderer: Renderer, values: Values): Uint8Array {
  const { passes, seen } = renderer.wire.program;
  return offScreen(renderer, () => {
    for (const pass of seen.map((number) => passes[number]!).filter(({ when }) => values.number(when)))
      renderer.run(pass, values, renderer.screen.size, { isWireframe: true });
  });
}

/** It goes by distance, as raw depths crowd near 1. */
function depth(renderer: Renderer, values: Values): Uint8Array {
  const { probes, identities, passes } = renderer.wire.program;
  const ids = numbersIn(probed(renderer, values, probes[0]!, [1, 0, 0]));
  const depths = numbersIn(probed(renderer, values, probes[0]!, [0, 0, DEPTH_LEVELS]));
  const projections = new Map<number, Float64Array>();
  const distances = ids.map((id, at) => {
    if (!id) return Number.NaN;
    if (!projections.has(id)) {
      const { view } = identities.findLast((each) => each.first <= id)!;
      projections.set(id, values.get(passes[view]!.view.projection).data);
    }
    // A projection makes z into (a z + b) / (c z + d), and this undoes that.
    const { 10: a = 1, 14: b = 0, 11: c = 0, 15: d = 1 } = projections.get(id)!;
    const device = (2 * depths[at]!) / DEPTH_LEVELS - 1;
    return (Math.sign(a * d - b * c) * (d * device - b)) / (a - c * device);
  });
  return shadedByDistance(distances);
}

/** What the lesson's own picking draws, if it has any; else a colour for each copy, or each face. */
function pick(renderer: Renderer, values: Values): Uint8Array {
  const [identities, own] = renderer.wire.program.probes;
  if (own) {
    const bytes = probed(renderer, values, own);
    const alpha = new Float64Array(bytes.length / 4).map((_, at) => bytes[4 * at + 3]!);
    return alpha.some((level) => level % 255) ? falseColours(alpha) : bytes; // The eye cannot see alpha.
  }
  const ids = numbersIn(probed(renderer, values, identities!, [1, 0, 0]));
  if (!values.variables.has("(player).hit face")) return falseColours(ids);
  const faces = numbersIn(probed(renderer, values, identities!, [0, 1, 0]));
  return falseColours(ids.map((id, at) => id + 7919 * faces[at]!));
}

const VIEWS: Record<string, (renderer: Renderer, values: Values) => Uint8Array> = { wireframe, depth, pick };
