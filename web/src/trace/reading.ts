// A trace as people read it: the twin of runner/player/render/trace/reading.py.

import { type Message, message } from "../program/message";
import type { Site, TracedShaders } from "../program/types";
import { asNumber, type Value } from "./cells";
import type { Execution } from "./copy";
import type { Fragment, Outcome } from "./tracer";

export const OUTCOMES: Record<Outcome, Message> = {
  shown: message("it has a part in the final colour"),
  covered: message("something later was drawn over it"),
  depth: message("it failed the depth test"),
  stencil: message("it failed the stencil test"),
  discarded: message("its shader discarded it"),
  masked: message("it writes no colour"),
};
export const PROBLEMS = {
  noSteps: message("The statements of these shaders cannot be traced, so only their inputs and outputs are shown."),
  overtaken: message("A later pass has drawn over a target that this one reads, so these are the next frame's values."),
};

/** Writes a value for people, to five digits. A float keeps its point, as in GLSL. */
export function spelt(value: Value, shape: Value = "float"): string {
  if (value === null) return "?";
  if (typeof value === "object") {
    const shapeOf = (key: string) => (typeof shape === "object" ? (shape as Record<string, Value>)[key] : shape);
    const parts = Object.entries(value).map(([key, each]) => [key, spelt(each, shapeOf(key))]);
    if (Array.isArray(value)) return `(${parts.map(([, text]) => text).join(", ")})`;
    return `{${parts.map((part) => part.join(": ")).join(", ")}}`;
  }
  if (typeof value !== "number" || shape === "int") return value === "nan" ? "NaN" : `${value}`;
  return `${+value.toPrecision(5)}`.replace(/^-?\d+$/, "$&.0");
}

export function legendOf(range?: [number, number] | null): Message {
  const marks = message("NaN is magenta, infinity is cyan, and a negative number is orange, or striped in a vector.");
  if (!range) return message("It is not a finite number anywhere. {marks}", { marks });
  return message("It runs from {low} to {high}. {marks}", { low: spelt(range[0]), high: spelt(range[1]), marks });
}

export const numbersIn = (value: Value): number[] =>
  value && typeof value === "object" ? Object.values(value).flatMap(numbersIn) : [asNumber(value)];

/** Red, green and blue, if the value could be a colour. */
export function swatchOf(value: Value, type: string): number[] | undefined {
  const levels = numbersIn(value).slice(0, 3);
  return /^vec[34]$/.test(type) && levels.every((level) => level >= 0 && level <= 1) ? levels : undefined;
}

/** Finds the site that made the first NaN. One that arrives in a varying was made at a vertex. */
export function firstNan({ sites }: TracedShaders, { execution, corners }: Fragment): Site | undefined {
  const firstIn = ({ values }: Execution) =>
    sites[values.find(([, it]) => numbersIn(it).some(Number.isNaN))?.[0] ?? -1];
  const own = firstIn(execution);
  return own && [own, ...corners.map((each) => firstIn(each.execution))].find((site) => site?.role === "step");
}

/** A site's latest value, and which of its turns that is. */
export interface Note {
  site: number;
  value: Value;
  turn: number;
  turns: number;
}

export interface Row {
  line: number;
  code: string;
  notes: Note[];
  isDimmed: boolean;
}

/** The positions of the values that one steps through. */
export function stepsOf({ sites }: TracedShaders, { values }: Execution): number[] {
  return values.flatMap(([site], at) => (["step", "discard"].includes(sites[site]!.role) ? [at] : []));
}

/** Each text that took part, under its file's name, as it stands after the value at `cursor`. */
export function annotated({ sites, texts }: TracedShaders, { values }: Execution, stage: string, cursor: number) {
  const notes = new Map<number, Note>();
  for (const [at, [site, value]] of values.entries()) {
    const note = notes.get(site) ?? { site, value, turn: 0, turns: 0 };
    note.turns++;
    if (at <= cursor) Object.assign(note, { value, turn: note.turns });
    notes.set(site, note);
  }
  return texts.flatMap(({ name, text, first_line, off_rows, stage: own }, number): [string, Row[]][] => {
    const rows = text
      .trimEnd()
      .split("\n")
      .map((code, at): Row => {
        return { line: first_line + at, code, notes: [], isDimmed: off_rows.includes(at + 1) };
      });
    const here = [...sites.entries()].filter(([, it]) => it.text === number && it.rows[0] && it.role !== "output");
    const ran = here.filter(([at]) => notes.has(at));
    for (const [, site] of here) for (const row of rows.slice(site.rows[0] - 1, site.rows[1])) row.isDimmed = true;
    for (const [at, site] of ran) {
      for (const row of rows.slice(site.rows[0] - 1, site.rows[1])) row.isDimmed = false;
      if (notes.get(at)!.turn) rows[site.rows[1] - 1]!.notes.push(notes.get(at)!);
    }
    return own === stage && (ran.length || texts[number - 1]?.stage !== stage) ? [[name, rows]] : [];
  });
}

/** Of two pictures of one size in RGBA, the pixel that differs most together with its neighbours, so not at an edge. */
export function mostDifferent(
  own: Uint8ClampedArray,
  other: Uint8ClampedArray,
  width: number,
): [number, number] | null {
  const gaps = new Float32Array(own.length / 4).map((_, at) =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(own[4 * at + channel]! - other[4 * at + channel]!))),
  );
  let [best, most] = [-1, 0];
  for (const [at, gap] of gaps.entries()) {
    const score = gap + 256 * Math.min(gap, ...[-1, 1, -width, width].map((by) => gaps[at + by] ?? gap));
    if (score > most) [best, most] = [at, score];
  }
  return best < 0 ? null : [best % width, Math.floor(best / width)];
}
