// Runs what the reader has typed. Edited shaders alone can run at once. In a site that has the compiler, that has the
// last word, and it is loaded at the first edit.

import type { Diagnostic, FileData } from "../../compiler/jobs";
import { wordingOf } from "../../program/fault";
import { message } from "../../program/message";
import { Compiler, isServed } from "../compiling/compiler";
import { awaitFrame, beside, displayed, playableFrom } from "../compiling/playing";
import type { Content } from "../content";
import type { Attempt } from "../exercise/exercise";
import { recall, remember } from "../memory";
import type { LiveLesson } from "../running/live";
import { language, tr, translated } from "../words/language";
import { Edits, type FileFault } from "./edits";
import type { Texts } from "./texts";

const UNFINISHED = message(
  "Your edit did not finish drawing last time, so it has not been run. Look for a loop that never ends.",
);
export const NOT_SERVED = message(
  "The lesson itself can be edited only when this site is served: open it from a web address, not from a folder.",
);

export interface Outcome {
  /** Those that are marked in the editors. */
  faults: FileFault[];
  /** All that there is to say. */
  text: string;
  isError: boolean;
}

export class Attempts {
  outcome: Outcome = { faults: [], text: "", isError: false };
  private readonly edits: Edits;
  private readonly compiler?: Compiler;
  private latest = 0;

  /** `onTried` hears of every try, with no attempt if it was refused. */
  constructor(
    private readonly live: LiveLesson,
    private readonly content: Content,
    private readonly texts: Texts,
    private readonly onTried: (attempt?: Attempt) => void,
  ) {
    this.edits = new Edits(content, live.lesson.wire.pipelines);
    if (content.project && isServed) this.compiler = new Compiler();
  }

  private get isEdited(): boolean {
    return this.content.files.some((_, file) => this.texts.isEdited(file));
  }

  /** What was saved runs at the start, unless it locked the page last time. */
  start(openFile: number): void {
    if (!this.isEdited) this.onTried({ wire: this.live.lesson.wire, pipelines: this.edits.pipelines });
    else if (!recall("trying")) void this.run(openFile);
    else this.outcome = this.described([{ file: openFile, line: 1, text: UNFINISHED }]);
  }

  async run(openFile: number): Promise<void> {
    const [turn, compiler] = [++this.latest, this.compiler];
    const needsCompiler = this.isEdited && (this.texts.isReshaped || compiler?.isReady);
    if (!needsCompiler) this.runShaders(openFile);
    else if (!compiler) this.refuse(translated(NOT_SERVED));
    if (!compiler || !this.isEdited) return;
    compiler.isAwaited = needsCompiler || this.outcome.isError; // It may yet accept what the page alone cannot run.
    try {
      await this.compile(compiler, () => turn === this.latest);
    } catch (error) {
      if (turn === this.latest && needsCompiler) this.refuse(translated(wordingOf(error)));
    }
  }

  private runShaders(openFile: number): void {
    const { live, edits } = this;
    for (const file of edits.texts.keys()) edits.texts[file] = this.texts.of(file);
    const { pipelines } = edits;
    let faults: FileFault[] = [];
    try {
      this.guarded(() => {
        // The edit is to the lesson as it was exported, not to a try or to what the compiler last made.
        if (live.playing.wire !== live.lesson.wire || live.own !== live.lesson) live.adopt(live.lesson);
        live.screen.use(pipelines);
      });
    } catch (error) {
      faults = edits.faultsIn(error as Error, openFile);
    }
    this.conclude(this.described(faults), { wire: live.lesson.wire, pipelines });
  }

  private async compile(compiler: Compiler, isWanted: () => boolean): Promise<void> {
    const { project, files } = this.content;
    const typed = files.flatMap((_, file): [string, FileData][] => {
      const path = this.pathOf(file);
      return path && (file === 0 || this.texts.isEdited(file)) ? [[path, this.texts.of(file)]] : [];
    });
    const edited = { ...project!, files: { ...project!.files, ...Object.fromEntries(typed) } };
    const compiled = await compiler.compile(edited, "compile", isWanted);
    const playable = compiled?.packed && (await playableFrom(compiled.packed));
    if (!compiled || !isWanted()) return;
    const faults = compiled.faults.flatMap((each) => this.marksOf(each));
    const outcome = { faults, text: displayed(compiled.faults), isError: !playable };
    if (!playable) return this.conclude(outcome);
    this.live.words.learn(playable.words[language]!);
    this.guarded(() => this.live.adopt(playable));
    const lesson = [files[0]!.text, this.texts.of(0)] as const;
    this.conclude(outcome, { wire: playable.wire, pipelines: playable.wire.pipelines, lesson });
  }

  /** The compiler's name for one of the page's files. A shader that is written in the lesson has none. */
  private pathOf(file: number): string {
    const [{ lesson }, { path, language }] = [this.content.project!, this.content.files[file]!];
    return language === "yaml" ? lesson : !path || path.startsWith("/") ? path! : beside(lesson, path);
  }

  /** A fault in a shader that is written in the lesson is marked in both of its editors. */
  private marksOf({ file: path, line, column, fix, ...fault }: Diagnostic): FileFault[] {
    return this.content.files.flatMap((_, file) => {
      if (this.pathOf(this.texts.ownerOf(file)) !== path) return [];
      const { from, to, indent } = this.texts.blockOf(file) ?? { from: 0, to: Infinity, indent: 0 };
      return line > from && line <= to
        ? [
            {
              ...fault,
              file,
              line: line - from,
              column: Math.max(column - indent, 1),
              fix: fix && { ...fix, column: fix.column - indent },
            },
          ]
        : [];
    });
  }

  /** If the first frame never ends, the note that is left tells the next visit. */
  private guarded(change: () => void): void {
    remember("trying", "yes");
    try {
      change();
      awaitFrame(this.live);
    } finally {
      remember("trying", null);
    }
  }

  private described(faults: FileFault[]): Outcome {
    const lines = faults.map(({ file, line, text }) => {
      const { label, name } = this.content.files[file]!;
      return tr("{file}, line {line}: {fault}", { file: label ?? name, line, fault: text });
    });
    return { faults, text: lines.join("\n\n"), isError: !!faults.length };
  }

  private refuse(text: string): void {
    this.conclude({ faults: [], text, isError: true });
  }

  private conclude(outcome: Outcome, attempt?: Attempt): void {
    this.outcome = outcome;
    this.live.present();
    this.onTried(outcome.isError ? undefined : attempt);
  }
}
