// Keeps the reader's place in the article, and notes when they reach its end.

import { record } from "../course/progress";
import { keepPlace, lastPlace } from "../desk/place";
import { byId } from "../dom";

const SETTLE_MS = 200;

export function followReading(): void {
  const [panel, article] = [byId("lesson"), byId("lesson").firstElementChild!];
  let reading = location.hash ? undefined : lastPlace().reading;
  let [hasMoved, width, restoredTo, due] = [false, 0, -1, 0];

  /** The top, each heading that is shown, and the end. */
  function marks(): number[] {
    const origin = panel.getBoundingClientRect().top - panel.scrollTop;
    const headings = [...article.querySelectorAll<HTMLElement>("h2, h3")].filter(
      (each) => each.offsetParent && !each.closest("details"),
    );
    return [0, ...headings.map((each) => each.getBoundingClientRect().top - origin), panel.scrollHeight];
  }

  function note(): void {
    if (panel.hidden) return;
    const tops = marks();
    const at = Math.max(
      tops.findLastIndex((top) => top <= panel.scrollTop),
      0,
    );
    reading = at + (panel.scrollTop - tops[at]!) / (tops[at + 1]! - tops[at]!);
    clearTimeout(due);
    due = setTimeout(keep, SETTLE_MS);
  }

  const keep = () => reading !== undefined && keepPlace({ reading });

  function restore(): void {
    if (panel.hidden || reading === undefined) return;
    const [tops, at] = [marks(), Math.floor(reading)];
    panel.scrollTop = (tops[at] ?? 0) + (reading - at) * ((tops[at + 1] ?? 0) - (tops[at] ?? 0));
    restoredTo = panel.scrollTop;
  }

  panel.addEventListener("scroll", () => panel.scrollTop !== restoredTo && note());
  for (const event of ["pointerdown", "wheel", "keydown"]) {
    panel.addEventListener(
      event,
      () => {
        hasMoved = true;
      },
      { passive: true },
    );
  }
  addEventListener("pagehide", keep);
  // Pictures and formulas come late and move the text. Once the reader acts, only a new width or a tab's return counts.
  new ResizeObserver(() => {
    if (!hasMoved || article.clientWidth !== width) restore();
    width = article.clientWidth;
  }).observe(article);

  const footer = article.querySelector("footer");
  if (footer)
    new IntersectionObserver((seen) => seen.at(-1)!.isIntersecting && record({ isRead: true })).observe(footer);
}
