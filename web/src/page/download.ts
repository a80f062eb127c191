// An exercise's Download button: the lesson, with the learner's shaders in it.

import type { Content } from "./content";
import { make } from "./dom";
import type { Edits } from "./edits";

export function offerDownload({ download, files }: Content, edits: Edits): void {
  document.getElementById("download")?.addEventListener("click", () => {
    const text = download!.replace(/lesson-run-file-(\d+)/g, (_, file) => JSON.stringify(edits.texts[file]));
    make("a", {
      href: URL.createObjectURL(new Blob([text], { type: "application/yaml" })),
      download: files[0]!.name,
    }).click();
  });
}
