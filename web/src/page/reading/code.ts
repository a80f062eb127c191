// Code wraps rather than being cut off. What runs over hangs further in than its line, so it never looks like a new one.

import { make } from "../dom";

/** styles/article.css indents it. */
export function codeLine(indent: number, ...children: (Node | string)[]): HTMLElement {
  const line = make("span", { className: "code-line" }, ...children);
  line.style.setProperty("--indent", `${indent}`);
  return line;
}

/** A coloured piece that runs over several lines is cut into one for each. */
function linesOf(code: Element): Node[][] {
  const lines: Node[][] = [[]];
  for (const piece of code.childNodes) {
    for (const text of piece.textContent!.split(/^/m)) {
      lines.at(-1)!.push(Object.assign(piece.cloneNode(), { textContent: text }));
      if (text.endsWith("\n")) lines.push([]);
    }
  }
  return lines.filter((line) => line.length);
}

export function wrapCode(): void {
  for (const block of document.querySelectorAll(".prose pre:not(.diff)")) {
    const code = block.querySelector(":scope > code") ?? block;
    const indentOf = (line: Node[]) =>
      line
        .map((piece) => piece.textContent)
        .join("")
        .search(/[^ ]|$/);
    code.replaceChildren(...linesOf(code).map((line) => codeLine(indentOf(line), ...line)));
  }
}
