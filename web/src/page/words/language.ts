// The reader's language: the twin of runner/source/language.py. `make words` copies the page's part of the catalogue here.

import { type Arguments, type Wording, worded } from "../../program/message";
import { recallForSite, rememberForSite } from "../memory";
import chinese from "./zh.json";

const NAMES = { en: "EN", zh: "中文" };
const root = document.documentElement;

function chosen(): keyof typeof NAMES {
  const asked = new URLSearchParams(location.search).get("lang") ?? recallForSite("language");
  return (asked ?? (root.lang === "en" ? navigator.language : root.lang)).startsWith("zh") ? "zh" : "en";
}

export const language = chosen();
export const translated = (wording: Wording) => worded(wording, language, language === "zh" ? chinese : {});
/** Makes a message that is shown at once. */
export const tr = (template: string, values: Arguments = {}) => translated({ template, values });

const say = (template: string) => translated({ template, values: {} });

export function speakIt(): void {
  const [button, other] = [document.getElementById("language")!, language === "zh" ? "en" : "zh"] as const;
  root.lang = language;
  document.title = root.getAttribute(`data-title-${language}`)!;
  for (const element of document.querySelectorAll("[data-t]")) element.textContent = say(element.textContent);
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    const label = say(element.dataset.label!);
    element.setAttribute("aria-label", label);
    if (element.matches("button")) element.title = label;
    if (element.matches("input")) element.setAttribute("placeholder", label);
  }
  Object.assign(button, { textContent: NAMES[other], lang: other });
  button.onclick = () => {
    rememberForSite("language", other);
    const address = new URL(location.href);
    address.searchParams.set("lang", other);
    // The reader may have read on since, and that place is remembered. The playground has a lesson there instead.
    if (!address.hash.startsWith("#lesson=")) address.hash = "";
    location.replace(address);
  };
  if (new URLSearchParams(location.search).has("lang")) keepItThroughLinks();
}

/** A language that the address asks for is not remembered, so the site's own links pass it on. */
function keepItThroughLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href]")) {
    if (/^[^:#?]+\.html(#|$)/.test(link.getAttribute("href")!)) link.search = `?lang=${language}`;
  }
}
