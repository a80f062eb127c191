// Which words fit at a place in a text, and what the one that is there means: the twin of runner/jobs/assistance/words.py.

import { every, first, patterns, type Slot, vocabulary, type Word } from "./vocabulary";

const { slots } = vocabulary;
const isBracket = (opener = "") => ["[", "{", "("].includes(opener);

/** A key or a bracket that is still open. */
class Level {
  /** Its keys so far, each with its value's first word. */
  readonly given = new Map<string, string>();

  constructor(
    readonly indent: number,
    readonly opener: string,
    readonly slot: Slot,
  ) {}

  get keys() {
    const chosen = this.slot.forms.filter(({ tag }) => tag && this.given.get(tag[0]) === tag[1]);
    return (chosen.length ? chosen : this.slot.forms).flatMap((form) => form.keys);
  }

  slotUnder(name: string): Slot {
    const found = this.keys.filter((key) => key.word.name === name).map((key) => slots[key.slot]!);
    // Until a variant is chosen, its tag may have the value of any.
    if (found[0]) return { ...found[0], values: found.flatMap((slot) => slot.values) };
    return slots[this.slot.named ?? -1] ?? { forms: [], named: null, values: [], is_live: this.slot.is_live };
  }
}

const NOTHING = { isGlsl: false, keys: [] as Word[], values: [] as Word[], isLive: false };
type Context = typeof NOTHING;

/** It reads lines and brackets, since text that is being typed is seldom valid YAML. */
export function contextAt(before: string, language: string): Context {
  if (language !== "yaml") return { ...NOTHING, isGlsl: true };
  const [levels, lines] = [[new Level(-1, "", slots[0]!)], before.split("\n")];
  const top = () => levels[levels.length - 1]!;
  let [isInText, start] = [false, ""];
  for (const [number, line] of lines.entries()) {
    const isLast = number === lines.length - 1;
    start = first(patterns.line_start, line);
    if (!isLast && /^\s*(#|$)/.test(line)) continue;
    if (isInText && line.search(/\S|$/) > top().indent) continue;
    while (top().indent >= start.length) levels.pop();
    if (start.includes("-")) top().given.clear();
    if (read(line, start.length, levels) && isLast) return NOTHING;
    isInText = !isLast && !!line.match(patterns.opens_text);
  }
  const { opener, slot, keys, given } = top();
  if (isInText) return { ...NOTHING, isGlsl: ["vertex", "fragment", "common"].includes(opener), isLive: slot.is_live };
  const takesKey = opener === "{" || (lines[lines.length - 1] === start && !isBracket(opener));
  const left = takesKey ? keys.map((key) => key.word).filter(({ name }) => !given.has(name)) : [];
  if (takesKey && (opener === "{" || !start.includes("-"))) return { ...NOTHING, keys: left };
  return { isGlsl: false, keys: left, values: slot.values, isLive: slot.is_live };
}

/** Opens and closes the line's levels, and says whether it ends in a comment. */
function read(line: string, indent: number, levels: Level[]): boolean {
  for (const [, comment, key, value, mark] of every(patterns.yaml_token, line)) {
    const [top, bracket] = [levels[levels.length - 1]!, levels.map((each) => isBracket(each.opener)).lastIndexOf(true)];
    if (comment) return true;
    if (key) {
      levels.push(new Level(bracket > 0 ? top.indent : indent, key, top.slotUnder(key)));
      top.given.set(key, value!);
    } else if (isBracket(mark)) levels.push(new Level(top.indent, mark!, top.slot));
    else if (mark && bracket > 0) levels.length = bracket + Number(mark === ",");
  }
  return false;
}

const known = ({ isGlsl, values, isLive }: Context) =>
  isGlsl ? vocabulary.glsl : [...values, ...(isLive ? vocabulary.formulas : [])];

/** A dash is part of a key or of a listed value, but in a formula or a shader it subtracts. */
function wordBefore(text: string, position: number, language: string): [string, Context] {
  const near = text.slice(Math.max(position - 80, 0), position);
  const [dashed, plain] = [first(`\\b${patterns.dashed_name}$`, near), first(`\\b${patterns.name}$`, near)];
  const context = contextAt(text.slice(0, position - dashed.length), language);
  const fits = dashed === plain || [...context.keys, ...context.values].some(({ name }) => name.startsWith(dashed));
  return fits ? [dashed, context] : [plain, { ...context, keys: [], values: [] }];
}

/** The names under `state` and `derived`, which are known here even while the lesson does not compile. */
const declared = (text: string) =>
  every(patterns.variables, text).flatMap((table) => every(`(${patterns.name}):`, table[2]!).map((found) => found[1]!));

/** Unless they are asked for, they come only after a letter, and never for a word that is whole. */
export function offers(text: string, position: number, language: string, variables: string[], isAsked: boolean) {
  const [start, context] = wordBefore(text, position, language);
  const [before, after] = [text.slice(0, position - start.length), text.slice(position)];
  const isInComment = context.isGlsl && /\/\/[^\n]*$|\/\*((?!\*\/).)*$/s.test(before);
  if (isInComment || !(start || isAsked)) return [];
  const names: string[] = [];
  if (context.isGlsl) names.push(...new Set(every(`\\b${patterns.name}`, `${before} ${after}`).map(([name]) => name)));
  else if (context.isLive) names.push(...declared(text));
  if (context.isGlsl || context.isLive) names.push(...variables);
  names.sort();
  if (context.isLive && start) names.push(...Object.keys(vocabulary.colours));
  const colon = /^[\w-]*:/.test(after) ? "" : ": ";
  const found = new Map<string, { word: Word; from: number; whole: string }>();
  for (const word of [...context.keys, ...known(context), ...names.map((name) => ({ name }))]) {
    if (!word.name.startsWith(start) || found.has(word.name)) continue;
    found.set(word.name, { word, from: before.length, whole: word.name + (context.keys.includes(word) ? colon : "") });
  }
  return found.has(start) && !isAsked ? [] : [...found.values()];
}

/** The help on the name that has this position in it, or at its end. */
export function meaningAt(text: string, position: number, language: string) {
  for (const pattern of [/^[\w-]*/, /^\w*/]) {
    const to = position + first(pattern, text.slice(position, position + 80)).length;
    const [name, context] = wordBefore(text, to, language);
    const words = context.keys.length && text[to] === ":" ? context.keys : known(context);
    const word = words.find((each) => each.name === name && each.help);
    if (word && to - name.length <= position) return { word, from: to - name.length, to };
  }
  return null;
}
