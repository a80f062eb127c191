// Undoes runner/hosts/export/packing.py.

import { VERSION, type Wire } from "./types";

const ARRAYS = { float64: Float64Array, float32: Float32Array, uint32: Uint32Array, uint8: Uint8Array };

interface Packed<T> {
  content: T;
  wires: (Wire & { positions: number[] })[];
  buffers: [length: number, stride: number][];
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

export async function unpack<T>(base64: string): Promise<{ content: T; wires: Wire[] }> {
  const text = atob(base64);
  const deflated = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  // A Blob would go through another process.
  const stream = new Response(deflated).body!.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(0) + 1;
  const { content, wires, buffers }: Packed<T> = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end - 1)));
  const restored = buffers.map(([length, stride]) => {
    end += length;
    return interleaved(bytes.subarray(end - length, end), stride);
  });
  for (const wire of wires) {
    if (wire.version !== VERSION) throw new Error("This page and its player come from different exports.");
    wire.buffers = wire.arrays.map(({ type }, at) => new ARRAYS[type as "uint8"](restored[wire.positions[at]!]!));
  }
  return { content, wires };
}
