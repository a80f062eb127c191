// The browser's errors, on the author's lines and with the advice of runner/compile/glsl/faults/advice.py.

import { lines, message, type Wording } from "../program/message";
import { RENAMED } from "../program/types";
import { wordFix } from "./fixes";
import { type Complaint, withoutComments } from "./lexer";
import type { Rules } from "./recipes";
import type { Row } from "./stage";

/** `written` is the line that it is about, if that is known. */
export function advised(error: string, rules: Rules, written = ""): Wording {
  const text = error.replaceAll(RENAMED, "");
  return lines(text, adviceOn(text, rules, written));
}

/** The unknown name that an error is about, and the built-in one that it is in another case. */
function miscased(text: string, rules: Rules) {
  const name = new RegExp(rules.unknown_name, "i").exec(text)?.slice(1).find(Boolean);
  return { name, meant: rules.built_ins.find((each) => each !== name && each.toLowerCase() === name?.toLowerCase()) };
}

function adviceOn(text: string, rules: Rules, written: string): Wording | undefined {
  const { meant } = miscased(text, rules);
  if (meant) return message('did you mean "{meant}"?', { meant });
  const advice = rules.advice.find(([pattern]) => new RegExp(pattern, "i").test(text))?.[1];
  if (advice?.en !== rules.int_for_float.en) return advice;
  const code = written.replace(new RegExp(rules.rightly_whole, "g"), "x");
  const number = rules.whole_numbers.map((pattern) => new RegExp(pattern).exec(code)?.[1]).find(Boolean);
  return number
    ? message("GLSL ES never turns an int into a float: write {number}.0 for {number}", { number })
    : advice;
}

/** The error is on the last of `rows`. In our own code, it follows from the author's before it. */
export function faultAt(rows: Row[], error: string, texts: string[], rules: Rules): Complaint[] {
  const [previous, row] = [undefined, undefined, ...rows.filter(({ file }) => file >= 0)].slice(-2);
  if (!row) return [];
  if (previous && /syntax error/i.test(error) && new RegExp(rules.unfinished).test(`${previous.text}\n${row.text}`)) {
    return [{ ...previous, text: lines(error, message('add a ";" at the end of this line')) }];
  }
  const written = withoutComments(texts[row.file]!).split("\n")[row.line - 1] ?? "";
  const { name, meant } = miscased(error, rules);
  return [{ ...row, text: advised(error, rules, written), fix: meant ? wordFix(written, name!, meant) : undefined }];
}
