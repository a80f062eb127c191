// Light or dark. The page's head has chosen one already: the reader's, or else the system's.

import { byId } from "../dom";
import { recallForSite, rememberForSite } from "../memory";

export function offerThemes(): void {
  const [{ dataset }, system] = [document.documentElement, matchMedia("(prefers-color-scheme: dark)")];
  const systems = () => (system.matches ? "dark" : "light");
  system.onchange = () => {
    dataset.theme = recallForSite("theme") ?? systems();
  };
  byId("theme").onclick = () => {
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    // A reader who comes back to the system's theme follows the system again.
    rememberForSite("theme", dataset.theme === systems() ? null : dataset.theme);
  };
}
