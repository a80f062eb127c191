// The playground's list of files, and an editor for each that is text.

import type { Diagnostic } from "../../compiler/jobs";
import type { Editor, MakeEditor } from "../content";
import { byId, make, say } from "../dom";
import { tr } from "../words/language";
import { isLesson, type Work } from "./works";

/** Gives a file's name as the lesson would write it. */
export function nameIn({ lesson }: Work, path: string): string {
  const [folders, steps] = [lesson.split("/").slice(0, -1), path.split("/")];
  while (folders.length && folders[0] === steps[0]) for (const each of [folders, steps]) each.shift();
  return [...folders.map(() => ".."), ...steps].join("/");
}

/** A line for the lesson that puts the file to use. */
function usageOf(name: string): string {
  const written = /^[\p{L}\w./-]+$/u.test(name) ? name : JSON.stringify(name);
  if (/\.(vert|vs)$/i.test(name)) return `shaders: {vertex: ${written}}`;
  if (/\.(frag|fs)$/i.test(name)) return `shaders: {fragment: ${written}}`;
  if (/\.glsl$/i.test(name)) return `#include "${name}"`;
  if (/\.(obj|ply|stl|gltf|glb)$/i.test(name)) return `geometry: {file: ${written}, size: 2}`;
  return /\.(mtl|bin)$/i.test(name) ? "" : `textures: {picture: ${written}}`;
}

export class Editors {
  private readonly chooser = byId<HTMLSelectElement>("file");
  private readonly made = new Map<
    string,
    { holder: HTMLElement; editor: Editor; text: string; marked?: Diagnostic[] }
  >();
  private last?: [Work, Diagnostic[]];
  /** The path of the file that is shown. */
  open = "";

  constructor(private readonly onTyped: (path: string, text: string) => void) {
    const refresh = () => this.last && this.show(...this.last);
    this.chooser.onchange = () => {
      this.open = this.chooser.value;
      refresh();
    };
    for (const event of ["tabchange", "arrival"]) addEventListener(event, refresh);
  }

  /** Another work has other files, and Ctrl+Z must not bring back this one's. */
  clear(): void {
    for (const { holder } of this.made.values()) holder.remove();
    this.made.clear();
    this.open = "";
  }

  show(work: Work, faults: Diagnostic[]): void {
    this.last = [work, faults];
    const paths = [work.lesson, ...Object.keys(work.files).filter((path) => path !== work.lesson)];
    if (!paths.includes(this.open)) this.open = work.lesson;
    if (`${[...this.chooser.options].map(({ value }) => value)}` !== `${paths}`)
      this.chooser.replaceChildren(...paths.map((value) => make("option", { value }, nameIn(work, value))));
    this.chooser.value = this.open;
    this.makeEditor(work);
    for (const [path, each] of this.made) {
      const text = work.files[path];
      each.holder.hidden = path !== this.open || typeof text !== "string";
      if (typeof text === "string" && text !== each.text) {
        each.text = text;
        each.editor.setText(text);
      }
      // Marks move with the text as it is typed, so they are set only when the faults are new.
      if (each.marked !== faults) each.editor.mark(faults.filter((fault) => fault.file === path));
      each.marked = faults;
    }
    const notText =
      typeof work.files[this.open] === "string" ? "" : tr("This file is not text, so it cannot be edited.");
    say(byId("read-only"), this.adviceOn(work, this.open) || notText);
    byId("remove-file").hidden = this.open === work.lesson;
  }

  /** How to use a file that no text names yet. */
  adviceOn(work: Work, path: string): string {
    const name = nameIn(work, path);
    const isUsed = Object.values(work.files).some((text) => typeof text === "string" && text.includes(name));
    const line = path !== work.lesson && !isUsed && usageOf(name);
    return line ? tr("Nothing uses {name} yet. To use it, write: {line}", { name, line }) : "";
  }

  private makeEditor(work: Work): void {
    const [path, { lessonRunEditor }] = [this.open, globalThis as unknown as { lessonRunEditor?: MakeEditor }];
    const text = work.files[path];
    if (!lessonRunEditor || typeof text !== "string" || this.made.has(path) || byId("source").hidden) return;
    const holder = byId("editors").appendChild(make("div"));
    const file = { name: nameIn(work, path), text, language: isLesson(path) ? "yaml" : "glsl" } as const;
    const editor = lessonRunEditor(holder, file, (typed) => {
      const own = this.made.get(path);
      if (own?.holder !== holder || own.text === typed) return;
      own.text = typed;
      this.onTyped(path, typed);
    });
    this.made.set(path, { holder, editor, text });
  }
}
