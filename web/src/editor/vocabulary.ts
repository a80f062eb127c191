// What runner/jobs/assistance/vocabulary.py puts before this bundle.

import type { InEveryLanguage } from "../program/message";

export interface Word {
  name: string;
  help?: InEveryLanguage | "";
  usage?: string;
}

export interface Slot {
  forms: { tag: [key: string, value: string] | null; keys: { word: Word; slot: number }[] }[];
  named: number | null;
  values: Word[];
  is_live: boolean;
}

interface Vocabulary {
  slots: Slot[];
  formulas: Word[];
  glsl: Word[];
  colours: Record<string, string>;
  patterns: Record<
    | "yaml_token"
    | "line_start"
    | "opens_text"
    | "variables"
    | "name"
    | "dashed_name"
    | "number"
    | "ends_in_sign"
    | "about_colour"
    | "colour",
    string
  >;
}

export const vocabulary = (globalThis as unknown as { lessonRunVocabulary: Vocabulary }).lessonRunVocabulary;
export const { patterns } = vocabulary;
export const first = (pattern: string | RegExp, text: string) => text.match(pattern)?.[0] ?? "";
export const every = (pattern: string, text: string) => [...text.matchAll(new RegExp(pattern, "gm"))];
