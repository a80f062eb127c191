// The operations of runner/program/posing.py. They run for each joint of each copy, so they make no arrays or views.

import type { Table } from "./table";

type Numbers = Float64Array;
const [STEP, CUBICSPLINE, SPHERICAL] = [0, 2, 3];

const dot = (a: Numbers, i: number, b: Numbers, j: number) =>
  a[i]! * b[j]! + a[i + 1]! * b[j + 1]! + a[i + 2]! * b[j + 2]! + a[i + 3]! * b[j + 3]!;

function alongArc(out: Numbers, at: number, a: Numbers, i: number, b: Numbers, j: number, share: number): void {
  const left = Math.sqrt(dot(a, i, a, i));
  const right = Math.sqrt(dot(b, j, b, j));
  const cosine = dot(a, i, b, j) / (left * right);
  const angle = Math.max(Math.acos(Math.min(Math.abs(cosine), 1)), 1e-9);
  const sine = Math.sin(angle);
  const from = Math.sin((1 - share) * angle) / (sine * left);
  const to = Math.sin(share * angle) / (sine * (cosine < 0 ? -right : right));
  for (let part = 0; part < 4; part++) out[at + part] = from * a[i + part]! + to * b[j + part]!;
}

export function slerp({ data, rows, width }: Table, args: Table[]): void {
  const [a, b, share] = args as [Table, Table, Table];
  for (let row = 0; row < rows; row++) {
    const own = share.data[row * share.stride]!;
    for (let at = 0; at < width; at += 4)
      alongArc(data, row * width + at, a.data, row * a.stride + at, b.data, row * b.stride + at, own);
  }
}

export function keyframes({ data, rows, width }: Table, args: Table[]): void {
  const [clock, index, times, values] = args.map((each) => each.data) as [Numbers, Numbers, Numbers, Numbers];
  for (let curve = 0; curve < width; curve += 4) {
    const first = index[curve]! | 0;
    const last = first + (index[curve + 1]! | 0) - 1;
    const way = index[curve + 3]!;
    const stride = way === CUBICSPLINE ? 12 : 4;
    const start = 4 * (index[curve + 2]! | 0) + (way === CUBICSPLINE ? 4 : 0);
    for (let row = 0, out = curve; row < rows; row++, out += width) {
      const time = clock[row]!;
      let key = first;
      for (let high = last; key < high; ) {
        const middle = (key + high + 1) >> 1;
        if (times[middle]! <= time) key = middle;
        else high = middle - 1;
      }
      const span = key < last ? times[key + 1]! - times[key]! : 0;
      const t = Math.min(Math.max((time - times[key]!) / (span > 0 ? span : Infinity), 0), 1);
      const at = start + (key - first) * stride;
      const to = key < last ? at + stride : at;
      if (way === SPHERICAL) {
        alongArc(data, out, values, at, values, to, t);
        continue;
      }
      const share = way === CUBICSPLINE ? t * t * (3 - 2 * t) : way === STEP ? 0 * t : t;
      for (let part = 0; part < 4; part++) {
        const slopes = way === CUBICSPLINE ? (1 - t) * values[at + 4 + part]! - t * values[to - 4 + part]! : 0;
        const from = values[at + part]!;
        data[out + part] = from + (values[to + part]! - from) * share + slopes * t * (1 - t) * span;
      }
    }
  }
}

/** `out` may be `b`. */
function multiply(out: Numbers, at: number, a: Numbers, i: number, b: Numbers, j: number): void {
  for (let column = 0; column < 16; column += 4) {
    const x = b[j + column]!;
    const y = b[j + column + 1]!;
    const z = b[j + column + 2]!;
    const w = b[j + column + 3]!;
    out[at + column] = a[i]! * x + a[i + 4]! * y + a[i + 8]! * z + a[i + 12]! * w;
    out[at + column + 1] = a[i + 1]! * x + a[i + 5]! * y + a[i + 9]! * z + a[i + 13]! * w;
    out[at + column + 2] = a[i + 2]! * x + a[i + 6]! * y + a[i + 10]! * z + a[i + 14]! * w;
    out[at + column + 3] = w;
  }
}

function compose(out: Numbers, at: number, moves: Numbers, i: number, turns: Numbers, j: number): void {
  const x = turns[j]!;
  const y = turns[j + 1]!;
  const z = turns[j + 2]!;
  const w = turns[j + 3]!;
  const twice = 2 / dot(turns, j, turns, j);
  out[at] = (1 - twice * (y * y + z * z)) * moves[i + 4]!;
  out[at + 1] = twice * (x * y + w * z) * moves[i + 4]!;
  out[at + 2] = twice * (x * z - w * y) * moves[i + 4]!;
  out[at + 4] = twice * (x * y - w * z) * moves[i + 5]!;
  out[at + 5] = (1 - twice * (x * x + z * z)) * moves[i + 5]!;
  out[at + 6] = twice * (y * z + w * x) * moves[i + 5]!;
  out[at + 8] = twice * (x * z + w * y) * moves[i + 6]!;
  out[at + 9] = twice * (y * z - w * x) * moves[i + 6]!;
  out[at + 10] = (1 - twice * (x * x + y * y)) * moves[i + 6]!;
  for (let part = 0; part < 3; part++) out[at + 12 + part] = moves[i + part]!;
  out[at + 15] = 1;
}

export function skeleton({ data, rows, width }: Table, args: Table[]): void {
  const [moves, turns, { data: links }] = args as [Table, Table, Table];
  const nodes = turns.width / 4;
  const placed = new Float64Array(16 * nodes);
  for (let row = 0; row < rows; row++) {
    for (let link = 0; 17 * link < links.length; link++) {
      const parent = links[17 * link]! | 0;
      const out = link < nodes ? placed : data;
      const at = link < nodes ? 16 * link : row * width + 16 * (link - nodes);
      if (link < nodes) {
        compose(out, at, moves.data, row * moves.stride + 8 * link, turns.data, row * turns.stride + 4 * link);
        multiply(out, at, links, 17 * link + 1, out, at);
        if (parent >= 0) multiply(out, at, placed, 16 * parent, out, at);
      } else if (parent >= 0) multiply(out, at, placed, 16 * parent, links, 17 * link + 1);
      else for (let part = 0; part < 16; part++) out[at + part] = links[17 * link + 1 + part]!;
    }
  }
}
