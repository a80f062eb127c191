// What runner/hosts/export/content.py packs beside the programs.

export interface SourceFile {
  name: string;
  text: string;
  language: "yaml" | "glsl" | "clike";
}

/** How an edited shader becomes one stage of a pipeline. The translator of runner/compile/glsl makes it. */
export interface Frame {
  before: string;
  after: string;
  words: Record<string, string>;
  /** Patterns: of words to rename, and of lines to leave out. */
  taken: string;
  dropped: string;
}

/** For a stage: as it is, and as GLSL ES 3.00 for when an extension is asked for. Ours are whole texts. */
export interface Recipe {
  file: number | null;
  forms: (Frame | string)[];
}

export interface Content {
  files: SourceFile[];
  recipes: { vertex: Recipe; fragment: Recipe }[];
  /** A pattern for a line that asks for an extension. */
  extension: string;
  advice: [pattern: string, hint: string][];
  key_table: [keys: string[], label: string][];
  drags: boolean;
  listing: {
    pieces: (string | { value: number; names: [string, string][] })[];
    remark: string;
    shown: number | null;
  }[];
  /** For each part, and for each known mistake. */
  grading: { tolerances: (number | null)[]; advice: Record<string, string>[]; wrong: string[] } | null;
  /** Where the solution has been left out: for each part, the addresses of its pictures. */
  stills: string[][];
  /** The lesson as one file, with a mark for each shader's text. */
  download: string | null;
  words: Record<string, [string, string][]>;
}

export interface LineFault {
  line: number;
  text: string;
}

export interface Editor {
  setText(text: string): void;
  mark(faults: LineFault[]): void;
}

export type MakeEditor = (parent: HTMLElement, file: SourceFile, onChange?: (text: string) => void) => Editor;
