// Matrices lie column by column. Each function fills `out`, which holds zeros or its last result.

import type { Table } from "./table";

type Row = Float64Array;

/** The same for rows that lie in whole tables, each with where it starts. */
export type Fill = (out: Row, to: number, a: Row, i: number, b: Row, j: number) => void;

/** Nearly every product is of two 4x4 matrices. With the left one held in variables, each number is read once. */
function productOfFours({ data: out }: Table, left: Table, right: Table): void {
  const [a, b] = [left.data, right.data];
  for (let to = 0, i = 0, j = 0; to < out.length; to += 16, i += left.stride, j += right.stride) {
    // biome-ignore format: The numbers are laid out as the matrix is.
    const a0 = a[i]!, a4 = a[i + 4]!, a8 = a[i + 8]!, a12 = a[i + 12]!,
      a1 = a[i + 1]!, a5 = a[i + 5]!, a9 = a[i + 9]!, a13 = a[i + 13]!,
      a2 = a[i + 2]!, a6 = a[i + 6]!, a10 = a[i + 10]!, a14 = a[i + 14]!,
      a3 = a[i + 3]!, a7 = a[i + 7]!, a11 = a[i + 11]!, a15 = a[i + 15]!;
    for (let at = 0; at < 16; at += 4) {
      const x = b[j + at]!;
      const y = b[j + at + 1]!;
      const z = b[j + at + 2]!;
      const w = b[j + at + 3]!;
      out[to + at] = a0 * x + a4 * y + a8 * z + a12 * w;
      out[to + at + 1] = a1 * x + a5 * y + a9 * z + a13 * w;
      out[to + at + 2] = a2 * x + a6 * y + a10 * z + a14 * w;
      out[to + at + 3] = a3 * x + a7 * y + a11 * z + a15 * w;
    }
  }
}

export function product(result: Table, left: Table, right: Table): void {
  const { data: out, rows, width } = result;
  if (width === 16) return void productOfFours(result, left, right);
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
  const length = Math.sqrt(axis[j]! * axis[j]! + axis[j + 1]! * axis[j + 1]! + axis[j + 2]! * axis[j + 2]!);
  const x = axis[j]! / length;
  const y = axis[j + 1]! / length;
  const z = axis[j + 2]! / length;
  const radians = degrees[i]! * (Math.PI / 180);
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  out[to] = cos * (1 - x * x) + x * x;
  out[to + 1] = x * y * (1 - cos) + z * sin;
  out[to + 2] = z * x * (1 - cos) - y * sin;
  out[to + 4] = x * y * (1 - cos) - z * sin;
  out[to + 5] = cos * (1 - y * y) + y * y;
  out[to + 6] = y * z * (1 - cos) + x * sin;
  out[to + 8] = z * x * (1 - cos) + y * sin;
  out[to + 9] = y * z * (1 - cos) - x * sin;
  out[to + 10] = cos * (1 - z * z) + z * z;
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
