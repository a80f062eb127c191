// Compiles the playground's work, and plays it.

import type { Diagnostic, FileData, Project } from "../../compiler/jobs";
import { wordingOf } from "../../program/fault";
import type { Compiler } from "../compiling/compiler";
import { awaitFrame, displayed, playableFrom, showFaults } from "../compiling/playing";
import { byId, make, setText } from "../dom";
import type { LiveLesson } from "../running/live";
import { language, tr, translated } from "../words/language";
import { Fuse } from "./fuse";
import type { Shelf } from "./shelf";
import type { Work } from "./works";

export class Running {
  faults: Diagnostic[] = [];
  private readonly fuse: Fuse;
  private latest = 0;
  /** The next picture is another work's, and so takes nothing over from the last. */
  private isFresh = true;

  constructor(
    private readonly live: LiveLesson,
    private readonly compiler: Compiler,
    private readonly shelf: Shelf,
    private readonly onOutcome: () => void,
  ) {
    this.fuse = new Fuse(live, () => {
      this.stop();
      this.holdBack(true);
    });
  }

  /** A file that the browser no longer has is left out, and the compiler then says where it is missed. */
  async projectOf({ lesson, files }: Work): Promise<Project> {
    const entries: [string, FileData][] = [];
    for (const [name, file] of Object.entries(files)) {
      const data = typeof file === "string" ? file : await this.shelf.get(file.stored);
      if (data !== undefined) entries.push([name, data]);
    }
    return { lesson, files: Object.fromEntries(entries) };
  }

  /** Takes away the picture of the last work, unless the next is the one that the page was exported with. */
  stop(showsStarter = false): void {
    this.latest++;
    this.fuse.guard();
    this.isFresh = true;
    this.live.adopt(this.live.lesson, []);
    this.live.pause(!showsStarter);
    document.body.classList.toggle("waiting", !showsStarter);
    byId("held-back").hidden = true;
    this.report([]);
  }

  /** A work that is opened runs by itself only if that is known to be safe. */
  async open(name: string, work: Work, isOwn: boolean): Promise<void> {
    const turn = this.latest;
    const isBlown = await this.fuse.isBlown(name);
    if (turn !== this.latest) return;
    if (isBlown ?? !isOwn) this.holdBack(!!isBlown);
    else await this.run(name, work);
  }

  async run(name: string, work: Work): Promise<void> {
    const turn = ++this.latest;
    const isWanted = () => turn === this.latest;
    byId("held-back").hidden = true;
    this.fuse.guard(name);
    try {
      const compiled = await this.compiler.compile(await this.projectOf(work), "compile", isWanted);
      const playable = compiled?.packed && (await playableFrom(compiled.packed));
      if (!compiled || !isWanted()) return;
      if (playable) {
        const { live, isFresh } = this;
        this.fuse.guard(name); // Another tab of this work may have taken the note away.
        live.words.learn(playable.words[language]!);
        live.adopt(playable, isFresh && document.body.matches(".waiting") ? [] : undefined);
        if (isFresh) live.pause(false);
        this.isFresh = false;
        document.body.classList.remove("waiting");
        setText(document.querySelector("#lesson h1")!, playable.title);
        document.querySelector("#lesson .lead")!.replaceChildren(make("p", {}, playable.description));
        awaitFrame(live);
        live.present();
      }
      this.report(compiled.faults, !playable);
    } catch (error) {
      if (isWanted()) this.report([], true, translated(wordingOf(error)));
    }
  }

  private holdBack(hasLocked: boolean): void {
    const locked = tr(
      "This lesson stopped the page last time, so it has not been run. Look for a loop that never ends.",
    );
    setText(byId("held-back").querySelector("span")!, hasLocked ? locked : tr("This lesson comes from a link."));
    byId("held-back").hidden = false;
  }

  private report(faults: Diagnostic[], isError = false, text = displayed(faults)): void {
    this.faults = faults;
    showFaults(text, isError);
    this.onOutcome();
  }
}
