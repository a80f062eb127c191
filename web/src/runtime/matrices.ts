// Matrices lie column by column. Each function fills `out`, which starts as zeros.

type Row = Float64Array;

/** The same for rows that lie in whole tables, each with where it starts. */
export type Fill = (out: Row, to: number, a: Row, i: number, b: Row, j: number) => void;

/** For a left factor and a result of these many numbers. */
export function product(left: number, width: number): Fill {
  if (left === 16 && width === 16) return productOfMat4s;
  const side = Math.sqrt(left);
  return (out, to, a, i, b, j) => {
    for (let at = 0; at < width; at++) {
      const row = at % side;
      for (let k = 0; k < side; k++) out[to + at]! += a[i + k * side + row]! * b[j + at - row + k]!;
    }
  };
}

const productOfMat4s: Fill = (out, to, a, i, b, j) => {
  for (let row = 0; row < 4; row++) {
    const x = a[i + row]!;
    const y = a[i + row + 4]!;
    const z = a[i + row + 8]!;
    const w = a[i + row + 12]!;
    for (let at = 0; at < 16; at += 4) {
      out[to + at + row] = x * b[j + at]! + y * b[j + at + 1]! + z * b[j + at + 2]! + w * b[j + at + 3]!;
    }
  }
};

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
