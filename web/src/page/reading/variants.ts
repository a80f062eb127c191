// An article's figures, tries and live sentences, as runner/jobs/export/variants.py packs them.

import { wordingOf } from "../../program/fault";
import type { Action, Control, Step, Wire } from "../../program/types";
import { pieces, unpack } from "../../program/unpack";
import type { Inputs } from "../content";
import { byId, say } from "../dom";
import type { LiveLesson, Playable } from "../running/live";
import { language, translated } from "../words/language";
import { ownWords } from "../words/own-words";
import { inArticle } from "./article";
import { addFigure } from "./figures";
import { addRoles } from "./roles";
import { addTries } from "./tries";

/** A wire is named by its number. That of the lesson itself is 0, and is not packed again. */
interface Packed {
  /** What goes with each wire. Only a diagram has words of its own. */
  lessons: ((Inputs & { words: Record<string, [string, string][]> | null }) | null)[];
  articles: Record<string, Article | undefined>;
}

interface Article {
  variants: Record<string, { wire: number; start: Action; steps: Step[]; view: string; controls: Control[] }>;
  roles: Record<number, Control | undefined>[];
}

/** They are unpacked once their pieces have come, which is after the first frame. */
export function addVariants(live: LiveLesson, names: string[]): void {
  const whenAllHaveCome = () => {
    if (!names.every((name) => pieces[name])) return;
    removeEventListener("arrival", whenAllHaveCome);
    unpack<Packed>(pieces[names[0]!]!)
      .then(({ content, wires }) => bringToLife(live, content, [live.lesson.wire, ...wires]))
      .catch((error) => say(byId("fault"), translated(wordingOf(error))));
  };
  if (names.length) addEventListener("arrival", whenAllHaveCome);
}

function bringToLife(live: LiveLesson, { lessons, articles }: Packed, wires: Wire[]): void {
  const { variants, roles } = articles[language] ?? { variants: {}, roles: [] };
  const controlOf = (element: HTMLElement, wire: Wire) => roles[+element.dataset.role!]![wires.indexOf(wire)];
  const [spans, tries] = [inArticle("[data-role]"), new Map<HTMLElement, Playable>()];
  const spansIn = (figure: Element | null) => spans.filter((span) => span.closest(".variant") === figure);
  for (const element of inArticle("[data-directive]")) {
    const { wire, controls, ...start } = variants[element.dataset.directive!]!;
    const playable = { ...(lessons[wire] ?? live.lesson), ...start, wire: wires[wire]! };
    if (element.matches(".try")) tries.set(element, playable);
    else {
      const words = lessons[wire]?.words?.[language];
      const figure = addFigure(element, playable, words ? ownWords(words) : live.words, controls);
      addRoles(figure, spansIn(element), controlOf);
      figure.start();
    }
  }
  addTries(live, tries);
  addRoles(live, spansIn(null), controlOf);
  live.act(() => {});
}
