// From edited shaders to pipelines, and from the browser's complaints back to their lines.

import { advised, faultAt } from "../../glsl/advice";
import { Stage } from "../../glsl/stage";
import { Fault } from "../../program/fault";
import type { Pipeline } from "../../program/types";
import { type Edited, Refusal } from "../../render/shaders";
import type { Content, LineFault } from "../content";

export interface FileFault extends LineFault {
  file: number;
}

export class Edits {
  readonly texts: string[];

  constructor(
    private readonly content: Content,
    private readonly originals: Pipeline[],
  ) {
    this.texts = content.files.map((file) => file.text);
  }

  private isEdited(file: number): boolean {
    return this.texts[file] !== this.content.files[file]!.text;
  }

  private stagesOf(pipeline: number): [Stage, Stage] {
    const { recipes, files, glsl } = this.content;
    const texts = files.map(({ path }, file) => ({ path, text: this.texts[file]! }));
    return [new Stage(recipes[pipeline]!.vertex, texts, glsl), new Stage(recipes[pipeline]!.fragment, texts, glsl)];
  }

  get pipelines(): Edited[] {
    return this.originals.map((original, number) => {
      const recipes = Object.values(this.content.recipes[number]!);
      const isEdited = recipes.some((recipe) => "reads" in recipe && recipe.reads.some((file) => this.isEdited(file)));
      return isEdited ? Stage.pipeline(...this.stagesOf(number), original.captured) : original;
    });
  }

  faultsIn(error: Error, editing: number): FileFault[] {
    if (!(error instanceof Refusal))
      return [{ ...this.atWord(error.message, editing), ...(error instanceof Fault && { text: error.wording }) }];
    const { vertex, fragment, link } = error.logs;
    const stages = this.stagesOf(error.pipeline);
    const found = stages.flatMap((stage, at) => {
      if (stage.fault) return [stage.fault];
      const rows = stage.translated(stages.some((each) => each.asksForExtension));
      const errors = [...([vertex, fragment][at] ?? "").matchAll(/^ERROR: \d+:(\d+): (.*)/gm)];
      return errors.flatMap(([, line, text]) => faultAt(rows.slice(0, +line!), text!, this.texts, this.content.glsl));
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
    return { file, line, text: advised(text.replaceAll("\0", "").trim(), this.content.glsl) };
  }
}
