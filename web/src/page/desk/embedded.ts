// A lesson in another page's frame.

import type { Wire } from "../../program/types";
import { byId } from "../dom";
import { language, tr } from "../words/language";

const ARROWS: Record<string, string> = { ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down" };

/** `lessonKeys` are those that the lesson uses. */
export function behaveInFrame(lessonKeys: string[]): void {
  byId<HTMLAnchorElement>("full-page").href = `?lang=${language}`;
  if (location.protocol === "about:") byId("full-page").remove(); // A notebook's frame has no address to open.
  if (parent === window) return;
  // A frame with the focus gets every key, and a slide deck round it none. So a click takes the focus only if it must.
  addEventListener("pointerup", ({ target }) => {
    const needsFocus = lessonKeys.length || (target as Element).closest("select, [type=color]");
    if (!needsFocus) setTimeout(() => parent.focus());
  });
  addEventListener("keydown", (event) => {
    const isArrow = event.key in ARROWS && !lessonKeys.includes(ARROWS[event.key]!);
    const isFree = isArrow && !event.defaultPrevented && !(event.target as Element).matches("input, select");
    if (!isFree && !event.key.startsWith("Page")) return;
    parent.focus();
    // Only a deck of the same origin can be handed this very key. Any other gets the next.
    frameElement?.ownerDocument.body.dispatchEvent(new KeyboardEvent("keydown", event));
  });
}

function numbersIn(text: string): number[] {
  if (text === "true" || text === "false") return [+(text === "true")];
  const colour = /^#?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(text);
  if (colour && (text[0] === "#" || Number.isNaN(+text)))
    return colour.slice(1).map((pair) => Number.parseInt(pair, 16) / 255);
  return text
    .replace(/^\[|]$/g, "")
    .split(",")
    .map((each) => (each.trim() ? Number(each) : Number.NaN));
}

/** Makes each `set=NAME=VALUE` of the address a variable's first value. Gives what is wrong with any of them. */
export function takeFirstValues({ program, nodes }: Wire): string[] {
  return new URLSearchParams(location.search).getAll("set").flatMap((setting) => {
    const [name = "", text = ""] = setting.split("=");
    const start = program.initial.find(({ variable }) => nodes[variable]!.key === name);
    if (!start) return tr('The address sets "{name}", but the lesson has no such variable.', { name });
    const [{ type, width, copies }, given] = [nodes[start.variable]!, numbersIn(text)];
    const row = width === 4 && given.length === 3 ? [...given, 1] : given;
    if (row.length !== width || !row.every(Number.isFinite))
      return tr('The address gives "{name}" a value that is no {type}.', { name, type });
    start.value = nodes.push({ type, width, copies, numbers: Array.from({ length: copies }, () => row).flat() }) - 1;
    return [];
  });
}
