// What the numbers that a traced shader has told mean: the twin of runner/player/render/trace/cells.py.

import { type Point, type Site, SPLIT } from "../program/types";

/** A number that is not finite is "nan", "inf" or "-inf". */
export type Value = number | string | boolean | null | Value[] | { [member: string]: Value };

/** Gives a number with the fewest digits that make the same 32 bits, or its name if it is not finite. */
export function asJson(number: number): number | string {
  if (!Number.isFinite(number)) return Number.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf";
  let digits = 1;
  while (Math.fround(+number.toPrecision(digits)) !== Math.fround(number)) digits++;
  return +number.toPrecision(digits);
}

export const asNumber = (value: Value) => Number(typeof value === "string" ? value.replace("inf", "Infinity") : value);

/** Four numbers make a cell. One whose site is -1 goes on with the value before it. */
export function valuesIn(cells: Float32Array, sites: Site[]): [number, Value][] {
  const told: [number, number[]][] = [];
  for (let at = 0; at < cells.length; at += 4) {
    if (cells[at]! > 0) told.push([Math.round(cells[at]!) - 1, []]);
    told.at(-1)![1].push(...cells.subarray(at + 1, at + 4));
  }
  return told.map(([site, numbers]) => [site, filled(JSON.parse(sites[site]!.shape), numbers)]);
}

function filled(shape: Value, numbers: number[]): Value {
  if (shape === null) return null;
  if (Array.isArray(shape)) return shape.map((each) => filled(each, numbers));
  if (typeof shape === "object") {
    return Object.fromEntries(Object.entries(shape).map(([name, each]) => [name, filled(each, numbers)]));
  }
  const number = numbers.shift()!;
  if (shape !== "int") return shape === "bool" ? !!number : asJson(number);
  const remainder = numbers.pop()!;
  return Math.round((number - remainder) / SPLIT) * SPLIT + remainder;
}

/** How much of each corner's varyings a point of the viewport gets, from the corners in clip space. */
export function weightsOf(positions: number[][], point: Point, viewport: Point): number[] {
  const [x, y] = [0, 1].map((axis) => positions.map((it) => (it[axis]! - point[axis]! * it[3]!) * viewport[axis]!));
  let weights = [1];
  if (positions.length === 3) {
    weights = [1, 2, 3].map((at) => x![at % 3]! * y![(at + 1) % 3]! - x![(at + 1) % 3]! * y![at % 3]!);
  } else if (positions.length === 2) {
    // A line's fragment lies beside it, and takes the nearest point on it.
    const way = (own: number[]) => own[1]! * positions[0]![3]! - own[0]! * positions[1]![3]!;
    const along = (at: number) => x![at]! * way(x!) + y![at]! * way(y!);
    weights = [along(1), -along(0)];
  }
  const total = weights.reduce((sum, each) => sum + each);
  return weights.map((each) => each / total || 0);
}
