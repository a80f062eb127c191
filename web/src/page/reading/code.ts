// Code wraps rather than being cut off. What runs over hangs further in than its line, so it never looks like a new one.

import { make } from "../dom";

/** styles/article.css indents it. */
export function codeLine(indent: number, ...children: (Node | string)[]): HTMLElement {
  const line = make("span", { className: "code-line" }, ...children);
  line.style.setProperty("--indent", `${indent}`);
  return line;
}

export function wrapCode(): void {
  for (const code of document.querySelectorAll(".prose pre > code, .prose pre")) {
    if (code.childElementCount) continue;
    const lines = code.textContent.split(/^/m);
    code.replaceChildren(...lines.map((line) => codeLine(line.search(/[^ ]/), line)));
  }
}
