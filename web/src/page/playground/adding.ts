// Files that the reader drops on the playground, or picks.

import { Fault } from "../../program/fault";
import { message } from "../../program/message";
import { LONGEST_TEXT } from "./links";
import type { Shelf } from "./shelf";
import { isFileName, isLesson, isShader, newName, type WorkFile } from "./works";

const MOST_MEGABYTES = 100;

export const FIRST_SHADERS = {
  vert: "attribute vec3 a_position;\nuniform mat4 mvp;\n\nvoid main() {\n  gl_Position = mvp * vec4(a_position, 1.0);\n}\n",
  frag: "precision mediump float;\n\nvoid main() {\n  gl_FragColor = vec4(1.0, 0.5, 0.2, 1.0);\n}\n",
};

export function refuseBadName(name: string): void {
  if (!isFileName(name)) throw new Fault("export", message('a file cannot be called "{name}"', { name }));
}

/** A zip, as Download writes one, gives the files in it. */
export async function readFiles(picked: File[], shelf: Shelf): Promise<[string, WorkFile][]> {
  const { unzipSync } = await import("../zipping");
  let total = 0;
  function count(name: string, bytes: number): true {
    total += bytes;
    if (total <= MOST_MEGABYTES * 1e6) return true;
    const values = { name, limit: MOST_MEGABYTES };
    throw new Fault("export", message("{name} is too large for the playground: the limit is {limit} MB.", values));
  }
  const read: [string, Uint8Array][] = [];
  for (const file of picked) {
    count(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const filter = ({ name, originalSize }: { name: string; originalSize: number }) =>
      !/\/$|^__MACOSX|\.DS_Store$/.test(name) && count(file.name, originalSize);
    if (/\.zip$/i.test(file.name)) read.push(...Object.entries(unzipSync(bytes, { filter })));
    else read.push([file.name, bytes]);
  }
  return read.map(([name, bytes]) => {
    refuseBadName(name);
    if (isLesson(name) || isShader(name)) return [name, textOf(name, bytes)];
    const stored = newName();
    shelf.add(stored, bytes);
    return [name, { stored }];
  });
}

function textOf(name: string, bytes: Uint8Array): string {
  if (bytes.length > LONGEST_TEXT) {
    const values = { name, limit: LONGEST_TEXT / 1e6 };
    throw new Fault("export", message("{name} is too large for the playground: the limit is {limit} MB.", values));
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Fault("export", message("{name} is not UTF-8 text. Save it again as UTF-8.", { name }));
  }
}

/** Files that are dropped anywhere on the page. An editor must not take one as text to insert. */
export function listenToDrops(onFiles: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes("Files");
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const listener = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") onFiles([...event.dataTransfer!.files]);
    };
    addEventListener(type, listener, { capture: true });
  }
}
