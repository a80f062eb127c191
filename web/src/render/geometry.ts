// A draw's vertices, as the variables have them now: the twin of runner/player/runtime/geometry.py.

import { notFinite } from "../program/fault";
import type { Draw, LiveRows } from "../program/types";
import { narrowInto, type Table } from "../runtime/table";
import type { Values } from "../runtime/values";
import { having, type Rows, taken, type Vertices, verticesOf, widened, within } from "./vertices";

const shared = new WeakMap<object, Vertices>();

export class Geometry {
  readonly fixed: Vertices;
  private tables: Table[] = [];
  private live: Rows[][] = [];
  private made?: Vertices[];

  constructor(
    private readonly draw: Draw,
    wire: Values["wire"],
  ) {
    const written = wire.vertices[draw.vertices]!;
    this.fixed = shared.get(written) ?? verticesOf(wire, draw.vertices);
    shared.set(written, this.fixed);
  }

  /** Whether other draws of the same vertices have the very same. */
  get isPlain(): boolean {
    return !this.draw.live.length && this.draw.range === null && !this.draw.has_wide_lines;
  }

  /** One, or one for each copy that has its own. An attribute that has not changed stays the same array. */
  now(values: Values): Vertices[] {
    const { live, range, has_wide_lines, attributes } = this.draw;
    const tables = [...live.map(([, each]) => each.value), ...(range === null ? [] : [range])].map((expr) =>
      values.get(expr),
    );
    if (this.made && tables.every((table, at) => table === this.tables[at])) return this.made;
    this.live = live.map(([name, each], at) =>
      tables[at] === this.tables[at] ? this.live[at]! : this.rowsOf(name, each, tables[at]!, values),
    );
    const ranges = tables[live.length];
    const length = Math.max(ranges?.rows ?? 1, ...this.live.map((each) => each.length));
    this.tables = tables;
    this.made = Array.from({ length }, (_, number) => {
      const own = this.live.map(
        (each, at) => [live[at]![0], each[Math.floor((number * each.length) / length)]!] as const,
      );
      let vertices = own.length ? having(this.fixed, new Map(own)) : this.fixed;
      const [first = 0, count = 0] = ranges?.row(number, length) ?? [];
      if (ranges) vertices = within(vertices, Math.floor(first || 0), Math.floor(count || 0));
      return has_wide_lines ? widened(vertices, `${new Map(attributes).get("a_position")}`) : vertices;
    });
    return this.made;
  }

  private rowsOf(name: string, { length, order, place }: LiveRows, table: Table, { wire }: Values): Rows[] {
    const { width } = this.fixed.attributes.get(name) ?? this.fixed.perInstance.get(name)!;
    const numbers = new Float32Array(table.data.length);
    if (!narrowInto(numbers, table.data)) throw notFinite(name, place);
    const copies = length ? numbers.length / (length * width) : table.rows;
    return Array.from({ length: copies }, (_, copy) => {
      const data = numbers.subarray((copy * numbers.length) / copies, ((copy + 1) * numbers.length) / copies);
      return order === null ? { data, width } : taken({ data, width }, wire.buffers[order]!);
    });
  }
}
