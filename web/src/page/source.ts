// The Source tab: the lesson to read, and its shaders to edit.

import type { Pipeline } from "../program/types";
import type { Content, Editor, MakeEditor } from "./content";
import { byId, make, say } from "./dom";
import { offerDownload } from "./download";
import { Edits, type FileFault } from "./edits";
import { tr } from "./language";
import type { LiveLesson } from "./live";
import { recall, remember } from "./memory";

const SETTLE_MS = 150;
const UNFINISHED =
  "Your edit did not finish drawing last time, so it has not been run. Look for a loop that never ends.";

/** `onTried` hears of every try, with no pipelines if they were refused. */
export function addSource(live: LiveLesson, content: Content, onTried: (pipelines?: Pipeline[]) => void): void {
  const { files } = content;
  const edits = new Edits(content, live.screen.player.wire.pipelines);
  const [chooser, restore] = [byId<HTMLSelectElement>("file"), byId<HTMLButtonElement>("restore")];
  const editors = new Map<number, [HTMLElement, Editor]>();
  let [faults, settling] = [[] as FileFault[], 0];

  function attempt(): void {
    const { pipelines } = edits;
    remember("trying", "yes");
    try {
      live.screen.use(pipelines);
      live.screen.renderer?.colourAt(live.screen.player.values, [0, 0]); // This waits for the frame.
      faults = [];
    } catch (error) {
      faults = edits.faultsIn(error as Error, chooser.selectedIndex);
    }
    remember("trying", null);
    live.present();
    show();
    onTried(faults.length ? undefined : pipelines);
  }

  function changed(file: number, text: string): void {
    if (text === edits.texts[file]) return;
    edits.texts[file] = text;
    remember(files[file]!.name, edits.isEdited(file) ? text : null);
    clearTimeout(settling);
    settling = setTimeout(attempt, SETTLE_MS);
  }

  function show(): void {
    const [number, { lessonRunEditor }] = [
      chooser.selectedIndex,
      globalThis as unknown as { lessonRunEditor: MakeEditor },
    ];
    const file = files[number]!;
    if (!editors.has(number) && !byId("source").hidden) {
      const holder = byId("editors").appendChild(make("div"));
      const onChange = file.language === "glsl" ? (text: string) => changed(number, text) : undefined;
      editors.set(number, [holder, lessonRunEditor(holder, { ...file, text: edits.texts[number]! }, onChange)]);
    }
    for (const [each, [holder, editor]] of editors) {
      holder.hidden = each !== number;
      editor.mark(faults.filter((fault) => fault.file === each));
    }
    restore.hidden = byId("edit-note").hidden = file.language !== "glsl";
    restore.disabled = !edits.isEdited(number);
    const described = faults.map(({ file, line, text }) => `${tr(`${files[file]!.name}, line ${line}`)}: ${tr(text)}`);
    say(byId("shader-faults"), described.join("\n\n"));
    byId("edited").hidden = !files.some((_, at) => edits.isEdited(at));
  }

  for (const [number, { name, text, language }] of files.entries()) {
    chooser.append(make("option", {}, name));
    if (language === "glsl") edits.texts[number] = recall(name) ?? text;
  }
  chooser.selectedIndex = files.length - 1;
  chooser.onchange = show;
  addEventListener("tabchange", show);
  restore.onclick = () => {
    const number = chooser.selectedIndex;
    editors.get(number)?.[1].setText(files[number]!.text);
    changed(number, files[number]!.text);
  };
  offerDownload(content, edits);
  if (!files.some((_, at) => edits.isEdited(at))) onTried(edits.pipelines);
  else if (!recall("trying")) attempt();
  else faults = [{ file: chooser.selectedIndex, line: 1, text: UNFINISHED }];
  show();
}
