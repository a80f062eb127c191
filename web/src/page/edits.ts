// From edited shaders to pipelines, and from the browser's complaints back to their lines.

import { type Pipeline, RENAMED } from "../program/types";
import { Refusal } from "../render/shaders";
import type { Content, Frame, LineFault, Recipe } from "./content";

export interface FileFault extends LineFault {
  file: number;
}

function framed({ before, after, words, taken, dropped }: Frame, text: string): string {
  const [isTaken, known] = [new RegExp(`^(?:${taken})$`), new Map(Object.entries(words))];
  const code = text.replace(new RegExp(dropped, "gm"), "");
  return `${before}${code.replace(/\w+/g, (word) => known.get(word) ?? (isTaken.test(word) ? RENAMED + word : word))}\n${after}`;
}

export class Edits {
  readonly texts: string[];

  constructor(
    private readonly content: Content,
    private readonly originals: Pipeline[],
  ) {
    this.texts = content.files.map((file) => file.text);
  }

  isEdited(file: number | null): boolean {
    return file !== null && this.texts[file] !== this.content.files[file]!.text;
  }

  private formsOf(pipeline: number): [Recipe, Frame | string][] {
    const recipes = Object.values(this.content.recipes[pipeline]!);
    const needsMore = recipes.some(({ file }) =>
      new RegExp(this.content.extension, "m").test(this.texts[file ?? -1] ?? ""),
    );
    return recipes.map((recipe) => [recipe, recipe.forms.at(needsMore ? -1 : 0)!]);
  }

  get pipelines(): Pipeline[] {
    return this.originals.map((original, number) => {
      const forms = this.formsOf(number);
      if (!forms.some(([{ file }]) => this.isEdited(file))) return original;
      const [vertex = "", fragment = ""] = forms.map(([{ file }, form]) =>
        typeof form === "string" ? form : framed(form, this.texts[file!]!),
      );
      return { vertex, fragment };
    });
  }

  faultsIn(error: Error, editing: number): FileFault[] {
    if (!(error instanceof Refusal)) return [this.atWord(error.message, editing)];
    const { vertex, fragment, link } = error.logs;
    const found = this.formsOf(error.pipeline).flatMap(([{ file }, form], stage) => {
      if (file === null || typeof form === "string") return [];
      const [ours, last] = [form.before.split("\n").length - 1, this.texts[file]!.trimEnd().split("\n").length];
      const errors = [...([vertex, fragment][stage] ?? "").matchAll(/^ERROR: \d+:(\d+): (.*)/gm)];
      return errors.map(([, line, text]) => ({
        file,
        line: Math.min(Math.max(Number(line) - ours, 1), last),
        text: this.advised(text!),
      }));
    });
    // A line's later errors follow from its first.
    const firsts = found.filter(
      (fault, at) => fault.line !== found[at - 1]?.line || fault.file !== found[at - 1]?.file,
    );
    return firsts.length ? firsts : [this.atWord(link ?? vertex ?? fragment ?? "", editing)];
  }

  /** With no line of its own, it goes to the first one that has a name which it mentions. */
  private atWord(text: string, file: number): FileFault {
    const names = [...text.matchAll(/["'`](\w+)|varying (\w+)/g)].map((found) => found[1] ?? found[2]!);
    const lines = this.texts[file]!.split("\n").map((line) => line.split(/\W+/));
    const line = lines.findIndex((words) => names.some((name) => words.includes(name))) + 1 || 1;
    return { file, line, text: this.advised(text.replaceAll("\0", "").trim()) };
  }

  private advised(error: string): string {
    const text = error.replaceAll(RENAMED, "");
    const advice = this.content.advice.find(([pattern]) => new RegExp(pattern, "i").test(text));
    return advice ? `${text}\n${advice[1]}` : text;
  }
}
