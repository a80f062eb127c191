// The reader's language: the twin of runner/source/language.py. `make words` copies the page's part of the catalogue here.

import { type Arguments, type Wording, worded } from "../../program/message";
import { recallForSite, rememberForSite } from "../memory";
import chinese from "./zh.json";

const NAMES = { en: "English", zh: "简体中文" };
const root = document.documentElement;

function chosen(): keyof typeof NAMES {
  const asked = new URLSearchParams(location.search).get("lang") ?? recallForSite("language");
  return (asked ?? (root.lang === "en" ? navigator.language : root.lang)).startsWith("zh") ? "zh" : "en";
}

export const language = chosen();
export const translated = (wording: Wording) => worded(wording, language, language === "zh" ? chinese : {});
/** Makes a message that is shown at once. */
export const tr = (template: string, values: Arguments = {}) => translated({ template, values });

export function speakIt(): void {
  const [button, other] = [document.getElementById("language")!, language === "zh" ? "en" : "zh"] as const;
  root.lang = language;
  document.title = root.getAttribute(`data-title-${language}`)!;
  for (const element of document.querySelectorAll("[data-t]"))
    element.textContent = translated({ template: element.textContent, values: {} });
  button.textContent = NAMES[other];
  button.onclick = () => {
    rememberForSite("language", other);
    location.search = `?lang=${other}`;
  };
}
