// How many times each pass that counts has run since it last started afresh: the twin of runner/player/runtime/runs.py.

import type { Pass } from "../program/types";
import { Table } from "./table";
import type { Values } from "./values";

export class RunCounts {
  private readonly counts = new Map<Pass, number>();
  private readonly watched = new Map<Pass, string>();

  /** Starts afresh those that are about to run with other values than they last did, and gives them. */
  restart(due: Pass[], values: Values): Pass[] {
    return [...new Set(due.filter((pass) => pass.restart.length))].filter((pass) => {
      const now = `${pass.restart.map((value) => values.get(value).data)}`;
      if (now === this.watched.get(pass) || !wouldRun(pass, 0, values)) return false;
      this.watched.set(pass, now);
      this.counts.set(pass, 0);
      return true;
    });
  }

  /** Whether the pass runs now. If it does, that run is counted. */
  admit(pass: Pass, values: Values): boolean {
    if (pass.runs === null) return !!values.number(pass.when);
    const earlier = this.counts.get(pass) ?? 0;
    if (!wouldRun(pass, earlier, values)) return false;
    this.counts.set(pass, earlier + 1);
    values.store(pass.runs, Table.of(earlier + 1));
    return true;
  }

  /** What was gathered with other shaders is out of date. */
  restartAll(): void {
    this.watched.clear();
  }
}

function wouldRun(pass: Pass, earlierRuns: number, values: Values): boolean {
  values.store(pass.runs!, Table.of(earlierRuns));
  return !!values.number(pass.when);
}
