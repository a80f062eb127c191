// The page's end of the compiler's Worker. Nothing of it is loaded until the first job.

import type { Compiled, Job, Project, Report, Trouble } from "../../compiler/jobs";
import { Fault } from "../../program/fault";
import { type Message, message } from "../../program/message";
import { byId, make } from "../dom";
import { language, tr } from "../words/language";

const PLAYER = (document.currentScript as HTMLScriptElement | null)?.src;
const SLOWER_THAN_NATIVE = 3;
const TROUBLES: Record<Trouble, (reason: string) => Message> = {
  download: (name) =>
    message("The site's file {name} could not be loaded. Check the connection, and then edit again.", { name }),
  webgl: () => message("This browser has no WebGL 2 in the background, which the compiler needs. Update the browser."),
  crash: (reason) => message("The compiler stopped, and starts again at the next edit. {reason}", { reason }),
};
const STALLED = message("This lesson took too long to compile, and was stopped. Make it smaller, or use the app.");

/** A browser gives no Worker to a page that is opened from disk. */
export const isServed = location.protocol !== "file:";

export class Compiler {
  /** Whether it has started, so that a job is quick. */
  isReady = false;
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly status = make("p", { id: "compiling", role: "status" });

  /** Gives nothing if the job is no longer wanted by the time that its turn comes. Throws a Fault if it cannot run. */
  compile(project: Project, kind: "compile" | "page", isWanted = () => true): Promise<Compiled | undefined> {
    return this.inTurn(async () => (isWanted() ? this.run<Compiled>({ ...project, kind, language }) : undefined));
  }

  /** Its progress is shown only while the reader has to wait for it. */
  set isAwaited(isAwaited: boolean) {
    this.status.hidden = !isAwaited;
  }

  /** One of the files that the site's lessons read. */
  read(stored: string): Promise<Uint8Array> {
    return this.inTurn(() => this.run({ kind: "read", stored }));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private run<T>(job: Job): Promise<T> {
    this.worker ??= new Worker(new URL("compiler/worker.js", PLAYER), { type: "module" });
    const { worker } = this;
    let watchdog = 0;
    if (!this.isReady && job.kind !== "read") this.showProgress(0);
    return new Promise<T>((resolve, reject) => {
      const fail = (wording: Message) => {
        worker.terminate();
        [this.worker, this.isReady] = [undefined, false];
        reject(new Fault("export", wording));
      };
      worker.onerror = () => fail(TROUBLES.download("worker.js"));
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        clearTimeout(watchdog);
        if ("loaded" in data) this.showProgress(data.loaded / data.total);
        else if ("patience" in data) watchdog = setTimeout(fail, 1000 * SLOWER_THAN_NATIVE * data.patience, STALLED);
        else if ("trouble" in data) fail(TROUBLES[data.trouble](data.reason));
        else {
          this.isReady ||= job.kind !== "read";
          resolve(data.answer as T);
        }
      };
      worker.postMessage(job);
    }).finally(() => {
      this.status.remove();
    });
  }

  /** Starting takes some seconds after the last byte, and how many is not known. */
  private showProgress(share: number): void {
    const text = share < 1 ? tr("Loading the compiler…") : tr("Starting the compiler…");
    if (this.status.textContent !== text) this.status.replaceChildren(text, make("progress", { ariaLabel: text }));
    if (share < 1) this.status.querySelector("progress")!.value = share;
    if (!this.status.isConnected) byId("stage").append(this.status);
  }
}
