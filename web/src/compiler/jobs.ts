// What a page and the compiler's Worker say to each other. runner/jobs/playground/inside/compiler.py does the jobs.

/** A text, some bytes, or the name under which the site stores them. */
export type FileData = string | Uint8Array | { stored: string };

export interface Project {
  lesson: string;
  /** The files, by their paths. A path that starts with a slash takes the place of a bundled shader. */
  files: Record<string, FileData>;
  /** What the export was given on its command line. */
  settings?: object;
  /** The steps that the lesson is to be judged by. */
  exercise?: { text: string; is_graded: boolean } | null;
}

export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  length: number;
  severity: "error" | "warning" | "note";
  fix: { column: number; old: string; new: string } | null;
  /** The message and the hint. */
  text: string;
  /** The whole diagnostic, as the command line prints it. */
  display: string;
}

export interface Compiled {
  faults: Diagnostic[];
  /** Neither is there if the lesson has an error. */
  packed?: string;
  page?: string;
}

export type Job = ({ kind: "compile" | "page"; language: string } & Project) | { kind: "read"; stored: string };

export type Trouble = "download" | "webgl" | "crash";

export type Report =
  | { loaded: number; total: number }
  /** The compiler is at work, and is to be stopped if it says nothing more for so long. */
  | { patience: number }
  | { answer: Compiled | Uint8Array }
  | { trouble: Trouble; reason: string };
