/** A value: a row for each copy, or one that stands for them all. */
export class Table {
  /** From one row to the next; zero where one row serves all. */
  readonly stride: number;

  constructor(
    readonly rows: number,
    readonly width: number,
    readonly data: Float64Array = new Float64Array(rows * width),
  ) {
    this.stride = rows > 1 ? width : 0;
  }

  static of(...numbers: number[]): Table {
    return new Table(1, numbers.length, Float64Array.from(numbers));
  }

  /** As one of `of` copies sees it. */
  row(copy = 0, of = this.rows): Float64Array {
    const start = Math.floor((copy * this.rows) / of) * this.width;
    return this.data.subarray(start, start + this.width);
  }

  equals({ data }: Table): boolean {
    return data.length === this.data.length && data.every((number, at) => Object.is(number, this.data[at]));
  }
}

/** A plain loop is many times quicker than `every`. */
export function areFinite(numbers: ArrayLike<number>): boolean {
  for (let at = 0; at < numbers.length; at++) if (numbers[at]! * 0 !== 0) return false;
  return true;
}
