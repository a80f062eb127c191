// Keeps an endless shader from locking the page at each visit.
//
// While a work runs, a note in storage says so. A page that is left in good health takes the note away. So a note that
// is found at the start, and that no other tab answers for, was left by a page that locked or lost its graphics.

import { awaitFrame } from "../compiling/playing";
import { recall, remember } from "../memory";
import type { LiveLesson } from "../running/live";

const ANSWER_MS = 1500;
const SLOWEST_FRAME_MS = 5000;

export class Fuse {
  private note?: string;
  private readonly tabs = new BroadcastChannel(`lesson-run ${location.pathname}`);

  /** `onBlown` is to stop the work, which would otherwise run again as soon as the graphics are back. */
  constructor(
    private readonly live: LiveLesson,
    onBlown: () => void,
  ) {
    this.tabs.addEventListener("message", ({ data }) => {
      if (this.note && data.asks === this.note && this.isHealthy()) this.tabs.postMessage({ runs: this.note });
    });
    // A phone may end a page that is out of sight with no further event.
    addEventListener("visibilitychange", () => (document.hidden ? this.lift() : this.lay()));
    addEventListener("pagehide", () => this.lift());
    addEventListener("pageshow", () => this.lay());
    live.screen.canvas.addEventListener("webglcontextlost", () => {
      if (!this.note || document.hidden) return;
      this.note = undefined;
      onBlown();
    });
  }

  /** Whether the work with that name locked the page before. Where nothing can be stored, that is not known. */
  async isBlown(name: string): Promise<boolean | undefined> {
    const note = `running/${name}`;
    if (!recall(note)) return remember(note, "") && remember(note, null) ? false : undefined;
    if (note === this.note) return false;
    return new Promise((resolve) => {
      this.tabs.addEventListener("message", ({ data }) => data.runs === note && resolve(false));
      this.tabs.postMessage({ asks: note });
      setTimeout(resolve, ANSWER_MS, true);
    });
  }

  /** From now on the work with that name runs, or else none does. */
  guard(name?: string): void {
    const note = name && `running/${name}`;
    if (note !== this.note) this.lift();
    this.note = note;
    this.lay();
  }

  private lay(): void {
    if (this.note) remember(this.note, "yes");
  }

  private lift(): void {
    if (this.note && this.isHealthy()) remember(this.note, null);
  }

  /** Scripts can go on while the graphics card is stuck, so this waits for that too. */
  private isHealthy(): boolean {
    const start = performance.now();
    try {
      awaitFrame(this.live);
    } catch {
      // A fault of the lesson's is shown where it plays, and locks nothing.
    }
    return !!this.live.screen.context.gl && performance.now() - start < SLOWEST_FRAME_MS;
  }
}
