// A lesson's own translations: the twin of runner/assets/texts/wording.py.

import type { Template } from "../../program/types";

/** It takes a text or a template as the lesson writes it, and gives it in the reader's language. */
export interface OwnWords {
  (text: string): string;
  template(original: Template): Template;
  /** Takes in the translations of a lesson that has been edited. */
  learn(pairs: [string, string][]): void;
}

const FIELD_OR_BRACE = /(\{\{|}}|\{[^{}]*})/;

export function ownWords(pairs: [string, string][]): OwnWords {
  const entries = new Map(pairs);
  function template(original: Template): Template {
    const written = original.map((each) => (typeof each === "string" ? each.replace(/[{}]/g, "$&$&") : each.written));
    const fieldOr = (text: string) => original.find((each) => typeof each !== "string" && each.written === text);
    const pieces = entries.get(written.join(""))?.split(FIELD_OR_BRACE);
    return pieces?.map((each) => fieldOr(each) ?? each.replace(/^([{}])\1$/, "$1")) ?? original;
  }
  function learn(more: [string, string][]): void {
    for (const [text, translation] of more) entries.set(text, translation);
  }
  return Object.assign((text: string) => entries.get(text) ?? text, { template, learn });
}
