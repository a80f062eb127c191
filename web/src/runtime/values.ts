import { notFinite } from "../program/fault";
import type { Action, Expr, Wire } from "../program/types";
import { evaluate } from "./kernels";
import { areFinite, Table } from "./table";

/** Each value is computed when first read, and kept until a variable that reaches it changes. */
export class Values {
  /** Grows whenever the picture may have changed. */
  revision = 0;
  readonly variables = new Map<string, Expr>();
  private readonly known: (Table | undefined)[];
  /** Each call's last result, which its next one writes over. */
  private readonly spares: (Table | undefined)[] = [];
  private readonly readers: Expr[][];
  private readonly pictured: Set<Expr>;
  /** The inputs are kept by name, as the player needs some that nothing in the program reads. */
  private readonly inputs = new Map<string, number[]>();

  constructor(readonly wire: Wire) {
    this.pictured = new Set(wire.program.pictured);
    this.readers = wire.nodes.map(() => []);
    this.known = wire.nodes.map(({ copies, width, args, key, numbers, array }, expr) => {
      for (const arg of args ?? []) this.readers[arg]!.push(expr);
      if (key !== undefined) this.variables.set(key, expr);
      const constant = numbers ?? wire.buffers[array ?? -1];
      return args ? undefined : new Table(copies, width, constant && Float64Array.from(constant));
    });
  }

  get(expr: Expr): Table {
    return this.known[expr] ?? this.compute(expr);
  }

  /** It does not recurse, as chains can be long. */
  private compute(expr: Expr): Table {
    const { known } = this;
    for (const pending = [expr]; !known[expr]; ) {
      const top = pending.at(-1)!;
      const node = this.wire.nodes[top]!;
      const missing = node.args!.find((arg) => !known[arg]);
      if (missing !== undefined) pending.push(missing);
      else {
        const args = node.args!.map((arg) => known[arg]!);
        known[top] = this.spares[top] = evaluate(node, args, this.spares[top]);
        pending.pop();
      }
    }
    return known[expr];
  }

  number(expr: Expr): number {
    return this.get(expr).data[0]!;
  }

  store(variable: Expr, value: Table): void {
    if (this.get(variable).equals(value)) return;
    this.known[variable] = value;
    this.revision += +this.pictured.has(variable);
    for (const pending = [variable]; pending.length; ) {
      for (const reader of this.readers[pending.pop()!]!) {
        if (this.known[reader]) pending.push(reader); // What reads a stale value is stale already.
        this.known[reader] = undefined;
      }
    }
  }

  /** Sets one of the inputs that runner/program/inputs.py lists. */
  put(name: string, ...numbers: number[]): void {
    const variable = this.variables.get(`(player).${name}`);
    this.inputs.set(name, numbers);
    if (variable !== undefined) this.store(variable, Table.of(...numbers));
  }

  input(name: string): number[] {
    return this.inputs.get(name) ?? [0];
  }

  /** All are evaluated before any is stored. */
  apply(action: Action): void {
    const results = action.map(({ value, label, place }) => {
      const result = this.get(value);
      if (!areFinite(result.data)) throw notFinite(label, place);
      this.spares[value] = undefined; // A variable is about to keep it.
      return result;
    });
    for (const [at, { variable }] of action.entries()) this.store(variable, results[at]!);
  }
}
