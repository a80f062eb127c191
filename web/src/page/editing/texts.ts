// The text of each of a page's files. Where the lesson can be edited, a shader that is written in it is only a window
// onto those lines, so that the two never disagree.

import type { Content } from "../content";
import { type Block, blocksIn, withBlock, withoutBlocks } from "./blocks";
import { SavedEdits } from "./saved";

const LESSON = 0;

export class Texts {
  readonly saved: SavedEdits;
  private readonly originals: Block[];
  /** For each shader in the lesson, the number of its block, or -1 if it is written in another way. */
  private readonly windows = new Map<number, number>();

  constructor(private readonly content: Content) {
    const { files } = content;
    const isLessonEditable = files[LESSON]!.language === "yaml" && files[LESSON]!.identity;
    this.originals = isLessonEditable ? blocksIn(files[LESSON]!.text) : [];
    for (const [number, file] of isLessonEditable ? files.entries() : []) {
      if (file.path !== "") continue;
      const alike = this.originals.flatMap(({ text }, at) => (text.trim() === file.text.trim() ? at : []));
      this.windows.set(number, alike.length === 1 ? alike[0]! : -1);
      if (alike.length !== 1) delete file.identity;
    }
    this.saved = new SavedEdits(content);
    // An export with no compiler kept such a shader's edit by itself.
    for (const file of this.windows.keys()) {
      const [text, original] = [this.saved.textOf(file), files[file]!.text];
      if (text === original) continue;
      if (this.of(file) === original && this.blockOf(file)) this.put(file, text);
      if (this.holds(file, text) && this.saved.isSafe) this.saved.put(file, original);
      else this.saved.setAside(file);
    }
  }

  /** The file whose saved edit has this one's text. */
  ownerOf(file: number): number {
    return this.windows.has(file) ? LESSON : file;
  }

  /** Blocks are known by their order, so there is none once a shader has been added or removed. */
  blockOf(file: number): Block | undefined {
    const blocks = this.windows.has(file) ? blocksIn(this.of(LESSON)) : [];
    return blocks.length === this.originals.length ? blocks[this.windows.get(file)!] : undefined;
  }

  isShown(file: number): boolean {
    return !this.windows.has(file) || !!this.blockOf(file);
  }

  of(file: number): string {
    if (!this.windows.has(file)) return this.saved.textOf(file);
    const [block, original] = [this.blockOf(file), this.originals[this.windows.get(file)!]];
    return block && block.text !== original!.text ? block.text : this.content.files[file]!.text;
  }

  /** Whether it has that text, but for blanks that a block cannot keep. */
  holds(file: number, text: string): boolean {
    const block = this.blockOf(file);
    const written = (each: string) => (block ? withBlock("", { ...block, from: 0, to: 1 }, each) : each);
    return written(this.of(file)) === written(text);
  }

  isEdited(file: number): boolean {
    return this.of(file) !== this.content.files[file]!.text;
  }

  /** Whether the lesson is edited outside its shaders, so that only the compiler can run it. */
  get isReshaped(): boolean {
    const [now, original] = [this.of(LESSON), this.content.files[LESSON]!];
    if (original.language !== "yaml" || now === original.text) return false;
    const hasHiddenEdit = blocksIn(now).some(
      ({ text }, at) => text !== this.originals[at]?.text && ![...this.windows.values()].includes(at),
    );
    return hasHiddenEdit || withoutBlocks(now) !== withoutBlocks(original.text);
  }

  put(file: number, text: string): void {
    const block = this.blockOf(file);
    this.saved.put(this.ownerOf(file), block ? withBlock(this.of(LESSON), block, text) : text);
  }

  /** Gives the file that text, and keeps what it had among the earlier edits. */
  replace(file: number, text: string): void {
    const block = this.blockOf(file);
    const whole = block ? withBlock(this.of(LESSON), block, text) : text;
    this.saved.setAside(this.ownerOf(file));
    this.saved.put(this.ownerOf(file), whole);
  }
}
