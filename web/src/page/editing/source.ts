// The Source tab: a lesson's files, to read and to edit.

import { message } from "../../program/message";
import { isServed } from "../compiling/compiler";
import { showFaults } from "../compiling/playing";
import type { Content, Editor, MakeEditor } from "../content";
import { progressOf, record } from "../course/progress";
import { keepPlace, lastPlace } from "../desk/place";
import { byId, make, say } from "../dom";
import type { Attempt } from "../exercise/exercise";
import { recall, remember } from "../memory";
import type { LiveLesson } from "../running/live";
import { tr, translated } from "../words/language";
import { Attempts, NOT_SERVED, type Outcome } from "./attempts";
import { offerDownload } from "./download";
import { listEarlier } from "./earlier";
import type { SavedEdit } from "./saved";
import { Texts } from "./texts";

export const SETTLE_MS = 150;
const READ_ONLY = message(
  "This text cannot be edited on this page. That takes the lesson-run app, or a site that is exported with --playground.",
);

/** `onTried` hears of every try, with no attempt if it was refused. */
export function addSource(live: LiveLesson, content: Content, onTried: (attempt?: Attempt) => void): void {
  const { files } = content;
  const texts = new Texts(content);
  const { saved } = texts;
  const attempts = new Attempts(live, content, texts, (attempt) => {
    show();
    onTried(attempt);
  });
  const [chooser, restore] = [byId<HTMLSelectElement>("file"), byId<HTMLButtonElement>("restore")];
  const editors = new Map<number, [HTMLElement, Editor]>();
  const marked = new Map<Editor, Outcome>();
  /** What each editor has, or would have if it were open. */
  const shown = files.map((_, file) => texts.of(file));
  const canStore = remember("trying", recall("trying") ?? ""); // Writing is the only way to find out.
  let [settling, running] = [0, Promise.resolve()];

  function attempt(): void {
    clearTimeout(settling);
    settling = 0;
    running = attempts.run(chooser.selectedIndex);
  }

  function attemptSoon(): void {
    clearTimeout(settling);
    settling = setTimeout(attempt, SETTLE_MS);
  }

  function typed(file: number, text: string, isAdjusting: boolean): void {
    if (text === shown[file]) return;
    shown[file] = text;
    texts.put(file, text);
    if (!(isAdjusting && settling)) attemptSoon();
    follow(false);
  }

  /** Brings the editors up to date with what is saved. Ctrl+Z takes back this tab's changes, but not another's. */
  function follow(isUndoable: boolean): void {
    for (const file of files.keys()) {
      if (texts.holds(file, shown[file]!)) continue;
      shown[file] = texts.of(file);
      editors.get(file)?.[1].setText(shown[file], isUndoable && file === chooser.selectedIndex);
      attemptSoon();
    }
    show();
  }

  function followOtherTabs(): void {
    saved.read();
    follow(false);
  }

  /** An edit that fits no file goes to the one that is open. What it replaces is set aside in its turn. */
  function bringBack(key: string, edit: SavedEdit): void {
    const own = saved.fileOf(edit);
    const file = own !== null && texts.isShown(own) ? own : chooser.selectedIndex;
    if (texts.ownerOf(chooser.selectedIndex) !== file) chooser.selectedIndex = file;
    show();
    texts.replace(file, edit.text);
    if (saved.isSafe) saved.forget(key);
    follow(true);
  }

  function forget(key: string): void {
    if (confirm(tr("Delete this edit for good?"))) saved.forget(key);
    show();
  }

  const lastRestored = () =>
    saved.aside.find(([, edit]) => saved.fileOf(edit) === texts.ownerOf(chooser.selectedIndex));

  function show(): void {
    for (const [file, option] of [...chooser.options].entries()) option.hidden = option.disabled = !texts.isShown(file);
    if (!texts.isShown(chooser.selectedIndex)) chooser.selectedIndex = texts.ownerOf(chooser.selectedIndex);
    const [number, { outcome }, { lessonRunEditor }] = [
      chooser.selectedIndex,
      attempts,
      globalThis as unknown as { lessonRunEditor?: MakeEditor },
    ];
    const file = files[number]!;
    const isEditable = !!file.identity && (file.language !== "yaml" || isServed);
    if (lessonRunEditor && !editors.has(number) && !byId("source").hidden) {
      const holder = byId("editors").appendChild(make("div"));
      const onChange = isEditable
        ? (text: string, isAdjusting: boolean) => typed(number, text, isAdjusting)
        : undefined;
      editors.set(number, [holder, lessonRunEditor(holder, { ...file, text: shown[number]! }, onChange)]);
    }
    for (const [each, [holder, editor]] of editors) {
      holder.hidden = each !== number;
      // Marks move with the text as it is typed, so they are set only when the faults are new.
      if (marked.get(editor) !== outcome) editor.mark(outcome.faults.filter((fault) => fault.file === each));
      marked.set(editor, outcome);
      editor.setVariables(live.lesson.wire.program.objects.flatMap(({ values }) => values.map(([name]) => name)));
    }
    const isEdited = files.some((_, at) => texts.isEdited(at));
    const isKept = saved.isSafe && (canStore || isEdited);
    say(byId("read-only"), isEditable ? "" : translated(file.identity ? NOT_SERVED : READ_ONLY));
    byId("edit-note").hidden = !isEditable;
    restore.hidden = !file.identity;
    restore.disabled = !texts.isEdited(number);
    byId("undo-restore").hidden = texts.isEdited(number) || !lastRestored();
    byId("kept").hidden = !isKept;
    byId("not-kept").hidden = isKept || !isEditable;
    listEarlier(isEditable ? saved.aside : [], bringBack, forget);
    showFaults(outcome.text, outcome.isError);
    byId("edited").hidden = !isEdited;
    if (isEdited !== !!progressOf().isEdited) record({ isEdited });
  }

  chooser.append(...files.map(({ name, label }) => make("option", {}, translated(label ?? name))));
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
    texts.replace(chooser.selectedIndex, files[chooser.selectedIndex]!.text);
    follow(true);
  };
  byId("undo-restore").onclick = () => bringBack(...lastRestored()!);
  offerDownload(content, texts, async () => {
    if (settling) attempt();
    await running;
    return attempts.outcome.isError ? attempts.outcome.text : "";
  });
  attempts.start(chooser.selectedIndex);
  show();
}
