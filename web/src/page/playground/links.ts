// A work in the fragment of a link, which no server sees: JSON, deflated, in base 64. Links are kept for years, so
// a later release must still read this form.

import { Fault } from "../../program/fault";
import { message } from "../../program/message";
import { fromBase64 } from "../../program/unpack";
import { isTheSites, type Shelf } from "./shelf";
import { isFileName, isLesson, newName, type Work, type WorkFile } from "./works";

export const MARK = "#lesson=";
const LONGEST_LINK = 1_000_000; // Firefox opens none that is longer.
const MOST_BYTES = 8_000_000;
const MOST_FILES = 200;
export const LONGEST_TEXT = 300_000; // An editor is slow with more.

const TOO_LARGE = message("This work is too large for a link. Download it, or save it as a page.");
const UNREADABLE = message(
  "This link is cut short, damaged or too large, so its lesson cannot be opened. Ask for it again.",
);

/** A file that the site has goes by its name, and any other goes whole. */
export async function linkTo(work: Work, shelf: Shelf, ofTheSite: Set<string>): Promise<string> {
  const { deflateSync, strFromU8, strToU8 } = await import("../zipping");
  const toBase64 = (bytes: Uint8Array) => btoa(strFromU8(bytes, true));
  const carried = async ([name, file]: [string, WorkFile]) => {
    const bytes = typeof file === "string" || ofTheSite.has(file.stored) ? undefined : await shelf.get(file.stored);
    if ((bytes?.length ?? 0) > MOST_BYTES || (typeof file === "string" && file.length > LONGEST_TEXT))
      throw new Fault("export", TOO_LARGE);
    return [name, bytes ? { base64: toBase64(bytes) } : file];
  };
  const files = await Promise.all(Object.entries(work.files).map(carried));
  const json = strToU8(JSON.stringify({ lesson: work.lesson, files: Object.fromEntries(files) }));
  const packed = toBase64(deflateSync(json)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = location.origin + location.pathname + MARK + packed;
  if (json.length > MOST_BYTES || files.length > MOST_FILES || link.length > LONGEST_LINK)
    throw new Fault("export", TOO_LARGE);
  return link;
}

/** It stops at the limit, as a short link can hold gigabytes of blanks. */
async function inflated(bytes: Uint8Array): Promise<string> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      length += chunk.length;
      if (length > MOST_BYTES) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  const stream = new Response(bytes as BodyInit).body!.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(stream.pipeThrough(limit)).text();
}

/** A link can name the site's files, but none that the reader has stored. */
function checked(file: unknown, shelf: Shelf): WorkFile {
  if (typeof file === "string" && file.length <= LONGEST_TEXT) return file;
  const { stored, base64 } = file as Record<string, unknown>;
  if (typeof stored === "string" && isTheSites(stored)) return { stored };
  if (typeof base64 !== "string") throw new TypeError();
  const name = newName();
  shelf.add(name, fromBase64(base64));
  return { stored: name };
}

export async function workIn(fragment: string, shelf: Shelf): Promise<Work> {
  try {
    const packed = fragment.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/");
    const { lesson, files } = JSON.parse(await inflated(fromBase64(packed)));
    const entries = Object.entries(files);
    const isSound = typeof lesson === "string" && isLesson(lesson) && typeof files[lesson] === "string";
    if (!isSound || entries.length > MOST_FILES || !entries.every(([name]) => isFileName(name))) throw new TypeError();
    return { lesson, files: Object.fromEntries(entries.map(([name, file]) => [name, checked(file, shelf)])) };
  } catch {
    throw new Fault("export", UNREADABLE);
  }
}
