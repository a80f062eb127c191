// Undoes runner/jobs/export/packing.py.

import { Fault } from "./fault";
import { message } from "./message";
import { VERSION, type Wire } from "./types";

const ARRAYS = {
  float64: Float64Array,
  float32: Float32Array,
  int32: Int32Array,
  uint32: Uint32Array,
  uint8: Uint8Array,
};

const TOO_OLD = message(
  "It needs Chrome or Edge 94, Firefox 113, Safari 16.4 (iOS 16.4 on an iPhone or iPad), or a later one.",
);
const PIECE_MISSING = message(
  'A file that this page shares with others is missing. Keep the folder "lesson-run" with the site.',
);

/** Large things, by name. Each comes in a script of its own, which several pages of a site can share. */
const page = globalThis as { lessonRunPieces?: Record<string, string> };
page.lessonRunPieces ??= {};
export const pieces = page.lessonRunPieces;

interface Packed<T> {
  content: T;
  wires: (Wire & { positions: number[] })[];
  buffers: [length: number, stride: number, piece?: string][];
}

/** The bytes come as a plane for each place in a row, and each as its difference from the one before. */
function interleaved(planes: Uint8Array, stride: number): ArrayBuffer {
  const bytes = new Uint8Array(planes.length);
  for (let place = 0, from = 0, sum = 0; place < stride; place++) {
    for (let to = place; to < bytes.length; to += stride) {
      sum = (sum + planes[from++]!) & 255;
      bytes[to] = sum;
    }
  }
  return bytes.buffer;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A `Response` takes a task of its own, so a page's text is painted before a heavy first frame holds it up. */
export async function inflated(base64: string): Promise<Uint8Array> {
  const stream = new Response(fromBase64(base64)).body!.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A lesson and its variants share their large arrays. */
const shared = new Map<string, Promise<ArrayBuffer>>();

function inflatedPiece(name: string): Promise<Uint8Array> {
  if (!pieces[name]) throw new Fault("export", PIECE_MISSING);
  return inflated(pieces[name]);
}

/** Puts back the part of this holder that was kept in a piece, if there is one. */
async function rejoin(holder: unknown): Promise<void> {
  const [key, name] = (holder as { apart?: [string, string] } | null)?.apart ?? [];
  if (key) Object.assign(holder!, { [key]: JSON.parse(new TextDecoder().decode(await inflatedPiece(name!))) });
}

function restoredPiece(name: string, stride: number): Promise<ArrayBuffer> {
  const key = `${name} ${stride}`;
  if (!shared.has(key))
    shared.set(
      key,
      inflatedPiece(name).then((planes) => interleaved(planes, stride)),
    );
  return shared.get(key)!;
}

export async function unpack<T>(base64: string): Promise<{ content: T; wires: Wire[] }> {
  if (!globalThis.DecompressionStream) throw new Fault("export", TOO_OLD);
  const bytes = await inflated(base64);
  let end = bytes.indexOf(0) + 1;
  const { content, wires, buffers }: Packed<T> = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end - 1)));
  const arrays = buffers.map(async ([length, stride, piece]) => {
    if (piece) return restoredPiece(piece, stride);
    end += length;
    return interleaved(bytes.subarray(end - length, end), stride);
  });
  const holders = [content, ...wires.map(({ program }) => program)];
  const [restored] = await Promise.all([Promise.all(arrays), ...holders.map(rejoin)]);
  for (const wire of wires) {
    if (wire.version !== VERSION)
      throw new Fault("export", message("This page and its player come from different exports."));
    wire.buffers = wire.arrays.map(({ type }, at) => new ARRAYS[type as "uint8"](restored[wire.positions[at]!]!));
  }
  return { content, wires };
}
