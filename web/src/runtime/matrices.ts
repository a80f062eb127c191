// Matrices lie column by column. Each function fills `out`, which holds zeros or its last result.

import type { Table } from "./table";

type Row = Float64Array;

/** The same for rows that lie in whole tables, each with where it starts. */
export type Fill = (out: Row, to: number, a: Row, i: number, b: Row, j: number) => void;

export function product({ data: out, rows, width }: Table, left: Table, right: Table): void {
  const [a, b, side] = [left.data, right.data, Math.sqrt(left.width)];
  for (let to = 0, i = 0, j = 0; to < rows * width; to += width, i += left.stride, j += right.stride) {
    for (let row = 0; row < side; row++) {
      const x = a[i + row]!;
      const y = a[i + row + side]!;
      const z = a[i + row + 2 * side]!;
      const w = side > 3 ? a[i + row + 12]! : 0;
      for (let at = 0; at < width; at += side) {
        out[to + at + row] =
          x * b[j + at]! + y * b[j + at + 1]! + z * b[j + at + 2]! + (side > 3 ? w * b[j + at + 3]! : 0);
      }
    }
  }
}

/** Gauss-Jordan elimination, by columns, with the largest pivot. */
export function inverse(out: Row, matrix: Row): void {
  const side = Math.sqrt(matrix.length);
  const columns = Array.from({ length: side }, (_, at) => [
    ...matrix.subarray(at * side, (at + 1) * side),
    ...Array.from({ length: side }, (_, row) => +(row === at)),
  ]);
  for (let at = 0; at < side; at++) {
    const best = columns.slice(at).reduce((a, b) => (Math.abs(b[at]!) > Math.abs(a[at]!) ? b : a));
    if (!best[at]) return void out.fill(Number.NaN);
    columns[columns.indexOf(best)] = columns[at]!;
    const pivot = best.map((number) => number / best[at]!);
    columns.forEach((column, other) => {
      columns[other] = other === at ? pivot : column.map((number, row) => number - column[at]! * pivot[row]!);
    });
  }
  out.set(columns.flatMap((column) => column.slice(side)));
}

export function looseInverse(out: Row, matrix: Row): void {
  inverse(out, matrix);
  if (out.some(Number.isNaN)) {
    const thickened = matrix.map((number, at) => number + (at % 5 ? 0 : 1e-6));
    inverse(out, thickened);
  }
}

export const translate: Fill = (out, to, by, i) => {
  for (let axis = 0; axis < 3; axis++) out[to + 12 + axis] = by[i + axis]!;
  out[to] = out[to + 5] = out[to + 10] = out[to + 15] = 1;
};

export const scale: Fill = (out, to, by, i) => {
  for (let axis = 0; axis < 3; axis++) out[to + 5 * axis] = by[i + axis]!;
  out[to + 15] = 1;
};

/** Rodrigues' formula. */
export const rotate: Fill = (out, to, degrees, i, axis, j) => {
  const length = Math.sqrt(axis[j]! ** 2 + axis[j + 1]! ** 2 + axis[j + 2]! ** 2);
  const radians = degrees[i]! * (Math.PI / 180);
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  for (let own = 0; own < 3; own++) {
    const next = (own + 1) % 3;
    const x = axis[j + own]! / length;
    const along = (x * axis[j + next]! * (1 - cos)) / length;
    const across = (axis[j + 3 - own - next]! * sin) / length;
    out[to + 5 * own] = cos * (1 - x * x) + x * x;
    out[to + 4 * own + next] = along + across;
    out[to + 4 * next + own] = along - across;
  }
  out[to + 15] = 1;
};

export function bounds(out: Row, matrix: Row, points: Row): void {
  out.set([Infinity, Infinity, -Infinity, -Infinity]);
  for (let at = 0; at < points.length; at += 4) {
    for (let axis = 0; axis < 2; axis++) {
      let placed = 0;
      for (let k = 0; k < 4; k++) placed += matrix[4 * k + axis]! * points[at + k]!;
      out[axis] = Math.min(out[axis]!, placed);
      out[axis + 2] = Math.max(out[axis + 2]!, placed);
    }
  }
}
