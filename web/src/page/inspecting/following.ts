import type { LiveLesson } from "../running/live";

const REFRESH_MS = 100;

/** Refreshes a panel as the lesson runs: a few times a second at most, and never while it is hidden. */
export function followWhileShown(live: LiveLesson, panel: HTMLElement, refresh: () => void): () => void {
  let isDue = false;
  const now = () => panel.hidden || refresh();
  const soon = () => {
    if (panel.hidden || isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      now();
    }, REFRESH_MS);
  };
  addEventListener("tabchange", now);
  live.onChange(soon);
  return soon;
}
