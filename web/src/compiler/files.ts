// The site's files that the Worker reads, as runner/jobs/playground/archives.py writes them.

import { unzipSync } from "fflate";

export type Archive = Record<string, Uint8Array<ArrayBuffer>>;
type Role = "runtime" | "compiler" | "pages";

export interface Index {
  archives: Record<Role, { name: string; bytes: number }>;
  stall_seconds: number;
}

export class Unreachable extends Error {}

// Python gets a `fetch` that reaches nothing, so this module keeps the real one.
const download = fetch.bind(globalThis);
const addressOf = (name: string) => new URL(name, location.href).href;
// A browser may refuse a cache, and has none for a site on plain HTTP. Its ordinary cache then has to do.
const cache = globalThis.caches?.open(`lesson-run ${addressOf(".")}`).catch(() => undefined);

async function fetched(name: string, options: RequestInit = {}): Promise<Response> {
  const response = await download(addressOf(name), options).catch(() => undefined);
  if (!response?.ok) throw new Unreachable(name);
  return response;
}

/** A file that is named after its content never changes, so it is asked for only once. */
export async function lastingFile(name: string, onBytes?: (count: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const kept = await (await cache)?.match(addressOf(name));
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = (kept ?? (await fetched(name))).body!.pipeThrough(counter);
  const bytes = await new Response(body).arrayBuffer().catch(() => Promise.reject(new Unreachable(name)));
  // A hotel's login page, say, must not be kept in the file's place.
  const digest = crypto.subtle && new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = digest && Array.from(digest.subarray(0, 10), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex && !name.includes(hex)) throw new Unreachable(name);
  if (!kept) void (await cache)?.put(addressOf(name), new Response(bytes)).catch(() => {});
  return new Uint8Array(bytes);
}

/** With no network, the last one that was seen serves. Archives that it no longer lists leave the cache. */
export async function readIndex(): Promise<Index> {
  const store = await cache;
  const index: Index = await fetched("index.json", { cache: "no-cache" })
    .catch(async (error) => (await store?.match(addressOf("index.json"))) ?? Promise.reject(error))
    .then((response) => response.json());
  void store?.put(addressOf("index.json"), new Response(JSON.stringify(index))).catch(() => {});
  const listed = Object.values(index.archives).map(({ name }) => addressOf(name));
  for (const request of (await store?.keys()) ?? []) {
    if (request.url.endsWith(".bin") && !listed.includes(request.url)) void store!.delete(request);
  }
  return index;
}

export function readArchives(
  index: Index,
  roles: Role[],
  onProgress: (loaded: number, total: number) => void,
): Promise<Archive[]> {
  const total = roles.reduce((sum, role) => sum + index.archives[role].bytes, 0);
  let loaded = 0;
  return Promise.all(
    roles.map(async (role) => {
      const deflated = await lastingFile(index.archives[role].name, (count) => {
        loaded += count;
        onProgress(loaded, total);
      });
      const stream = new Response(deflated).body!.pipeThrough(new DecompressionStream("deflate"));
      return unzipSync(new Uint8Array(await new Response(stream).arrayBuffer())) as Archive;
    }),
  );
}
