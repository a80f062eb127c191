// An exercise's Download button: the lesson with the learner's shaders in it, and the files that it reads.

import { strToU8, zipSync } from "fflate";
import type { Content, Download } from "../content";
import { byId, make, say } from "../dom";
import { tr } from "../words/language";

function fileOf({ path, text, others }: Download, texts: string[], stills: string[]): File {
  const lesson = text
    .replace(/lesson-run-still-(\d+)/g, (_, still) => stills[still]!.split(",")[1]!)
    .replace(/lesson-run-file-(\d+)/g, (_, file) => JSON.stringify(texts[file]));
  const name = path.split("/").at(-1)!;
  if (!Object.keys(others).length) return new File([lesson], name, { type: "application/yaml" });
  const entries = Object.entries(others).map(([path, source]) => [
    path,
    typeof source === "number" ? strToU8(texts[source]!) : strToU8(atob(source), true),
  ]);
  const zip = zipSync({ [path]: strToU8(lesson), ...Object.fromEntries(entries) }, { level: 0 });
  return new File([zip as BlobPart], name.replace(/\.\w+$/, ".zip"), { type: "application/zip" });
}

/** Broken work is downloaded too, as that may be the only way to keep it. `faultsNow` says what is wrong with it. */
export function offerDownload({ download, stills }: Content, texts: string[], faultsNow: () => string): void {
  document.getElementById("download")?.addEventListener("click", () => {
    const [file, faults] = [fileOf(download!, texts, stills.flat()), faultsNow()];
    make("a", { href: URL.createObjectURL(file), download: file.name }).click();
    const warning = tr("What you downloaded has an error, so it would earn no marks. Mend it, and download again.");
    say(byId("download-fault"), faults && `${warning}\n${faults}`);
    byId("download-fault").scrollIntoView({ block: "nearest" });
  });
}
