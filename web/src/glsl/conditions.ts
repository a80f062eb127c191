// The twin of runner/compile/preprocessor/conditions.py.

import { message } from "../program/message";
import { isName, type Lexeme, Mistake } from "./lexer";
import type { Macros } from "./macros";

type Work = (a: number, b: number) => number | boolean;
const NUMBER = /^(?:0[xX]([\da-fA-F]{1,8})|(0[0-7]{0,11})|([1-9]\d{0,9}))[uU]?$/;
const UNARY = new Map<string, (a: number) => number>(
  Object.entries({ "+": (a: number) => a, "-": (a: number) => -a, "~": (a: number) => ~a, "!": (a: number) => +!a }),
);
const LOOSEST_FIRST: Record<string, Work>[] = [
  { "||": (a, b) => !!(a || b) },
  { "&&": (a, b) => !!(a && b) },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "<<": (a, b) => a << b, ">>": (a, b) => a >> b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": Math.imul, "/": (a, b) => a / b, "%": (a, b) => a % b },
];
const BINARY = new Map(
  LOOSEST_FIRST.flatMap((row, rank) => Object.entries(row).map(([sign, work]) => [sign, { rank, work }] as const)),
);

export function conditionOf(directive: Lexeme, written: Lexeme[], macros: Macros): number {
  const before = (at: number) => written[written[at - 1]?.text === "(" ? at - 2 : at - 1]?.text;
  const guarded = written.map((each, at) => ({ ...each, isFinal: before(at) === "defined" }));
  const ahead = macros
    .expand(guarded)
    .map((each) => each.text)
    .reverse();
  const unreadable = () =>
    new Mistake(directive, message('this "#{directive}" cannot be worked out', { directive: directive.text }));

  function take(wanted?: string): string {
    if (!ahead.length || (wanted && wanted !== ahead.at(-1))) throw unreadable();
    return ahead.pop()!;
  }

  function binary(loosest: number, counts: boolean, depth: number): number {
    let left = operand(counts, depth);
    while ((BINARY.get(ahead.at(-1) ?? "")?.rank ?? -1) >= loosest) {
      const sign = take();
      const { rank, work } = BINARY.get(sign)!;
      const right = binary(rank + 1, counts && sign !== (left ? "||" : "&&"), depth + 1);
      if ("/%".includes(sign) && !right && counts)
        throw new Mistake(directive, message("this condition divides by zero"));
      left = +work(left, right) | 0;
    }
    return left;
  }

  function operand(counts: boolean, depth: number): number {
    const { nesting } = macros.limits;
    if (depth > nesting)
      throw new Mistake(
        directive,
        message("this condition is nested deeper than the limit of {limit} levels", { limit: nesting }),
      );
    const text = take();
    if (UNARY.has(text)) return UNARY.get(text)!(operand(counts, depth + 1));
    if (text === "(") {
      const value = binary(0, counts, depth + 1);
      take(")");
      return value;
    }
    if (text === "defined") {
      const first = take();
      const [name] = first === "(" ? [take(), take(")")] : [first];
      return +macros.defined.has(name!);
    }
    const found = NUMBER.exec(text);
    if (found) return Number.parseInt(found[1] ?? found[2] ?? found[3]!, found[1] ? 16 : found[2] ? 8 : 10);
    if (!isName(text)) throw unreadable();
    if (counts && macros.defined.has("GL_ES")) {
      throw new Mistake(
        directive,
        message('"{text}" is not a macro', { text }),
        message("define it first, or write defined({text})", { text }),
      );
    }
    return 0;
  }

  const value = binary(0, true, 0);
  if (ahead.length) throw unreadable();
  return value;
}
