// An exercise's Download button: the lesson as the learner has edited it, and the files that it reads.

import { fromBase64 } from "../../program/unpack";
import { beside } from "../compiling/playing";
import type { Content, Download } from "../content";
import { byId, make, say } from "../dom";
import { tr } from "../words/language";
import type { Texts } from "./texts";

/** A lesson by itself, or a zip if there are other files. */
export async function bundled(path: string, lesson: string, others: [string, string | Uint8Array][]): Promise<File> {
  const name = path.split("/").at(-1)!;
  if (!others.length) return new File([lesson], name, { type: "application/yaml" });
  const { strToU8, zipSync } = await import("../zipping");
  const entries = others.map(([other, file]) => [other, typeof file === "string" ? strToU8(file) : file]);
  const zip = zipSync({ [path]: strToU8(lesson), ...Object.fromEntries(entries) }, { level: 0 });
  return new File([zip as BlobPart], name.replace(/\.\w+$/, ".zip"), { type: "application/zip" });
}

export function offer(file: File): void {
  make("a", { href: URL.createObjectURL(file), download: file.name }).click();
}

/** The learner's own lesson gets the exercise back, with its pictures, and names its shaders' files as it likes. */
function reshaped({ files, download }: Content, texts: Texts): Download {
  const { path, text, others } = download!;
  const typed = texts.of(0).replace(/^article:.*\n/m, "");
  const blocks = [...text.matchAll(/^(exercise|translations):.*\n(?:(?:[ #].*)?\n)*/gm)];
  const lacking = blocks.filter(([, key]) => !typed.includes(`\n${key}:`)).map(([block]) => block);
  const shaders = files.flatMap((file, number) => {
    const isNeeded = file.path && (!file.path.startsWith("/") || texts.isEdited(number));
    return isNeeded ? [[beside(path, file.path!.replace(/^\//, "")), number]] : [];
  });
  return {
    path,
    text: [typed.replace(/\n?$/, "\n"), ...lacking].join(""),
    others: Object.keys(others).length ? others : Object.fromEntries(shaders),
  };
}

function fileOf(content: Content, texts: Texts): Promise<File> {
  const { path, text, others } = texts.isReshaped ? reshaped(content, texts) : content.download!;
  const lesson = text
    .replace(/lesson-run-still-(\d+)/g, (_, still) => content.stills.flat()[still]!.split(",")[1]!)
    .replace(/lesson-run-file-(\d+)/g, (_, file) => JSON.stringify(texts.of(+file)));
  const entries = Object.entries(others).map(([path, source]): [string, string | Uint8Array] => [
    path,
    typeof source === "number" ? texts.of(source) : fromBase64(source),
  ]);
  return bundled(path, lesson, entries);
}

/** Broken work is downloaded too, as that may be the only way to keep it. `faultsNow` says what is wrong with it. */
export function offerDownload(content: Content, texts: Texts, faultsNow: () => Promise<string>): void {
  document.getElementById("download")?.addEventListener("click", async () => {
    offer(await fileOf(content, texts));
    const faults = await faultsNow();
    const warning = tr("What you downloaded has an error, so it would earn no marks. Mend it, and download again.");
    say(byId("download-fault"), faults && `${warning}\n${faults}`);
    byId("download-fault").scrollIntoView({ block: "nearest" });
  });
}
