// What runner/jobs/export/editing.py packs, so that an edited shader can be run.

import type { InEveryLanguage } from "../program/message";

/** How preprocessed code becomes one stage of a pipeline. The translator of runner/compile/glsl makes it. */
export interface Frame {
  /** The directives that are passed on follow this. */
  header: string;
  before: string;
  after: string;
  words: Record<string, string>;
  /** A pattern of words to rename. */
  taken: string;
  /** Each statement that gives a uniform a value, and the same without it: the program sets that value. */
  initialisers: [tokens: string[], plain: string][];
}

/** The author's stage. It has one frame as it is, and the last as GLSL ES 3.00, for when an extension is asked for. */
export interface OwnRecipe {
  file: number;
  /** The files that it read before any edit. */
  reads: number[];
  /** Files, and our own code, in the order that they are read. */
  parts: (number | string)[];
  version: string;
  macros: Record<string, string>;
  frames: Frame[];
}

/** A default shader has whole texts in place of frames. */
export type Recipe = OwnRecipe | { texts: string[] };

/** The same for every lesson. runner/compile/glsl/faults/advice.py explains the patterns. */
export interface Rules {
  /** The bundled files that any shader can include, by their paths. */
  library: Record<string, string>;
  extensions: string[];
  growth: number;
  nesting: number;
  advice: [pattern: string, hint: InEveryLanguage][];
  int_for_float: InEveryLanguage;
  whole_numbers: string[];
  rightly_whole: string;
  unfinished: string;
  unknown_name: string;
  built_ins: string[];
}
