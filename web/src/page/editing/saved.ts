// The edits that the browser keeps for this page, and the shader that each belongs to.
//
// An address may come to hold a new export, or another lesson. So an edit is stored with the identity of what it was
// made in, and opens only where that still fits. Any other is set aside for the reader to bring back; none is dropped.

import type { Content, LessonIdentity, ShaderIdentity } from "../content";
import { recallAll, remember } from "../memory";

export interface SavedEdit {
  name: string;
  text: string;
  time: number;
  /** What it was made in. An edit from release 1.1 has none if it was not clear which shader it belonged to. */
  of?: LessonIdentity & ShaderIdentity;
  isAside?: boolean;
}

/** No file's name has a slash, so these never clash with the bare names under which release 1.1 kept edits. */
const PREFIX = "edit/";
const newKey = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

export class SavedEdits {
  /** Every edit by its key, and the key of each file's own. */
  private all = new Map<string, SavedEdit>();
  private own = new Map<number, string>();
  /** Changes that the browser refused to store. They last until the page is closed. */
  private readonly refused = new Map<string, SavedEdit | null>();

  constructor(private readonly content: Content) {
    this.migrate();
    this.read();
    // An edit takes on this export's identity, so that it follows a lesson through many small changes.
    for (const [file, key] of this.own) this.write(key, { ...this.all.get(key)!, of: this.identityOf(file) });
  }

  /** Whether closing the page would lose nothing. */
  get isSafe(): boolean {
    return !this.refused.size;
  }

  /** The edits that are in no editor, the newest first. */
  get aside(): [key: string, SavedEdit][] {
    const inUse = new Set(this.own.values());
    return this.newestFirst().filter(([key]) => !inUse.has(key));
  }

  textOf(file: number): string {
    return this.all.get(this.own.get(file) ?? "")?.text ?? this.content.files[file]!.text;
  }

  /** Takes in what other tabs have stored. */
  read(): void {
    this.all = new Map();
    for (const [key, json] of recallAll()) if (key.startsWith(PREFIX)) this.all.set(key, JSON.parse(json));
    for (const [key, edit] of this.refused) edit ? this.all.set(key, edit) : this.all.delete(key);
    this.own = new Map();
    for (const [key, edit] of this.newestFirst()) {
      const file = this.fileOf(edit);
      if (file !== null && !edit.isAside && !this.own.has(file)) this.own.set(file, key);
    }
  }

  put(file: number, text: string): void {
    const seen = this.textOf(file);
    this.read();
    if (this.textOf(file) !== seen) this.setAside(file); // Another tab wrote it, and this one has not shown it.
    const { name, text: starter } = this.content.files[file]!;
    const key = this.own.get(file) ?? newKey();
    for (const [other, edit] of this.aside) {
      if (this.fileOf(edit) !== file) continue;
      if (edit.text === text) this.write(other, null);
      else if (!edit.isAside) this.write(other, { ...edit, isAside: true }); // It must not surface if this one goes.
    }
    this.write(key, text === starter ? null : { name, text, time: Date.now(), of: this.identityOf(file) });
    this.read();
  }

  /** The file has its original text again. */
  setAside(file: number): void {
    this.read();
    for (const [key, edit] of this.all) {
      if (this.fileOf(edit) === file && !edit.isAside) this.write(key, { ...edit, isAside: true });
    }
    this.read();
  }

  forget(key: string): void {
    this.write(key, null);
    this.read();
  }

  /** The shader that an edit surely belongs to: of title, task, target and starter, at most one has changed. */
  fileOf({ of }: SavedEdit): number | null {
    if (!of) return null;
    const { identity, files } = this.content;
    const changes = (["title", "task", "target"] as const).filter((trait) => of[trait] !== identity[trait]).length;
    const sharing = (...traits: (keyof ShaderIdentity)[]) =>
      [...files.keys()].filter((file) => traits.every((trait) => files[file]!.identity?.[trait] === of[trait]));
    const [owned, alike] = [of.owner ? sharing("owner") : [], sharing("starter")];
    const candidates = owned.length ? owned : alike;
    if (candidates.length !== 1) return null;
    const file = candidates[0]!;
    if (alike.includes(file)) return changes <= 1 ? file : null;
    // A title alone is too little to go by, as it may be only the file's name.
    return changes === 0 && of.task ? file : null;
  }

  private identityOf(file: number): LessonIdentity & ShaderIdentity {
    return { ...this.content.identity, ...this.content.files[file]!.identity! };
  }

  private newestFirst(): [string, SavedEdit][] {
    return [...this.all].sort(([, a], [, b]) => b.time - a.time);
  }

  private write(key: string, edit: SavedEdit | null): boolean {
    const isStored = remember(key, edit && JSON.stringify(edit));
    if (isStored || !(edit || recallAll().has(key))) this.refused.delete(key);
    else this.refused.set(key, edit);
    return isStored;
  }

  /** Release 1.1 kept a bare text under the shader's name in the list, which a new export may give to another. */
  private migrate(): void {
    const shaders = this.content.files.filter((file) => file.identity);
    for (const [name, text] of recallAll()) {
      if (name.startsWith(PREFIX) || name === "trying") continue;
      const lines = new Set(text.split("\n").map((line) => line.trim()));
      const likeness = (other: string) => other.split("\n").filter((line) => line && lines.has(line.trim())).length;
      const named = shaders.find((file) => file.name === name);
      const stage = name.replace(/ \d+$/, "");
      const rivals = shaders.filter((file) => file.name.replace(/ \d+$/, "") === stage);
      const isItsOwn = named && rivals.every((file) => likeness(file.text) <= likeness(named.text));
      const of = isItsOwn ? this.identityOf(this.content.files.indexOf(named)) : undefined;
      if (this.write(newKey(), { name, text, time: Date.now(), ...(of && { of }) })) remember(name, null);
    }
  }
}
