// Matrices lie column by column. Each function fills `out`, which starts as zeros.

type Row = Float64Array;

export function product(out: Row, left: Row, right: Row): void {
  const side = Math.sqrt(left.length);
  for (let column = 0; column < out.length; column += side) {
    for (let row = 0; row < side; row++) {
      let sum = 0;
      for (let k = 0; k < side; k++) sum += left[k * side + row]! * right[column + k]!;
      out[column + row] = sum;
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

export function translate(out: Row, by: Row): void {
  out[0] = out[5] = out[10] = out[15] = 1;
  out.set(by, 12);
}

export function scale(out: Row, by: Row): void {
  [out[0], out[5], out[10], out[15]] = [by[0]!, by[1]!, by[2]!, 1];
}

/** Rodrigues' formula. */
export function rotate(out: Row, degrees: Row, axis: Row): void {
  const [length, radians] = [Math.hypot(...axis), degrees[0]! * (Math.PI / 180)];
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  for (let column = 0; column < 3; column++) {
    for (let row = 0; row < 3; row++) {
      const along = (axis[row]! / length) * (axis[column]! / length);
      const across = row === column ? 0 : (axis[3 - row - column]! / length) * ((row - column + 3) % 3 === 1 ? 1 : -1);
      out[4 * column + row] = cos * (+(row === column) - along) + sin * across + along;
    }
  }
  out[15] = 1;
}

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
