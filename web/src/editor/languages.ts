// How GLSL and a lesson are coloured, commented and indented. A shader that is written in a lesson is GLSL too.

import { yamlLanguage } from "@codemirror/lang-yaml";
import { HighlightStyle, indentService, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { parseMixed } from "@lezer/common";
import { tags } from "@lezer/highlight";
import type { SourceFile } from "../page/content";

const TOKENS: [RegExp, string | null][] = [
  [/^\/\/.*/, "comment"],
  [/^#\s*\w+/, "keyword"],
  [/^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|[iu]?sampler\w+)\b/, "typeName"],
  [
    /^(attribute|uniform|varying|const|in|out|inout|flat|layout|precision|(low|medium|high)p|struct|gl_\w+)\b/,
    "keyword",
  ],
  [/^(if|else|for|while|do|switch|case|default|break|continue|return|discard|true|false)\b/, "keyword"],
  [/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\w*/i, "number"],
  [/^\w+/, null],
];

const glsl = StreamLanguage.define({
  startState: () => ({ isInComment: false }),
  token(stream, state) {
    if (state.isInComment || stream.match("/*")) {
      state.isInComment = !stream.match(/^.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return "comment";
    }
    const found = TOKENS.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  },
  languageData: { commentTokens: { line: "//" }, closeBrackets: { brackets: ["(", "[", "{"] } },
});

const lesson = yamlLanguage.configure({
  wrap: parseMixed(({ name, node }, input) => {
    const key = name === "BlockLiteralContent" && node.parent?.parent?.getChild("Key");
    return key && /^(vertex|fragment|common)$/.test(input.read(key.from, key.to)) ? { parser: glsl.parser } : null;
  }),
});

/** Half-typed text has no sound tree, so a new line goes by the one above it, as it does in the window. */
const indentation = indentService.of((context, at) => {
  const before = context.lineAt(at, -1).text;
  const depth = /^\s*(- )?/.exec(before)![0].length;
  const isClosing = /^\s*[}\]]/.test(context.textAfterPos(at));
  return depth + (/[:{[|]\s*$/.test(before) && !isClosing ? context.unit : 0);
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.definition(tags.propertyName)], color: "var(--accent)" },
  { tag: [tags.typeName, tags.string], color: "var(--good)" },
  { tag: tags.number, color: "var(--warn)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

export function languageOf(name: SourceFile["language"]): Extension {
  return [name === "yaml" ? lesson : glsl, indentation, syntaxHighlighting(colours)];
}
