// The running lesson: its clock and its faults. An exercise has its solution beside it, on the same clock and input.

import { wordingOf } from "../../program/fault";
import type { Action, Program, Wire } from "../../program/types";
import { type Player, SECOND, TICK } from "../../runtime/player";
import type { Content, Inputs } from "../content";
import { say } from "../dom";
import { translated } from "../words/language";
import type { OwnWords } from "../words/own-words";
import { Context } from "./context";
import { NO_WEBGL, Screen, type Showing } from "./screen";

const LONGEST_TICK = SECOND / 4; // After a stall, an animation carries on rather than leaps.
const LARGEST_SIDE = 4096;

/** All that it takes to play a lesson, or a variant of one. */
export type Playable = Showing & Inputs & { listing?: Content["listing"] };

/** Where a lesson plays: on the desk, or in a figure. */
export interface Venue {
  /** It has a canvas for each screen. */
  stage: HTMLElement;
  fault: HTMLElement;
  /** Without one, each canvas has its own. */
  context?: Context;
}

export class LiveLesson {
  readonly screens: Screen[];
  /** What plays now. It is `lesson`, until that is swapped for another. */
  playing: Playable;
  /** The lesson as the reader has edited it. */
  own: Playable;
  isPaused = false;
  private readonly listeners: (() => void)[] = [];
  private readonly swapListeners: (() => void)[] = [];
  private isOnScreen = false;
  private isFrameDue = false;
  private tickedAt?: number;

  /** `words` translates the lesson's own. What is `beside` it follows it. */
  constructor(
    private readonly venue: Venue,
    readonly lesson: Playable,
    readonly words: OwnWords,
    beside: Wire[] = [],
  ) {
    const seed = 1 + Math.floor(Math.random() * 2 ** 32);
    const canvases = venue.stage.querySelectorAll("canvas");
    this.playing = this.own = lesson;
    this.screens = [lesson, ...beside.map((wire) => ({ wire }))].map((showing, at) => {
      const context = venue.context ?? new Context(canvases[at]!);
      context.canvas.addEventListener("webglcontextrestored", () => this.fit());
      return new Screen(canvases[at]!, context, showing, seed, words);
    });
    // A page's own picture need not wait a frame to hear that it is in view. That of a figure or a frame may not be.
    if (!venue.context && window.top === window) this.setOnScreen(true);
  }

  get screen(): Screen {
    return this.screens[0]!;
  }

  get program(): Program {
    return this.playing.wire.program;
  }

  get isAnimated(): boolean {
    return this.screens.some((screen) => screen.showing.wire.program.is_animated || screen.accumulates);
  }

  /** Calls the listener whenever a variable may have changed. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Shows a value whenever it has changed. In every frame, even reading the document is dear. */
  follow<T>(read: () => T, show: (value: T) => void): void {
    let shown: T | undefined;
    this.onChange(() => {
      const value = read();
      if (value !== shown) show(value);
      shown = value;
    });
  }

  /** Calls the listener now, and whenever another program plays: what was made for one means nothing in the next. */
  forEachProgram(listener: () => void): void {
    this.swapListeners.push(listener);
    listener();
  }

  /**
   * Plays another program in this one's place. It takes the clock and the variables of each `earlier` player in turn,
   * so with none it starts afresh. If the browser refuses its shaders, this throws and nothing changes.
   */
  swap(next: Playable, earlier = [this.screen.player]): void {
    this.screen.swap(next, earlier);
    this.playing = next;
    this.tickedAt = undefined;
    this.clearFault();
    for (const listener of this.swapListeners) listener();
    this.fit();
  }

  /** Plays the reader's new version of the lesson, as `swap` does. */
  adopt(next: Playable, earlier?: Player[]): void {
    this.swap(next, earlier);
    this.own = next;
  }

  start(): void {
    this.fit();
    this.present();
    new ResizeObserver(() => this.fit()).observe(this.screen.canvas);
    addEventListener("resize", () => this.fit()); // as when the window goes to a screen of another density
    new IntersectionObserver((entries) => {
      this.setOnScreen(entries.at(-1)!.isIntersecting);
      this.fit();
    }).observe(this.venue.stage);
  }

  private setOnScreen(isOnScreen: boolean): void {
    if (isOnScreen !== this.isOnScreen && this.isAnimated) this.tickedAt = undefined;
    this.isOnScreen = isOnScreen;
    // An edit is tried on the context, so one that is being typed keeps it.
    const isEdited = !this.venue.context && !!document.activeElement?.matches(".cm-content");
    for (const screen of this.screens) screen.setInView(isOnScreen || isEdited);
    if (!this.screen.context.isMissing) return;
    this.venue.stage.hidden = true;
    say(this.venue.fault, translated(NO_WEBGL));
  }

  /** The lesson keeps its logical size, and gets one pixel for each of the screen's. */
  private fit(): void {
    const [{ size, canvas }, { style }] = [this.screen, this.venue.stage];
    style.setProperty("--width", `${size[0]}`);
    style.setProperty("--height", `${size[1]}`);
    const pixels = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
    const ratio = Math.min(pixels / size[0], Math.max(LARGEST_SIDE / Math.max(...size), 1)) || 1;
    // Steps that were waiting for the context run first, and may choose another size.
    this.send((player) => player.resize(this.screen.size, ratio));
    if (`${this.screen.size}` !== `${size}`) this.fit();
  }

  private clearFault(): void {
    if (!this.screen.context.isMissing) say(this.venue.fault, "");
  }

  /** Does some work on each screen, and shows a fault in it. */
  act(work: (screen: Screen) => void): void {
    for (const screen of this.screens) {
      try {
        screen.prepare();
        work(screen);
        screen.buildUp();
      } catch (error) {
        if (!screen.renderer?.gl.isContextLost()) say(this.venue.fault, translated(wordingOf(error)));
      }
    }
    for (const listener of this.listeners) listener();
    this.schedule();
  }

  send(event: (player: Player) => void): void {
    // A still lesson has no ticks, yet its `time` goes on.
    if (!this.isAnimated && !this.isPaused) this.act(this.advance(performance.now(), Infinity));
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
    this.clearFault();
    this.act((screen) => screen.reset());
    this.fit();
  }

  /** Draws at once, so as to show what lasts only until the next tick. */
  present(): void {
    if (this.isOnScreen) this.act((screen) => screen.present());
  }

  /** Gives the work that brings a screen up to the clock. */
  private advance(now: number, longest: number): (screen: Screen) => void {
    const before = this.tickedAt;
    this.tickedAt = now;
    return ({ player }) => {
      // A frame's time is that of its start, which can be before an event that was handled earlier.
      if (before === undefined || now < before) return;
      player.tick(Math.min(Math.round(((now - before) / 1000) * SECOND), longest));
    };
  }

  /** Nothing is asked of the browser while the lesson is still or off screen. */
  private schedule(): void {
    const isTicking = () => this.isAnimated && !this.isPaused && this.isOnScreen;
    if (this.isFrameDue || !this.isOnScreen || !(isTicking() || this.screens.some((each) => each.isOutdated))) return;
    this.isFrameDue = true;
    requestAnimationFrame((now) => {
      const tick = isTicking() ? this.advance(now, LONGEST_TICK) : undefined;
      this.isFrameDue = false;
      this.act((screen) => {
        try {
          tick?.(screen);
        } finally {
          if (this.isOnScreen) screen.present();
        }
      });
    });
  }
}
