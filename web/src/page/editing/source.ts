// The Source tab: the lesson to read, and its shaders to edit.

import { message } from "../../program/message";
import type { Pipeline } from "../../program/types";
import type { Content, Editor, MakeEditor } from "../content";
import { progressOf, record } from "../course/progress";
import { keepPlace, lastPlace } from "../desk/place";
import { byId, make, say } from "../dom";
import { recall, remember } from "../memory";
import type { LiveLesson } from "../running/live";
import { tr, translated } from "../words/language";
import { offerDownload } from "./download";
import { listEarlier } from "./earlier";
import { Edits, type FileFault } from "./edits";
import { type SavedEdit, SavedEdits } from "./saved";

const SETTLE_MS = 150;
const UNFINISHED = message(
  "Your edit did not finish drawing last time, so it has not been run. Look for a loop that never ends.",
);

/** `onTried` hears of every try, with no pipelines if they were refused. */
export function addSource(live: LiveLesson, content: Content, onTried: (pipelines?: Pipeline[]) => void): void {
  const { files } = content;
  const [edits, saved] = [new Edits(content, live.screen.player.wire.pipelines), new SavedEdits(content)];
  const [chooser, restore] = [byId<HTMLSelectElement>("file"), byId<HTMLButtonElement>("restore")];
  const editors = new Map<number, [HTMLElement, Editor]>();
  const canStore = remember("trying", recall("trying") ?? ""); // Writing is the only way to find out.
  let [faults, settling] = [[] as FileFault[], 0];

  function attempt(): void {
    const { pipelines } = edits;
    clearTimeout(settling);
    settling = 0;
    remember("trying", "yes");
    try {
      if (live.playing.wire !== live.lesson.wire) live.swap(live.lesson); // The edit is to the lesson, not to a try.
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

  function take(file: number, text: string): void {
    edits.texts[file] = text;
    clearTimeout(settling);
    settling = setTimeout(attempt, SETTLE_MS);
  }

  function typed(file: number, text: string): void {
    if (text === edits.texts[file]) return;
    saved.put(file, text);
    take(file, text);
  }

  /** Brings the editors up to date with what is saved. Ctrl+Z takes back this tab's changes, but not another's. */
  function follow(isUndoable: boolean): void {
    for (const file of files.keys()) {
      const text = saved.textOf(file);
      if (text === edits.texts[file]) continue;
      take(file, text);
      editors.get(file)?.[1].setText(text, isUndoable && file === chooser.selectedIndex);
    }
    show();
  }

  function followOtherTabs(): void {
    saved.read();
    follow(false);
  }

  /** An edit that fits no shader goes to the one that is open. What it replaces is set aside in its turn. */
  function bringBack(key: string, edit: SavedEdit): void {
    const file = saved.fileOf(edit) ?? chooser.selectedIndex;
    chooser.selectedIndex = file;
    show();
    saved.setAside(file);
    saved.put(file, edit.text);
    if (saved.isSafe) saved.forget(key);
    follow(true);
  }

  function forget(key: string): void {
    if (confirm(tr("Delete this edit for good?"))) saved.forget(key);
    show();
  }

  const lastRestored = () => saved.aside.find(([, edit]) => saved.fileOf(edit) === chooser.selectedIndex);
  const describedFaults = () =>
    faults
      .map(({ file, line, text }) =>
        tr("{file}, line {line}: {fault}", { file: files[file]!.label ?? files[file]!.name, line, fault: text }),
      )
      .join("\n\n");

  function show(): void {
    const [number, { lessonRunEditor }] = [
      chooser.selectedIndex,
      globalThis as unknown as { lessonRunEditor?: MakeEditor },
    ];
    const file = files[number]!;
    const isShader = file.language === "glsl";
    if (lessonRunEditor && !editors.has(number) && !byId("source").hidden) {
      const holder = byId("editors").appendChild(make("div"));
      const onChange = isShader ? (text: string) => typed(number, text) : undefined;
      editors.set(number, [holder, lessonRunEditor(holder, { ...file, text: edits.texts[number]! }, onChange)]);
    }
    for (const [each, [holder, editor]] of editors) {
      holder.hidden = each !== number;
      editor.mark(faults.filter((fault) => fault.file === each));
    }
    const isKept = saved.isSafe && (canStore || files.some((_, at) => edits.isEdited(at)));
    restore.hidden = byId("edit-note").hidden = !isShader;
    restore.disabled = !edits.isEdited(number);
    byId("undo-restore").hidden = edits.isEdited(number) || !lastRestored();
    byId("kept").hidden = !isKept;
    byId("not-kept").hidden = isKept || !isShader;
    listEarlier(isShader ? saved.aside : [], bringBack, forget);
    say(byId("shader-faults"), describedFaults());
    const isEdited = files.some((_, at) => edits.isEdited(at));
    byId("edited").hidden = !isEdited;
    if (isEdited !== !!progressOf().isEdited) record({ isEdited });
  }

  for (const [number, { name, label }] of files.entries()) {
    chooser.append(make("option", {}, translated(label ?? name)));
    edits.texts[number] = saved.textOf(number);
  }
  const wasOpen = files.findIndex((file) => file.name === lastPlace().file);
  chooser.selectedIndex = wasOpen < 0 ? content.opens_on : wasOpen;
  chooser.onchange = () => {
    keepPlace({ file: files[chooser.selectedIndex]!.name });
    show();
  };
  addEventListener("tabchange", show);
  addEventListener("arrival", show); // The editor comes after the first frame.
  // A page that sleeps in the browser's history hears no storage events.
  for (const event of ["storage", "pageshow"]) addEventListener(event, followOtherTabs);
  addEventListener("beforeunload", (event) => saved.isSafe || event.preventDefault());
  restore.onclick = () => {
    saved.setAside(chooser.selectedIndex);
    follow(true);
  };
  byId("undo-restore").onclick = () => bringBack(...lastRestored()!);
  offerDownload(content, edits.texts, () => {
    if (settling) attempt();
    return describedFaults();
  });
  if (!files.some((_, at) => edits.isEdited(at))) onTried(edits.pipelines);
  else if (!recall("trying")) attempt();
  else faults = [{ file: chooser.selectedIndex, line: 1, text: UNFINISHED }];
  show();
}
