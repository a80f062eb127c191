// Runs what tests/conformance/test_web_player.py hands it, and prints what the player makes of it. Python judges that.

import { readFileSync } from "node:fs";
import { Preprocessor } from "../src/glsl/directives";
import type { Mistake } from "../src/glsl/lexer";
import type { OwnRecipe, Rules } from "../src/glsl/recipes";
import { worded } from "../src/program/message";
import type { GraphNode, Point } from "../src/program/types";
import { unpack } from "../src/program/unpack";
import { matching } from "../src/render/vertices";
import { evaluate, KERNELS } from "../src/runtime/kernels";
import { type Hit, Player, SECOND } from "../src/runtime/player";
import { Table } from "../src/runtime/table";
import { formatNumber } from "../src/runtime/text";
import { compare } from "../src/steps/compare";
import { explain } from "../src/steps/explaining";

type Step = { event: [string, ...never[]]; hit?: Hit; colour: number[] };

// Numbers travel as text, since JSON has no infinity.
const rowsOf = (table: Table) => Array.from({ length: table.rows }, (_, row) => Array.from(table.row(row), String));
const tableOf = (rows: string[][]) => new Table(rows.length, rows[0]!.length, Float64Array.from(rows.flat(), Number));

// A picture travels as its size, and its bytes in base 64.
type Sent = [Point, string];
const received = ([size, bytes]: Sent) => ({ size, bytes: Buffer.from(bytes, "base64") });

async function replay(packed: string, seed: number, steps: Step[]) {
  const wire = (await unpack(packed)).wires[0]!;
  const said: string[] = [];
  let current: Step;
  const player = new Player(
    wire,
    { hit: () => current.hit, colour: () => current.colour },
    (text) => said.push(text),
    seed,
  );
  return steps.map((step) => {
    const [kind, ...given] = step.event;
    const pair = given as unknown as Point;
    current = step;
    if (kind === "tick") player.tick((SECOND * pair[0]) / pair[1]);
    else if (kind !== "start") player[kind as "move"](given.length > 1 ? pair : given[0]!);
    const values = wire.program.objects[0]!.values.map(([name, expr]) => [name, rowsOf(player.values.get(expr))]);
    return { values: Object.fromEntries(values), said: said.splice(0) };
  });
}

/** The code's tokens, or the line of its mistake. */
function preprocess(text: string, recipe: OwnRecipe, rules: Rules) {
  const own = { text };
  const reader = new Preprocessor(recipe, [own], rules);
  try {
    reader.read(own);
  } catch (error) {
    return (error as Mistake).at.line;
  }
  return reader.code.map((each) => each.text).join(" ");
}

const JOBS = {
  preprocess,
  operations: () => Object.keys(KERNELS),
  vector: (node: GraphNode, args: string[][][]) => rowsOf(evaluate(node, args.map(tableOf))),
  replay,
  format: (number: string, decimals: number | null) => formatNumber(Number(number), decimals),
  compare: (actual: Sent, expected: Sent, tolerance: number | null, isStored: boolean) =>
    compare(received(actual), { ...received(expected), isStored }, tolerance).complaint,
  explain: (actual: Sent, target: Sent) => worded(explain(received(actual), received(target)) ?? ""),
  match: (name: string, own: string[]) =>
    matching(name, { attributes: new Map(own.map((each) => [each, undefined!])), perInstance: new Map(), runs: [] }) ??
    null,
};

const jobs: [keyof typeof JOBS, ...never[]][] = JSON.parse(readFileSync(0, "utf8"));
const results = jobs.map(([name, ...given]) => (JOBS[name] as (...given: never[]) => unknown)(...given));
console.log(JSON.stringify(await Promise.all(results)));
