// One-click fixes for a shader that only the browser has compiled: the twin of runner/source/fixes.py.

import type { Fix } from "../page/content";
import { withoutComments } from "./lexer";

const TYPOGRAPHIC = ["。、“”‘’【】−–—×÷", ".,\"\"''[]---*/"] as const;

export const asciiTwin = (character: string) =>
  TYPOGRAPHIC[1][TYPOGRAPHIC[0].indexOf(character)] ?? character.normalize("NFKC");

/** Mends all the characters in a line's code that only look like ASCII. */
export function asciiFix(text: string, line: number): Fix | undefined {
  const code = withoutComments(text).split("\n")[line - 1] ?? "";
  const found = /[^\t-~](\S| (?! ))*/.exec(code);
  const old = found?.[0].replace(/[\t-~]*$/, "") ?? "";
  const mended = [...old.replace(/，(?=\S)/g, ", ")].map(asciiTwin).join("");
  if (!found || !/^[ -~]+$/.test(mended)) return undefined;
  return { column: [...code.slice(0, found.index)].length + 1, old, new: mended };
}

export function wordFix(written: string, old: string, meant: string): Fix | undefined {
  const start = written.search(new RegExp(`\\b${old}\\b`));
  return start < 0 ? undefined : { column: [...written.slice(0, start)].length + 1, old, new: meant };
}
