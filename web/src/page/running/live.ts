// The running lesson: its clock and its faults. An exercise has its solution beside it, on the same clock and input.

import { wordingOf } from "../../program/fault";
import type { Action, Program, Wire } from "../../program/types";
import { type Player, SECOND, TICK } from "../../runtime/player";
import { byId, say } from "../dom";
import { translated } from "../words/language";
import type { OwnWords } from "../words/own-words";
import { NO_WEBGL, Screen } from "./screen";

const LONGEST_TICK = SECOND / 4; // After a stall, an animation carries on rather than leaps.
const LARGEST_SIDE = 4096;

export class LiveLesson {
  readonly screens: Screen[];
  readonly program: Program;
  isPaused = false;
  private readonly listeners: (() => void)[] = [];
  private isOnScreen = true;
  private isFrameDue = false;
  private tickedAt?: number;

  /** `words` translates the lesson's own. */
  constructor(
    private readonly wires: Wire[],
    readonly words: OwnWords,
  ) {
    const seed = 1 + Math.floor(Math.random() * 2 ** 32);
    const canvases = [...document.querySelectorAll<HTMLCanvasElement>("#stage canvas")];
    this.program = wires[0]!.program;
    this.screens = wires.map((wire, at) => new Screen(canvases[at]!, wire, seed, words, () => this.act(() => {})));
  }

  get screen(): Screen {
    return this.screens[0]!;
  }

  get isAnimated(): boolean {
    return this.wires.some((wire) => wire.program.is_animated);
  }

  /** Whenever a variable may have changed. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  start(): void {
    const { canvas, hasWebGL } = this.screen;
    if (!hasWebGL) {
      byId("stage").hidden = true;
      say(byId("fault"), translated(NO_WEBGL));
    }
    this.fit();
    this.present();
    new ResizeObserver(() => this.fit()).observe(canvas);
    addEventListener("resize", () => this.fit()); // as when the window goes to a screen of another density
    new IntersectionObserver((entries) => {
      this.isOnScreen = entries.at(-1)!.isIntersecting;
      this.schedule();
    }).observe(byId("stage"));
  }

  /** The lesson keeps its logical size, and gets one pixel for each of the screen's. */
  private fit(): void {
    const { size } = this.program;
    const pixels = Math.round(this.screen.canvas.getBoundingClientRect().width * devicePixelRatio);
    const ratio = Math.min(pixels / size[0], Math.max(LARGEST_SIDE / Math.max(...size), 1)) || 1;
    this.send((player) => player.resize(size, ratio));
  }

  /** Does some work on each screen, and shows a fault in it. */
  act(work: (screen: Screen) => void): void {
    for (const screen of this.screens) {
      try {
        screen.prepare();
        work(screen);
        screen.buildUp();
      } catch (error) {
        if (!screen.renderer?.gl.isContextLost()) say(byId("fault"), translated(wordingOf(error)));
      }
    }
    say(byId("shortfall"), this.screen.renderer?.textures.shortfalls.map(translated).join("\n") ?? "");
    for (const listener of this.listeners) listener();
    this.schedule();
  }

  send(event: (player: Player) => void): void {
    if (!this.isAnimated && !this.isPaused) this.act(this.advance(Infinity)); // A still lesson has no ticks, yet its `time` goes on.
    this.act((screen) => event(screen.player));
  }

  /** A widget belongs to the learner's lesson; the solution follows where it has the same variable. */
  apply(action: Action, entered?: number[]): void {
    const own = this.screen.player;
    this.send((player) => {
      if (player === own) return player.apply(action, entered);
      for (const { variable } of action) {
        const [twin, value] = [player.values.variables.get(own.wire.nodes[variable]!.key!), own.values.get(variable)];
        if (twin !== undefined && player.values.get(twin).data.length === value.data.length)
          player.values.store(twin, value);
      }
    });
  }

  pause(isPaused: boolean): void {
    [this.isPaused, this.tickedAt] = [isPaused, undefined];
    this.act(() => {});
  }

  step(): void {
    this.pause(true);
    this.send((player) => player.tick(TICK));
  }

  reset(): void {
    this.tickedAt = undefined;
    if (this.screen.hasWebGL) say(byId("fault"), "");
    this.act((screen) => screen.reset());
  }

  /** At once, for what lasts only until the next tick. */
  present(): void {
    if (this.isOnScreen) this.act((screen) => screen.present());
  }

  /** Gives the work that brings a screen up to the clock. */
  private advance(longest: number): (screen: Screen) => void {
    const [before, now] = [this.tickedAt, performance.now()];
    this.tickedAt = now;
    return ({ player }) => {
      if (before !== undefined) player.tick(Math.min(Math.round(((now - before) / 1000) * SECOND), longest));
    };
  }

  /** Nothing is asked of the browser while the lesson is still or off screen. */
  private schedule(): void {
    const isTicking = () => this.isAnimated && !this.isPaused && this.isOnScreen;
    if (this.isFrameDue || !this.isOnScreen || !(isTicking() || this.screens.some((each) => each.isOutdated))) return;
    this.isFrameDue = true;
    requestAnimationFrame(() => {
      const tick = isTicking() ? this.advance(LONGEST_TICK) : undefined;
      this.act((screen) => {
        try {
          tick?.(screen);
        } finally {
          if (this.isOnScreen) screen.present();
        }
      });
      this.isFrameDue = false;
      this.schedule();
    });
  }
}
