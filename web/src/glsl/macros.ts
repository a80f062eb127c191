// The twin of runner/compile/preprocessor/macros.py.

import { message } from "../program/message";
import { isOneLexeme, type Lexeme, Mistake, spelt } from "./lexer";
import type { Rules } from "./recipes";

interface Macro {
  parameters?: string[];
  body: Pick<Lexeme, "text" | "gap">[];
}
/** What is still to be read, last first. A macro's bare name marks where its replacement ends. */
type Ahead = (Lexeme | string)[];

const PARAMETERS = /^\(\s*((?:[A-Za-z_]\w*\s*,\s*)*[A-Za-z_]\w*)?\s*\)$/;
const meaningOf = ({ parameters, body }: Macro) => JSON.stringify([parameters, body.map((each) => each.text)]);

function isCall(ahead: Ahead): boolean {
  let at = ahead.length - 1;
  while (typeof ahead[at] === "string") at--;
  return (ahead[at] as Lexeme | undefined)?.text === "(";
}

export class Macros {
  readonly defined = new Map<string, Macro>([["__LINE__", { body: [] }]]);
  changes = 0;
  lineShift = 0;
  private readonly own = new Set<string>();
  private readonly open = new Set<string>();
  private growth = 0;

  constructor(
    predefined: Record<string, string>,
    readonly limits: Pick<Rules, "growth" | "nesting">,
  ) {
    for (const [name, text] of Object.entries(predefined)) this.defined.set(name, { body: [{ text, gap: "" }] });
  }

  define(name: Lexeme, rest: Lexeme[]): void {
    let macro: Macro = { body: rest };
    if (rest[0]?.text === "(" && !rest[0].gap) {
      const end = rest.findIndex((each) => each.text === ")") + 1;
      const found = PARAMETERS.exec(spelt(rest.slice(0, end)));
      if (!found)
        throw new Mistake(
          name,
          message('the parameters of "{name}" must be names, with commas between them', { name: name.text }),
        );
      macro = { parameters: found[1]?.match(/\w+/g) ?? [], body: rest.slice(end) };
    }
    if (!this.own.has(name.text)) {
      this.defined.set(name.text, macro);
      this.own.add(name.text);
      this.changes++;
    } else if (meaningOf(this.defined.get(name.text)!) !== meaningOf(macro)) {
      throw new Mistake(name, message('the macro "{name}" is already defined as something else', { name: name.text }));
    }
  }

  undefine(name: Lexeme): void {
    this.own.delete(name.text);
    this.changes += +this.defined.delete(name.text);
  }

  grow(by: Pick<Lexeme, "text">[], atLeast: number, cause: Lexeme): void {
    this.growth += Math.max(
      by.reduce((sum, each) => sum + each.text.length, 0),
      atLeast,
    );
    if (this.growth <= this.limits.growth) return;
    throw new Mistake(
      cause,
      message("macros and repeated includes add more than the limit of {limit:,} characters", {
        limit: this.limits.growth,
      }),
    );
  }

  expand(code: Lexeme[], depth = 0): Lexeme[] {
    const [done, ahead]: [Lexeme[], Ahead] = [[], [...code].reverse()];
    for (let each = this.take(ahead); each; each = this.take(ahead)) {
      const macro = each.isFinal ? undefined : this.defined.get(each.text);
      if (!macro || (macro.parameters && !isCall(ahead))) done.push(each);
      else if (each.text === "__LINE__") done.push({ ...each, text: String(each.line + this.lineShift) });
      else {
        const replacement = this.replacement(each, macro, this.argumentsOf(each, macro, ahead), depth);
        this.open.add(each.text);
        ahead.push(each.text);
        for (const made of replacement.reverse()) ahead.push(made);
      }
    }
    return done;
  }

  private take(ahead: Ahead): Lexeme | undefined {
    for (let each = ahead.pop(); each; each = ahead.pop()) {
      if (typeof each !== "string") return this.open.has(each.text) ? { ...each, isFinal: true } : each;
      this.open.delete(each);
    }
  }

  private argumentsOf(name: Lexeme, { parameters }: Macro, ahead: Ahead): Map<string, Lexeme[]> {
    if (!parameters) return new Map();
    this.take(ahead);
    const found: Lexeme[][] = [[]];
    for (let brackets = 0; ; ) {
      const each = this.take(ahead);
      if (!each) throw new Mistake(name, message('the arguments of the macro "{name}" never end', { name: name.text }));
      if (each.text === ")" && !brackets) break;
      brackets += +(each.text === "(") - +(each.text === ")");
      if (each.text === "," && !brackets) found.push([]);
      else found.at(-1)!.push(each);
    }
    const [wanted, given] = [parameters.length, parameters.length || found[1] || found[0]![0] ? found.length : 0];
    if (wanted !== given)
      throw new Mistake(
        name,
        message('the macro "{name}" has {wanted} parameters, and is given {given}', { name: name.text, wanted, given }),
      );
    return new Map(parameters.map((parameter, at) => [parameter, found[at]!]));
  }

  private replacement(name: Lexeme, { body }: Macro, given: Map<string, Lexeme[]>, depth: number): Lexeme[] {
    const { nesting } = this.limits;
    if (depth >= nesting)
      throw new Mistake(name, message("macros are nested deeper than the limit of {limit} levels", { limit: nesting }));
    const [made, expanded] = [[] as Lexeme[], new Map<string, Lexeme[]>()];
    let endOfLast = 0;
    for (const [at, { text, gap }] of body.entries()) {
      if (text === "##") continue;
      const isPasted = body[at - 1]?.text === "##";
      let part = given.get(text) ?? [{ text, gap, file: name.file, line: name.line }];
      if (given.has(text) && !isPasted && body[at + 1]?.text !== "##") {
        part = expanded.get(text) ?? this.expand(part, depth + 1);
        expanded.set(text, part);
      }
      this.grow(part, 1, name);
      if (!isPasted) endOfLast = made.length;
      else if (part[0] && made.length > endOfLast) part = [pasted(made.pop()!, part[0]), ...part.slice(1)];
      for (const each of part) made.push(each);
    }
    return made;
  }
}

function pasted(left: Lexeme, right: Lexeme): Lexeme {
  const text = left.text + right.text;
  if (!isOneLexeme(text))
    throw new Mistake(
      left,
      message('"##" cannot join "{left}" and "{right}" into one word', { left: left.text, right: right.text }),
    );
  return { ...left, text, isFinal: false };
}
