// A lesson on a simulated clock: the twin of runner/jobs/headless/session.py.

import type { Point, StepEvent } from "../program/types";
import { PickBuffer } from "../render/picking";
import type { Renderer } from "../render/renderer";
import { Player, SECOND, TICK } from "../runtime/player";

export interface Picture {
  size: Point;
  /** RGBA, in rows from the bottom. */
  bytes: Uint8Array;
  /** It may come from another driver, which smooths edges in its own way. */
  isStored?: boolean;
}

const pickers = new WeakMap<Renderer, PickBuffer>();

export class Session {
  readonly player: Player;

  /** It starts from a fresh lesson, unless it is given a player. */
  constructor(
    readonly renderer: Renderer,
    onMessage?: (message: string) => void,
    player?: Player,
  ) {
    pickers.set(renderer, pickers.get(renderer) ?? new PickBuffer(renderer));
    this.player = player ?? new Player(renderer.wire, pickers.get(renderer), onMessage);
    renderer.forget();
    this.afterEvent();
  }

  picture(): Picture {
    this.renderer.draw(this.player.values);
    return { size: this.renderer.screen.size, bytes: this.renderer.screen.read() };
  }

  happen({ kind, numbers: [x = 0, y = 0], key, action }: StepEvent): void {
    const { player } = this;
    const events = {
      wait: () => this.wait(Math.round(x * SECOND)),
      move: () => player.move([x, y]),
      press: () => player.press([x, y]),
      release: () => {
        player.move([x, y]);
        this.afterEvent();
        player.release([x, y]);
      },
      wheel: () => player.wheel(x),
      resize: () => player.resize([x, y]),
      key: () => player.key(key),
      hold: () => player.hold(key),
      let_go: () => player.letGo(key),
      apply: () => player.apply(action),
    };
    events[kind]();
    this.afterEvent();
  }

  private wait(length: number): void {
    for (let left = length; left > 0; left -= TICK) {
      this.player.tick(Math.min(left, TICK));
      this.afterEvent();
    }
  }

  private afterEvent(): void {
    if (this.renderer.accumulates) this.renderer.draw(this.player.values);
  }
}
