// The twin of runner/player/runtime/player.py: an event writes the inputs that it brings, and then the handlers hear of it.

import type { Action, Handler, Point, Probe, Trigger, Wire } from "../program/types";
import { Table } from "./table";
import { noticeOf, type Reword } from "./text";
import { Values } from "./values";

/** Time is counted in these, so that sixty ticks make exactly a second, and six a tenth. */
export const SECOND = 6e10;
export const TICK = SECOND / 60;

export interface Hit {
  object: number;
  copy: number;
  face: number;
  depth: number;
  view: number;
}

export interface Picker {
  hit(values: Values, point: Point): Hit | undefined;
  /** The RGBA that the probe draws there, in 0..1. */
  colour(values: Values, point: Point, probe: Probe): number[];
}

const NO_HIT: Hit = { object: -1, copy: 0, face: 0, depth: 0, view: 0 };

export class Player {
  readonly values: Values;
  time = 0;
  pointer: Point;
  isDown = false;
  message: string | null = null;
  /** The message, until the next press. */
  notice: ((reworded?: Reword) => string) | undefined;
  private frame = 0;
  private isOver = false;
  private readonly keys: Map<string, Action>;
  /** What each variable started as, by its key. */
  private readonly first = new Map<string, Table>();

  constructor(
    readonly wire: Wire,
    public picker: Picker | undefined,
    private readonly onMessage: (message: string) => void = () => {},
    seed = 0,
  ) {
    const { size, controls, initial } = wire.program;
    this.values = new Values(wire);
    this.keys = new Map(controls.flatMap((control) => control.keys));
    this.pointer = [size[0] / 2, size[1] / 2];
    this.putPointer(this.pointer, this.pointer);
    this.values.put("seed", seed);
    this.values.put("pixel_ratio", 1);
    this.values.put("resolution", ...size);
    this.values.put("hit object", -1);
    this.startWith(initial);
  }

  /** Gives variables their first values, one by one. */
  startWith(action: Action): void {
    for (const each of action) {
      this.values.apply([each]);
      this.first.set(this.wire.nodes[each.variable]!.key!, this.values.get(each.variable));
    }
  }

  /** After an edit: keeps the clock, the pointer, and each variable whose first value the edit left alone. */
  carryOnFrom(earlier: Player): void {
    [this.time, this.frame, this.message] = [earlier.time, earlier.frame, earlier.message];
    this.values.put("time", this.time / SECOND);
    this.values.put("frame", this.frame);
    this.putPointer(earlier.pointer, earlier.pointer);
    for (const [key, first] of this.first) {
      const old = earlier.first.get(key);
      if (old?.width !== first.width || old.rows !== first.rows || !old.equals(first)) continue;
      this.values.store(this.values.variables.get(key)!, earlier.values.get(earlier.values.variables.get(key)!));
    }
  }

  tick(length: number): void {
    const { substeps } = this.wire.program;
    this.values.put("dt", length / SECOND / substeps);
    try {
      for (let run = 0; run < substeps; run++) this.fire("tick");
    } finally {
      if (substeps > 1) this.values.put("dt", length / SECOND); // A shader's `iTimeDelta` is the whole tick.
      this.time += length;
      this.values.put("time", this.time / SECOND);
      this.values.put("frame", ++this.frame);
    }
    if (this.isDown) this.fire("hold");
    this.hover();
  }

  move(point: Point): void {
    const hasMoved = point[0] !== this.pointer[0] || point[1] !== this.pointer[1];
    this.isOver = true;
    if (hasMoved) this.putPointer(this.pointer, point);
    if (this.isDown) this.fire(hasMoved ? "drag" : "hold");
    this.hover();
  }

  leave(): void {
    this.isOver = false;
    this.hover();
  }

  press(point: Point): void {
    this.release(point);
    this.putPointer(point, point);
    this.putButton(true);
    this.notice = undefined;
    this.look("press");
    for (const probe of this.wire.program.probes) {
      if (probe.pixel !== null && this.picker) {
        this.values.store(probe.pixel, Table.of(...this.picker.colour(this.values, point, probe)));
      }
    }
    this.fire("press");
    this.hover();
  }

  release(point: Point): void {
    const wasDown = this.isDown;
    try {
      this.move(point);
    } finally {
      this.putButton(false);
    }
    if (wasDown) {
      this.fire("release");
      this.hover();
    }
  }

  wheel(notches: number): void {
    this.values.put("wheel", notches);
    this.look("wheel");
    this.fire("wheel");
    this.hover();
  }

  key(name: string): void {
    this.apply(this.keys.get(name) ?? []);
  }

  hold(name: string): void {
    if (!this.values.input(`held ${name}`)[0]) {
      this.values.put(`held ${name}`, 1);
      this.key(name);
    }
  }

  letGo(name: string): void {
    this.values.put(`held ${name}`, 0);
  }

  apply(action: Action, entered: number[] = []): void {
    this.values.put("entered", ...[...entered, 0, 0, 0, 0].slice(0, 4));
    this.values.apply(action);
    this.hover();
  }

  resize(size: Point, pixelRatio = 1): void {
    this.values.put("resolution", ...size);
    this.values.put("pixel_ratio", pixelRatio);
    this.values.put("dt", 0);
    this.fire("resize");
    this.hover();
  }

  private putPointer(last: Point, point: Point): void {
    this.pointer = point;
    this.values.put("mouse_last", ...last);
    this.values.put("mouse", ...point);
  }

  private putButton(isDown: boolean): void {
    this.isDown = isDown;
    this.values.put("mouse_down", +isDown);
  }

  private look(trigger: Trigger): void {
    if (this.picker && this.wire.program.picks_on.includes(trigger)) {
      const hit = this.isOver || trigger !== "hover" ? this.picker.hit(this.values, this.pointer) : undefined;
      for (const [part, number] of Object.entries({ ...NO_HIT, ...hit })) this.values.put(`hit ${part}`, number);
    }
  }

  private hover(): void {
    this.look("hover");
    this.fire("hover");
  }

  private fire(trigger: Trigger): void {
    for (const handler of this.wire.program.handlers) {
      if (handler.triggers.includes(trigger)) this.run(handler);
    }
  }

  private run({ guard, action, message }: Handler): void {
    if (guard !== null && !this.values.number(guard)) return;
    this.values.apply(action);
    if (message) {
      this.notice = noticeOf(message, this.values);
      this.message = this.notice();
      this.onMessage(this.message);
    }
  }
}
