/** A value: a row for each copy, or one that stands for them all. */
export class Table {
  /** The distance from one row to the next, which is zero where one row serves all. */
  readonly stride: number;

  constructor(
    readonly rows: number,
    readonly width: number,
    readonly data: Float64Array = new Float64Array(rows * width),
  ) {
    this.stride = rows > 1 ? width : 0;
  }

  static of(...numbers: number[]): Table {
    return new Table(1, numbers.length, new Float64Array(numbers));
  }

  /** Gives the row that one of `of` copies sees. */
  row(copy = 0, of = this.rows): Float64Array {
    const start = Math.floor((copy * this.rows) / of) * this.width;
    return this.data.subarray(start, start + this.width);
  }

  /** One number of that row, for which no view has to be made. */
  at(column: number, copy: number, of: number): number {
    return this.data[Math.floor((copy * this.rows) / of) * this.width + column]!;
  }

  equals({ data }: Table): boolean {
    for (let at = 0; at < data.length; at++) if (!Object.is(data[at], this.data[at])) return false;
    return data.length === this.data.length;
  }
}

/** A plain loop is many times quicker than `every`. */
export function areFinite(numbers: Float64Array): boolean {
  for (let at = 0; at < numbers.length; at++) if (numbers[at]! * 0 !== 0) return false;
  return true;
}

const OVERFLOW = 2 ** 128 - 2 ** 103; // The least number that 32 bits round to infinity.

/** Copies the numbers into 32 bits, and tells whether they all stay finite there. */
export function narrowInto(out: Float32Array, numbers: Float64Array): boolean {
  let areAllFinite = true;
  for (let at = 0; at < numbers.length; at++) {
    const number = numbers[at]!;
    if (!(Math.abs(number) < OVERFLOW)) areAllFinite = false;
    out[at] = number;
  }
  return areAllFinite;
}
