// The twin of runner/compile/preprocessor/directives.py. It includes only what the page carries.

import { message } from "../program/message";
import { conditionOf } from "./conditions";
import { asciiTwin } from "./fixes";
import { isName, type Lexeme, linesOf, Mistake, type Spot, spelt } from "./lexer";
import { Macros } from "./macros";
import type { OwnRecipe, Rules } from "./recipes";

export interface Text {
  path?: string | undefined;
  text: string;
}

interface Branch {
  opening: Lexeme;
  isOn: boolean;
  isDecided: boolean;
  hasElse?: boolean;
}

const BRANCHING = ["if", "ifdef", "ifndef", "elif", "else", "endif"];
const INCLUDE = /^(?:"([^"]+)"|<([^>]+)>)\s*;?$/;

function joined(folder: string, name: string): string {
  const steps: string[] = [];
  for (const step of (folder + name).split(/[\\/]/).filter((step, at) => step !== "." && (step || !at))) {
    if (step === ".." && steps.length && steps.at(-1) !== "..") steps.pop();
    else steps.push(step);
  }
  return steps.join("/");
}

/** A browser reports any other character badly, so it is reported here. */
function refuseAllButAscii(line: Lexeme[]): void {
  const stray = line.find((each) => /[^!-~]/.test(each.text));
  if (!stray) return;
  const twin = asciiTwin(stray.text);
  const code = stray.text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  let cure = message('outside comments GLSL is ASCII; a comment starts with "//"');
  if (twin === " ") cure = message("type an ordinary space");
  else if (/^[!-~]+$/.test(twin)) cure = message('type the ASCII "{twin}"', { twin });
  throw new Mistake(stray, message('GLSL has no "{character}" (U+{code})', { character: stray.text, code }), cure);
}

function nameAfter(directive: Lexeme, [name]: Lexeme[]): Lexeme {
  if (!name || !isName(name.text))
    throw new Mistake(directive, message('"#{directive}" needs the name of a macro', { directive: directive.text }));
  return name;
}

export class Preprocessor {
  readonly code: Lexeme[] = [];
  /** Each `#extension` and `#pragma`, which the browser gets before any code. */
  readonly passedOn: Lexeme[][] = [];
  private readonly macros: Macros;
  private readonly library: Text[];
  private unexpanded: Lexeme[] = [];
  private readonly seen = new Set<Text>();
  private readonly once = new Set<Text>();
  private readonly open: [Text, string][] = [];

  constructor(
    private readonly recipe: Pick<OwnRecipe, "version" | "macros">,
    private readonly files: Text[],
    private readonly rules: Pick<Rules, "library" | "growth" | "nesting">,
  ) {
    this.macros = new Macros(recipe.macros, rules);
    this.library = Object.entries(rules.library).map(([path, text]) => ({ path, text }));
  }

  /** A file that has no editor is put down to where it is included. */
  read(own: Text, includedAt?: Spot): void {
    const [file, outerShift] = [this.files.indexOf(own), this.macros.lineShift];
    const branches: Branch[] = [];
    const spot = file < 0 && includedAt ? { file: includedAt.file, line: includedAt.line } : {};
    this.macros.lineShift = 0;
    this.seen.add(own);
    for (const written of linesOf(own.text, file)) {
      const line = written.map((each) => ({ ...each, ...spot }));
      const [first, directive, ...rest] = line;
      if (first!.text === "#" && directive && BRANCHING.includes(directive.text))
        this.branch(directive, rest, branches);
      else if (branches.at(-1)?.isOn === false) continue;
      else if (first!.text !== "#") {
        refuseAllButAscii(line);
        for (const each of line) this.unexpanded.push(each);
      } else if (directive) {
        this.expand();
        if (directive.text === "include") this.include(directive, spelt(rest), own);
        else this.obey(line, own);
      }
    }
    const opening = branches.at(-1)?.opening;
    if (opening)
      throw new Mistake(
        opening,
        message('this "#{directive}" never ends', { directive: opening.text }),
        message('add "#endif" in the same file'),
      );
    this.expand();
    this.macros.lineShift = outerShift;
  }

  private expand(): void {
    for (const each of this.macros.expand(this.unexpanded)) this.code.push(each);
    this.unexpanded = [];
  }

  private branch(directive: Lexeme, rest: Lexeme[], branches: Branch[]): void {
    const outer = branches.at(-1);
    if (directive.text.startsWith("if")) {
      branches.push({ opening: directive, isOn: false, isDecided: outer?.isOn === false });
    } else if (!outer || (outer.hasElse && directive.text !== "endif")) {
      throw new Mistake(
        directive,
        message('this "#{directive}" has no "#if" to belong to', { directive: directive.text }),
      );
    }
    const branch = directive.text === "endif" ? void branches.pop() : branches.at(-1);
    if (!branch) return;
    branch.hasElse = directive.text === "else";
    branch.isOn = !branch.isDecided && (branch.hasElse || this.holds(directive, rest));
    branch.isDecided ||= branch.isOn;
  }

  private holds(directive: Lexeme, rest: Lexeme[]): boolean {
    refuseAllButAscii(rest);
    if (!directive.text.endsWith("def")) return conditionOf(directive, rest, this.macros) !== 0;
    return this.macros.defined.has(nameAfter(directive, rest).text) === (directive.text === "ifdef");
  }

  private obey(line: Lexeme[], own: Text): void {
    const [{ macros }, directive, rest] = [this, line[1]!, line.slice(2)];
    if (directive.text === "error")
      throw new Mistake(directive, message('the shader stops at "{text}"', { text: spelt(line) }));
    refuseAllButAscii(line);
    if (directive.text === "define") macros.define(nameAfter(directive, rest), rest.slice(1));
    else if (directive.text === "undef") macros.undefine(nameAfter(directive, rest));
    else if (directive.text === "pragma" && spelt(rest) === "once") this.once.add(own);
    else if (directive.text === "pragma" || directive.text === "extension") this.passedOn.push(line);
    else if (directive.text === "line") {
      macros.lineShift = conditionOf(directive, macros.expand(rest).slice(0, 1), macros) - directive.line - 1;
    } else if (directive.text !== "version")
      throw new Mistake(directive, message('GLSL has no directive "#{directive}"', { directive: directive.text }));
    else if (rest.map((each) => each.text).join(" ") !== this.recipe.version) {
      throw new Mistake(
        directive,
        message('on this page the shader must stay "#version {version}"', { version: this.recipe.version }),
      );
    }
  }

  private include(directive: Lexeme, written: string, includer: Text): void {
    const found = INCLUDE.exec(written);
    if (!found) throw new Mistake(directive, message('"#include" needs the name of a file, in quotes'));
    const [name, macros, rules] = [found[1] ?? found[2]!, this.macros, this.rules];
    const paths = [includer.path?.replace(/[^/]*$/, "") ?? "", "", "/"].map((folder) => joined(folder, name));
    const [file] = paths.flatMap((path) => [...this.files, ...this.library].filter((each) => each.path === path));
    if (!file) throw new Mistake(directive, message('this page has no file "{name}"', { name }));
    if (this.once.has(file)) return;
    // A file may be entered again from within itself, if a macro has changed since, as a guard's does.
    const [before, start, isRepeat] = [`${macros.changes} ${this.once.size}`, this.code.length, this.seen.has(file)];
    if (this.open.some(([each, entered]) => each === file && entered === before)) {
      throw new Mistake(
        directive,
        message('"{name}" includes itself, in a cycle', { name }),
        message('start it with "#pragma once"'),
      );
    }
    if (this.open.length >= rules.nesting) {
      throw new Mistake(
        directive,
        message("includes are nested deeper than the limit of {limit} levels", { limit: rules.nesting }),
      );
    }
    this.open.push([file, before]);
    this.read(file, directive);
    this.open.pop();
    if (isRepeat) macros.grow(this.code.slice(start), file.text.split("\n").length, directive);
  }
}
