// What runner/jobs/export/content.py packs beside the programs.

import type { Project } from "../compiler/jobs";
import type { Recipe, Rules } from "../glsl/recipes";
import type { InEveryLanguage, Wording } from "../program/message";

/** Digests, by runner/jobs/export/identity.py. One is empty where there is nothing to go by. */
export interface LessonIdentity {
  title: string;
  task: string;
  target: string;
}

export interface ShaderIdentity {
  owner: string;
  starter: string;
}

export interface Download {
  /** The lesson's place among the others, and its text with a mark for each shader and still that is written in it. */
  path: string;
  text: string;
  /** By their paths: the number of a file that can be edited, or else the bytes in base 64. */
  others: Record<string, number | string>;
}

export interface SourceFile {
  name: string;
  /** The name to show, where it is ours and not a file's. */
  label?: InEveryLanguage;
  text: string;
  language: "yaml" | "glsl" | "clike";
  /** Only a file that can be edited has one. */
  identity?: ShaderIdentity;
  /** Where an `#include` finds it. */
  path?: string;
}

/** What a program has a use for. */
export interface Inputs {
  key_table: [keys: string[], label: string | InEveryLanguage][];
  drags: boolean;
}

export interface Content extends Inputs {
  files: SourceFile[];
  /** The file that is shown first: in an exercise, the one to change. */
  opens_on: number;
  recipes: { vertex: Recipe; fragment: Recipe }[];
  glsl: Rules;
  /** The names of the pieces that hold the article's variants. The first has their programs. */
  variants: string[];
  listing: {
    pieces: (string | { value: number; names: [string, string][] })[];
    remark: Wording;
    shown: number | null;
  }[];
  /** For each part, and for each known mistake. */
  grading: { tolerances: (number | null)[]; advice: InEveryLanguage[]; wrong: string[] } | null;
  /** Where the solution has been left out: for each part, the addresses of its pictures. */
  stills: string[][];
  download: Download | null;
  /** In a site that has the compiler, what that needs beside the texts of `files`. */
  project?: Project | null;
  identity: LessonIdentity;
  words: Record<string, [string, string][]>;
}

/** A change to a fault's line that mends it: the twin of `Fix` in runner/source/diagnostic.py. */
export interface Fix {
  column: number;
  old: string;
  new: string;
}

/** With no column it is about the whole line, and with no severity it is an error. */
export interface LineFault {
  line: number;
  text: Wording;
  column?: number;
  length?: number;
  severity?: "error" | "warning" | "note";
  fix?: Fix | null;
}

export interface Editor {
  setText(text: string, isUndoable?: boolean): void;
  mark(faults: LineFault[]): void;
  /** The running lesson's names, which are offered beside the words of the text itself. */
  setVariables(names: string[]): void;
}

/** While a number or a colour is being adjusted, the picture should not wait for a pause. */
export type OnChange = (text: string, isAdjusting: boolean) => void;
export type MakeEditor = (parent: HTMLElement, file: SourceFile, onChange?: OnChange) => Editor;
