// The table of runner/program/operations.py.

import type { GraphNode } from "../program/types";
import * as matrices from "./matrices";
import { keyframes, skeleton, slerp } from "./posing";
import { Table } from "./table";

/** It fills `out`, which holds zeros or its own last result. */
type Kernel = (out: Table, args: Table[], node: GraphNode) => void;

function componentwise(each: (a: number, b: number) => number): Kernel {
  return ({ data, rows, width }, [a, b = a]) => {
    const [left, right, leftStep, rightStep] = [a!.data, b!.data, +(a!.width > 1), +(b!.width > 1)];
    for (let row = 0, at = 0, i = 0, j = 0; row < rows; row++, i += a!.stride, j += b!.stride) {
      for (let column = 0; column < width; column++) {
        data[at++] = each(left[i + column * leftStep]!, right[j + column * rightStep]!);
      }
    }
  };
}

/** For the kernels that every frame runs: a view of each row would cost more than the arithmetic. */
function byOffsets(fill: matrices.Fill): Kernel {
  return ({ data, rows, width }, [a, b = a]) => {
    for (let row = 0; row < rows; row++) fill(data, row * width, a!.data, row * a!.stride, b!.data, row * b!.stride);
  };
}

function rowwise(fill: (out: Float64Array, ...rows: Float64Array[]) => void): Kernel {
  return (out, args) => {
    for (let copy = 0; copy < out.rows; copy++) fill(out.row(copy), ...args.map((arg) => arg.row(copy, out.rows)));
  };
}

function copyColumn(out: Table, to: number, { data, stride }: Table, from: number): void {
  for (let row = 0; row < out.rows; row++) out.data[row * out.width + to] = data[row * stride + from]!;
}

const join: Kernel = (out, parts) => {
  let to = 0;
  for (const part of parts) for (let from = 0; from < part.width; from++) copyColumn(out, to++, part, from);
};

const take: Kernel = (out, [all], { columns }) => {
  for (const [to, from] of columns!.entries()) copyColumn(out, to, all!, from);
};

const choose: Kernel = ({ data, rows, width }, [index, ...options]) => {
  for (let row = 0; row < rows; row++) {
    const option = options[position(index!.data[row * index!.stride]!, options.length)]!;
    for (let column = 0; column < width; column++)
      data[row * width + column] = option.data[row * option.stride + column]!;
  }
};

function acrossRuns(combine: (a: number, b: number) => number): Kernel {
  return ({ data, rows, width }, [all]) => {
    const run = all!.rows / rows;
    all!.data.forEach((number, at) => {
      const row = Math.floor(at / width);
      const to = Math.floor(row / run) * width + (at % width);
      data[to] = row % run ? combine(data[to]!, number) : number;
    });
  };
}

const position = (index: number, count: number) => Math.min(Math.max(Math.floor(index) || 0, 0), count - 1);

/** JavaScript's remainder has the sign of `a`. It is also slow, and an angle that each tick wraps seldom needs it. */
function mod(a: number, b: number): number {
  if (a > 0 && a < b) return a;
  const remainder = a % b;
  return remainder ? (remainder < 0 === b < 0 ? remainder : remainder + b) : remainder * 0 + 0 * Math.sign(b);
}

function random(seed: number): number {
  let bits = new BigUint64Array(Float64Array.of(seed + 0).buffer)[0]! + 0x9e3779b97f4a7c15n;
  for (const [shift, factor] of [
    [30n, 0xbf58476d1ce4e5b9n],
    [27n, 0x94d049bb133111ebn],
    [31n, 1n],
  ] as const) {
    bits = BigInt.asUintN(64, bits);
    bits = (bits ^ (bits >> shift)) * factor;
  }
  return Number(bits >> 11n) / 2 ** 53;
}

const append: Kernel = (out, [rows, positions, items]) => {
  for (let copy = 0; copy < out.rows; copy++) {
    const at = positions!.row(copy, out.rows)[0]!;
    out.row(copy).set(rows!.row(copy, out.rows));
    if (at >= 0) out.row(copy).set(items!.row(copy, out.rows), at * items!.width);
  }
};

const { abs, sign, floor, sqrt, exp, log, sin, cos, tan, asin, acos, min, max } = Math;
const COMPONENTWISE: Record<string, (a: number, b: number) => number> = {
  ...{ abs, sign, floor, sqrt, exp, log, sin, cos, tan, asin, acos, min, max, mod, random },
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  pow: (a, b) => (a === 1 || (a === -1 && abs(b) === Infinity) ? 1 : a ** b),
  less: (a, b) => +(a < b),
  less_equal: (a, b) => +(a <= b),
  equal: (a, b) => +(a === b),
  atan: Math.atan2,
};

export const KERNELS: Record<string, Kernel> = {
  ...Object.fromEntries(Object.entries(COMPONENTWISE).map(([name, each]) => [name, componentwise(each)])),
  ...{ join, take, choose, append, keyframes, slerp, skeleton },
  dot: rowwise((out, a, b) => out.fill(a.reduce((sum, number, at) => sum + number * b[at]!, 0))),
  length: rowwise((out, row) => out.fill(row.length)),
  product: (out, [left, right]) => matrices.product(out, left!, right!),
  inverse: rowwise(matrices.inverse),
  loose_inverse: rowwise(matrices.looseInverse),
  translate: byOffsets(matrices.translate),
  scale: byOffsets(matrices.scale),
  rotate: byOffsets(matrices.rotate),
  bounds: rowwise(matrices.bounds),
  spread: rowwise((out, row) => out.set(row)),
  gather: (out, [all, indices], node) =>
    rowwise((own, index) => own.set(all!.row(position(index[0]!, all!.rows))))(out, [indices!], node),
  total: acrossRuns((a, b) => a + b),
  least: acrossRuns(min),
  greatest: acrossRuns(max),
};

/** `spare` is an earlier result that nobody reads any more. Its memory is at hand, where new memory is slow. */
export function evaluate(node: GraphNode, args: Table[], spare?: Table): Table {
  const [first, positions, items] = args as [Table, Table, Table];
  const grown = (most: number, at: number) => Math.max(most, (at + 1) * items.width);
  const width = node.operation === "append" ? positions.data.reduce(grown, first.width) : node.width || first.width;
  const out = new Table(node.copies, width, node.width ? spare?.data : undefined);
  KERNELS[node.operation!]!(out, args, node);
  return out;
}
