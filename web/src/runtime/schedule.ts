// Which passes a frame runs, when some of them keep to the clock: the twin of runner/player/runtime/schedule.py.

import type { Pass } from "../program/types";

const SLACK = 1e-9;
const MOST_OWED = 1000;

export class Schedule {
  private readonly counts = new Map<Pass, number>();

  constructor(private readonly passes: Pass[]) {}

  /** The runs that fell between frames, in the order of their times, and then the frame itself. */
  due(time: number): Pass[] {
    if (!this.passes.some((each) => each.every)) return this.passes;
    const moments = new Map<number, Pass[]>();
    for (const pass of this.passes.filter((each) => each.every)) {
      const count = Math.floor((time + SLACK) / pass.every);
      for (let number = Math.max(this.counts.get(pass) ?? count, count - MOST_OWED); number < count; number++) {
        const moment = Math.round((number + 1) * pass.every * 1e9);
        moments.set(moment, [...(moments.get(moment) ?? []), pass]);
      }
      this.counts.set(pass, count);
    }
    const earlier = [...moments].sort(([a], [b]) => a - b).map(([, runs]) => runs);
    const last = earlier.pop();
    return [...earlier.flat(), ...this.passes.filter((pass) => !pass.every || last?.includes(pass))];
  }
}
