// One stage of a pipeline, from texts that may have been edited.

import { RENAMED } from "../program/types";
import type { Edited } from "../render/shaders";
import { Preprocessor, type Text } from "./directives";
import { asciiFix } from "./fixes";
import { type Complaint, type Lexeme, Mistake, type Spot, spelt } from "./lexer";
import type { Recipe, Rules } from "./recipes";

/** A line that the browser gets, and where it was written. */
export interface Row extends Spot {
  text: string;
}

const ours = (text: string): Row[] => text.split("\n").map((text) => ({ text, file: -1, line: 0 }));
const textOf = (rows: Row[]) => rows.map((row) => row.text).join("\n");

export class Stage {
  readonly fault?: Complaint;
  private readonly code: Lexeme[] = [];
  private readonly passedOn: Lexeme[][] = [];

  constructor(
    private readonly recipe: Recipe,
    files: Text[],
    private readonly rules: Rules,
  ) {
    if ("texts" in recipe) return;
    const reader = new Preprocessor(recipe, files, rules);
    try {
      for (const part of recipe.parts) reader.read(typeof part === "string" ? { text: part } : files[part]!);
      [this.code, this.passedOn] = [reader.code, reader.passedOn];
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const { file, line } = error.at.file < 0 ? { file: recipe.file, line: 1 } : error.at;
      this.fault = { file, line, text: error.wording, fix: asciiFix(files[file]?.text ?? "", line) };
    }
  }

  static pipeline(vertex: Stage, fragment: Stage, captured: string[]): Edited {
    const isUpgraded = vertex.asksForExtension || fragment.asksForExtension;
    const linked = (keepsPrecision: boolean) => ({
      vertex: textOf(vertex.translated(isUpgraded, keepsPrecision)),
      fragment: textOf(fragment.translated(isUpgraded, keepsPrecision)),
      captured,
    });
    const areBothOwn = vertex.code.length && fragment.code.length;
    return areBothOwn ? { ...linked(false), asWritten: linked(true) } : linked(false);
  }

  /** WebGL 2 has WebGL 1's extensions only as parts of GLSL ES 3.00. */
  get asksForExtension(): boolean {
    return this.passedOn.some((line) => this.isOfWebGL1(line));
  }

  private isOfWebGL1(directive: Lexeme[]): boolean {
    return directive.some((each) => this.rules.extensions.includes(each.text));
  }

  /** A stage with a fault is one that the browser refuses too, so that the last good picture stays. */
  translated(isUpgraded: boolean, keepsPrecision = false): Row[] {
    const { recipe } = this;
    if (this.fault) return ours("#error");
    if ("texts" in recipe) return ours(recipe.texts.at(isUpgraded ? -1 : 0)!);
    const { header, before, after, words, taken, initialisers } = recipe.frames.at(isUpgraded ? -1 : 0)!;
    const [isTaken, known] = [new RegExp(`^(?:${taken})$`), new Map(Object.entries(words))];
    for (const word of keepsPrecision ? ["lowp", "mediump"] : []) known.delete(word);
    const directives = this.passedOn.filter((line) => !this.isOfWebGL1(line));
    const rows = [...ours(header), ...directives.map((line) => ({ ...line[0]!, text: spelt(line) })), ...ours(before)];
    for (let at = 0; at < this.code.length; at++) {
      const { text, file, line } = this.code[at]!;
      const isDeclared = text.startsWith("gl_") && this.code[at - 1]?.text === "invariant";
      const [tokens, plain] = initialisers.find(([own]) => own.every((it, n) => it === this.code[at + n]?.text)) ?? [];
      const word = isDeclared ? text : (plain ?? known.get(text) ?? (isTaken.test(text) ? RENAMED + text : text));
      const row = rows.at(-1)!;
      if (row.file === file && row.line === line) row.text += ` ${word}`;
      else rows.push({ text: word, file, line });
      at += tokens ? tokens.length - 1 : 0;
    }
    return [...rows, ...ours(after)];
  }
}
