// The twin of runner/compile/preprocessor/lexer.py.

import type { Fix } from "../page/content";
import { lines, type Message, type Wording, worded } from "../program/message";

export interface Spot {
  /** It is -1 in our own code. */
  file: number;
  line: number;
}

export interface Lexeme extends Spot {
  text: string;
  gap: string;
  /** It was met inside the macro of its own name, so it is never replaced. */
  isFinal?: boolean;
}

/** A fault at a line of a shader. */
export interface Complaint extends Spot {
  text: Wording;
  fix?: Fix;
}

/** A fault that the preprocessor finds. */
export class Mistake extends Error {
  readonly wording: Message;

  constructor(
    readonly at: Spot,
    ...sentences: Message[]
  ) {
    super(worded(lines(...sentences)));
    this.wording = lines(...sentences);
  }
}

const COMMENT = /(#[ \t]*include[ \t]*"[^"\n]*")|\/\/[^\n]*|\/\*.*?\*\/|(\/\*.*)|^\ufeff/gs;
const LEXEME =
  /0[xX]\w+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\w*|\w+|<<=?|>>=?|[-+*/%<>=!&|^]=|\+\+|--|&&|\|\||\^\^|##|[^ \t-\r]/gu;

export const isName = (text: string) => /^[A-Za-z_]\w*$/.test(text);
export const isOneLexeme = (text: string) => text.match(LEXEME)?.length === 1;

export function withoutComments(text: string, lineEnd = "\n"): string {
  const blanked = (comment: string) => comment.replace(/[^\n]/g, " ").replaceAll("\n", lineEnd);
  return text.replace(COMMENT, (comment, name, endless) => name ?? endless ?? blanked(comment));
}

/** Gives the lines that have code. A backslash, or a comment that goes on, joins the next line to its own. */
export function linesOf(text: string, file: number): Lexeme[][] {
  const lines: Lexeme[][] = [];
  let [code, starts] = ["", [] as number[]];
  for (const [number, row] of `${withoutComments(text, "\\\n")}\n`.split("\n").entries()) {
    starts.push(code.length);
    code += row.replace(/\\$/, "");
    if (row.endsWith("\\")) continue;
    let end = 0;
    const line = [...code.matchAll(LEXEME)].map(({ 0: text, index }) => {
      const gap = code.slice(end, index);
      end = index + text.length;
      return { text, gap, file, line: number + 1 - starts.filter((start) => start > index).length };
    });
    if (line.length) lines.push(line);
    [code, starts] = ["", []];
  }
  return lines;
}

export const spelt = (lexemes: Lexeme[]) => lexemes.map(({ gap, text }, at) => (at ? gap : "") + text).join("");
