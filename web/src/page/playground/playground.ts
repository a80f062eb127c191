// playground.html: one work at a time, which is the reader's own from its first edit on.

import { wordingOf } from "../../program/fault";
import type { InEveryLanguage } from "../../program/message";
import { Compiler, isServed } from "../compiling/compiler";
import { beside, displayed } from "../compiling/playing";
import { showTab } from "../desk/tabs";
import { byId, make, say, setText } from "../dom";
import { NOT_SERVED } from "../editing/attempts";
import { bundled, offer } from "../editing/download";
import { SETTLE_MS } from "../editing/source";
import { recall, remember } from "../memory";
import type { LiveLesson } from "../running/live";
import { language, tr, translated } from "../words/language";
import { FIRST_SHADERS, listenToDrops, readFiles, refuseBadName } from "./adding";
import { Editors, nameIn } from "./editors";
import { linkTo, MARK, workIn } from "./links";
import { Running } from "./running";
import { Shelf, storedIn } from "./shelf";
import {
  isLesson,
  isShader,
  newName,
  savedWork,
  savedWorks,
  saveWork,
  titleOf,
  type Work,
  type WorkFile,
} from "./works";

/** What runner/jobs/playground/site.py lists. The site stores each lesson's texts, as it does its other files. */
interface Starts {
  starter: InEveryLanguage;
  chapters: { title: InEveryLanguage; lessons: (Work & { title: InEveryLanguage })[] }[];
}

const hashOf = (text: string) => Array.from(text).reduce((hash, it) => (Math.imul(hash, 31) + it.charCodeAt(0)) | 0, 0);

export class Playground {
  private readonly starts: Starts = JSON.parse(byId("starts").textContent);
  private readonly lessons = this.starts.chapters.flatMap((chapter) => chapter.lessons);
  private readonly compiler = new Compiler();
  private readonly shelf = new Shelf();
  private readonly editors = new Editors((path, text) => this.change({ [path]: text }));
  private readonly running: Running;
  private work = this.starter;
  /** What it is saved under, if it is the reader's own; and in any case what the fuse knows it by. */
  private name = "";
  private isOwn = false;
  private isSafe = true;
  private settling = 0;

  constructor(live: LiveLesson) {
    byId("panel").after(byId("dock")); // A keyboard and a screen reader come to the editor before the controls.
    this.running = new Running(live, this.compiler, this.shelf, () => this.show());
    const actions = {
      "new-shader": () => this.addShader(),
      "add-files": () => byId("file-picker").click(),
      "remove-file": () => this.removeFile(),
      "delete-work": () => this.deleteWork(),
      "download-work": () => this.download(),
      "save-page": () => this.savePage(),
      share: () => this.share(),
      "run-anyway": () => this.running.run(this.name, this.work),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => this.attempt(action);
    const [chooser, picker] = [byId<HTMLSelectElement>("works"), byId<HTMLInputElement>("file-picker")];
    chooser.onchange = () => this.attempt(() => this.choose(chooser.value));
    picker.onchange = () => {
      const files = [...picker.files!];
      picker.value = "";
      void this.attempt(() => this.add(files));
    };
    listenToDrops((files) => this.attempt(() => this.add(files)));
    addEventListener("hashchange", () => location.hash.startsWith(MARK) && this.attempt(() => this.openLink()));
    // A page that sleeps in the browser's history hears no storage events.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.followOtherTabs());
    addEventListener("beforeunload", (event) => this.isSafe || event.preventDefault());
    showTab("source");
    void this.attempt(() => (location.hash.startsWith(MARK) ? this.openLink() : this.openLast()));
  }

  private get starter(): Work {
    return { lesson: "lesson.yaml", files: { "lesson.yaml": translated(this.starts.starter) } };
  }

  private async attempt(action: () => unknown): Promise<void> {
    say(byId("notice"), "");
    try {
      await action();
    } catch (error) {
      say(byId("notice"), translated(wordingOf(error)));
    }
    if (!isServed) say(byId("notice"), translated(NOT_SERVED));
  }

  /** A reload comes back to its tab's work, and a new tab opens the one that was open last. */
  private openLast(): void {
    const name = [history.state?.work, recall("last work"), savedWorks()[0]?.[0]].find((each) => savedWork(each));
    this.open(name ? savedWork(name)! : this.starter, name ?? "starter", !!name);
  }

  private async openLink(): Promise<void> {
    const { hash } = location;
    const work = await workIn(hash, this.shelf).catch((error) => {
      if (!this.name) this.openLast();
      throw error;
    });
    this.open(work, `link ${hashOf(hash)}`, false);
  }

  private async choose(value: string): Promise<void> {
    const [saved, lesson] = [savedWork(value), this.lessons[Number(value.replace("lesson ", ""))]];
    this.listWorks();
    if (saved || !lesson) return this.open(saved ?? this.starter, saved ? value : "starter", !!saved);
    const files = { ...lesson.files };
    for (const [path, file] of Object.entries(files)) {
      const bytes =
        typeof file !== "string" && (isLesson(path) || isShader(path)) && (await this.shelf.get(file.stored));
      if (bytes) files[path] = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
    }
    this.open({ lesson: lesson.lesson, files }, value, false);
  }

  private open(work: Work, name: string, isOwn: boolean): void {
    if (!this.isSafe && !confirm(tr("This browser has not stored your work. Leave it all the same?"))) return;
    clearTimeout(this.settling);
    [this.work, this.name, this.isOwn, this.isSafe] = [work, name, isOwn, true];
    const isLinked = name.startsWith("link ");
    if (!isLinked) this.rememberPlace();
    this.editors.clear();
    this.running.stop(name === "starter");
    this.listWorks();
    if (isServed) void this.running.open(name, work, !isLinked);
  }

  private rememberPlace(): void {
    history.replaceState({ work: this.name }, "", location.pathname + location.search);
    if (this.isOwn) remember("last work", this.name);
  }

  /** With no file, that path is removed. A starter or a link's lesson becomes a new work of the reader's own. */
  private change(changes: Record<string, WorkFile | undefined>): void {
    const latest = (this.isOwn && this.isSafe && savedWork(this.name)) || this.work;
    const entries = Object.entries({ ...latest.files, ...changes }).filter(([, file]) => file !== undefined);
    const [work, wasOwn] = [{ lesson: latest.lesson, files: Object.fromEntries(entries) } as Work, this.isOwn];
    [this.work, this.name, this.isOwn] = [work, wasOwn ? this.name : newName(), true];
    this.isSafe = saveWork(this.name, work);
    if (!wasOwn) this.rememberPlace();
    void this.shelf.keep(work).then((isKept) => {
      if (!isKept && work === this.work) this.isSafe = false;
      this.show();
    });
    this.listWorks();
    this.runSoon();
  }

  private runSoon(): void {
    clearTimeout(this.settling);
    if (isServed) this.settling = setTimeout(() => this.running.run(this.name, this.work), SETTLE_MS);
    this.show();
  }

  private followOtherTabs(): void {
    const saved = this.isOwn && this.isSafe && savedWork(this.name);
    if (saved && JSON.stringify(saved.files) !== JSON.stringify(this.work.files)) {
      this.work = saved;
      this.runSoon();
    }
    if (document.activeElement?.id !== "works") this.listWorks();
  }

  private show(): void {
    this.editors.show(this.work, this.running.faults);
    byId("delete-work").hidden = !this.isOwn;
    byId("not-kept").hidden = this.isSafe;
    byId("kept").hidden = !this.isSafe;
  }

  private listWorks(): void {
    const option = (value: string, label: string) => make("option", { value }, label);
    const group = (label: string, options: HTMLElement[]) =>
      options.length ? [make("optgroup", { label }, ...options)] : [];
    const when = (time: number) => new Date(time).toLocaleString(language, { dateStyle: "short", timeStyle: "short" });
    const own = savedWorks().map(([name, work]) => option(name, `${titleOf(work)} · ${when(work.time)}`));
    const options = [
      option("starter", tr("New lesson")),
      ...group(tr("My work"), own),
      ...this.starts.chapters.flatMap(({ title, lessons }) =>
        group(
          translated(title) || tr("Lessons"),
          lessons.map((each) => option(`lesson ${this.lessons.indexOf(each)}`, translated(each.title))),
        ),
      ),
    ];
    const chooser = byId<HTMLSelectElement>("works");
    chooser.replaceChildren(...options);
    chooser.value = this.name;
    if (chooser.selectedIndex < 0) chooser.prepend(option(this.name, titleOf(this.work)));
    chooser.value = this.name;
  }

  private addShader(): void {
    const typed = prompt(tr("The shader's name. It ends in .frag, .vert or .glsl."), "shader.frag")?.trim();
    if (!typed) return;
    const name = isShader(typed) ? typed : `${typed}.frag`;
    refuseBadName(name);
    this.editors.open = beside(this.work.lesson, name);
    const text = /\.glsl$/i.test(name) ? "" : FIRST_SHADERS[/\.(vert|vs)$/i.test(name) ? "vert" : "frag"];
    this.change({ [this.editors.open]: this.work.files[this.editors.open] ?? text });
  }

  /** A lesson among the files starts a new work. */
  private async add(picked: File[]): Promise<void> {
    const files = await readFiles(picked, this.shelf);
    const lesson = files.find(([name]) => isLesson(name))?.[0];
    showTab("source");
    if (lesson) {
      this.open({ lesson, files: Object.fromEntries(files) }, "file", false);
      if (this.name === "file") this.change({});
      return;
    }
    const placed = files.map(([name, file]) => [beside(this.work.lesson, name), file] as const);
    const mayReplace = (path: string) => confirm(tr("Replace {name}?", { name: nameIn(this.work, path) }));
    const added = placed.filter(([path]) => !Object.hasOwn(this.work.files, path) || mayReplace(path));
    if (!added.length) return;
    this.change(Object.fromEntries(added));
    say(
      byId("notice"),
      added
        .map(([path]) => this.editors.adviceOn(this.work, path))
        .join("\n")
        .trim(),
    );
  }

  private removeFile(): void {
    const [path, had] = [this.editors.open, storedIn(this.work)];
    if (!confirm(tr("Remove {name}?", { name: nameIn(this.work, path) }))) return;
    this.change({ [path]: undefined });
    this.tidy(had);
  }

  private deleteWork(): void {
    if (!confirm(tr("Delete {name} for good?", { name: titleOf(this.work) }))) return;
    saveWork(this.name, null);
    this.isSafe = true;
    this.tidy(storedIn(this.work));
    this.openLast();
  }

  private tidy(names: string[]): void {
    const works = savedWorks().map(([, work]) => work);
    void this.shelf.drop(names, works);
  }

  private async download(): Promise<void> {
    const { lesson, files } = await this.running.projectOf(this.work);
    const others = Object.entries(files).filter(([path]) => path !== lesson) as [string, string | Uint8Array][];
    offer(await bundled(lesson, files[lesson] as string, others));
  }

  private async savePage(): Promise<void> {
    const { work } = this;
    const { page, faults } = (await this.compiler.compile(await this.running.projectOf(work), "page"))!;
    const name = work.lesson.replace(/^.*\//, "").replace(/\.\w+$/, ".html");
    if (page) offer(new File([page], name, { type: "text/html" }));
    say(byId("notice"), page ? displayed(faults) : tr("The lesson has an error, so it cannot be a page yet."));
  }

  private async share(): Promise<void> {
    const field = byId<HTMLInputElement>("link");
    field.value = await linkTo(this.work, this.shelf, new Set(this.lessons.flatMap(storedIn)));
    setText(byId("link-note"), tr("Copy this link. It holds the whole lesson, as it is now."));
    byId<HTMLDialogElement>("sharing").showModal();
    field.select();
    const copied = () => setText(byId("link-note"), tr("The link is copied. It holds the whole lesson, as it is now."));
    navigator.clipboard?.writeText(field.value).then(copied, () => {});
  }
}
