// The table of runner/program/operations.py.

import type { GraphNode } from "../program/types";
import * as matrices from "./matrices";
import { Table } from "./table";

type Kernel = (node: GraphNode, args: Table[]) => Table;

function componentwise(each: (a: number, b: number) => number): Kernel {
  return ({ copies, width }, [a, b = a]) => {
    const out = new Table(copies, width);
    const [left, right, leftStep, rightStep] = [a!.data, b!.data, +(a!.width > 1), +(b!.width > 1)];
    for (let row = 0, at = 0; row < copies; row++) {
      const [leftStart, rightStart] = [row * a!.stride, row * b!.stride];
      for (let column = 0; column < width; column++) {
        out.data[at++] = each(left[leftStart + column * leftStep]!, right[rightStart + column * rightStep]!);
      }
    }
    return out;
  };
}

/** For the kernels that every frame runs: a view of each row would cost more than the arithmetic. */
function inPlace(fill: matrices.Fill): Kernel {
  return ({ copies, width }, [a, b = a]) => {
    const [out, aStride, bStride] = [new Table(copies, width), a!.stride, b!.stride];
    for (let row = 0; row < copies; row++) fill(out.data, row * width, a!.data, row * aStride, b!.data, row * bStride);
    return out;
  };
}

/** Each number of the result is one of the arguments': `source` gives its table and its column there. */
function moving(source: (node: GraphNode, args: Table[]) => [Table, number][]): Kernel {
  return (node, args) => {
    const out = new Table(node.copies, node.width);
    for (const [to, [{ data, stride }, from]] of source(node, args).entries()) {
      for (let row = 0; row < out.rows; row++) out.data[row * out.width + to] = data[row * stride + from]!;
    }
    return out;
  };
}

const choose: Kernel = ({ copies, width }, [index, ...options]) => {
  const out = new Table(copies, width);
  for (let row = 0; row < copies; row++) {
    const { data, stride } = options[position(index!.data[row * index!.stride]!, options.length)]!;
    for (let column = 0; column < width; column++) out.data[row * width + column] = data[row * stride + column]!;
  }
  return out;
};

function rowwise(fill: (out: Float64Array, ...rows: Float64Array[]) => void): Kernel {
  return ({ copies, width }, args) => {
    const out = new Table(copies, width);
    for (let copy = 0; copy < copies; copy++) fill(out.row(copy), ...args.map((arg) => arg.row(copy, copies)));
    return out;
  };
}

function acrossRuns(combine: (a: number, b: number) => number): Kernel {
  return ({ copies, width }, [all]) => {
    const [out, run] = [new Table(copies, width), all!.rows / copies];
    all!.data.forEach((number, at) => {
      const row = Math.floor(at / width);
      const to = Math.floor(row / run) * width + (at % width);
      out.data[to] = row % run ? combine(out.data[to]!, number) : number;
    });
    return out;
  };
}

const position = (index: number, count: number) => Math.min(Math.max(Math.floor(index) || 0, 0), count - 1);

/** JavaScript's remainder has the sign of `a`. */
function mod(a: number, b: number): number {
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

const append: Kernel = ({ copies }, [rows, positions, items]) => {
  const width = positions!.data.reduce((most, at) => Math.max(most, (at + 1) * items!.width), rows!.width);
  const out = new Table(copies, width);
  for (let copy = 0; copy < copies; copy++) {
    const at = positions!.row(copy, copies)[0]!;
    out.row(copy).set(rows!.row(copy, copies));
    if (at >= 0) out.row(copy).set(items!.row(copy, copies), at * items!.width);
  }
  return out;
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
  join: moving((_, parts) => parts.flatMap((part) => Array.from({ length: part.width }, (_, at) => [part, at]))),
  take: moving(({ columns }, [all]) => columns!.map((column) => [all!, column])),
  choose,
  dot: rowwise((out, a, b) => out.fill(a.reduce((sum, number, at) => sum + number * b[at]!, 0))),
  append,
  length: rowwise((out, row) => out.fill(row.length)),
  product: (node, args) => inPlace(matrices.product(args[0]!.width, node.width))(node, args),
  inverse: rowwise(matrices.inverse),
  loose_inverse: rowwise(matrices.looseInverse),
  translate: inPlace(matrices.translate),
  scale: inPlace(matrices.scale),
  rotate: inPlace(matrices.rotate),
  bounds: rowwise(matrices.bounds),
  spread: (node, args) => rowwise((out, row) => out.set(row))({ ...node, width: args[0]!.width }, args),
  gather: (node, [all, indices]) =>
    rowwise((out, index) => out.set(all!.row(position(index[0]!, all!.rows))))(node, [indices!]),
  total: acrossRuns((a, b) => a + b),
  least: acrossRuns(min),
  greatest: acrossRuns(max),
};
