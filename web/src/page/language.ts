// The reader's language: the twin of runner/source/language.py. `make words` copies the page's part of the catalogue here.

import { recallForSite, rememberForSite } from "./memory";
import chinese from "./zh.json";

export type Translate = (text: string) => string;
const NAMES = { en: "English", zh: "简体中文" };
const root = document.documentElement;

/** A text has `{}` where its values go, and its translation has `{0}`, `{1}` and so on. */
export function catalogue(pairs: string[][]): Translate {
  const entries = new Map(pairs as [string, string][]);
  const patterns = [...entries]
    .filter(([text]) => text.includes("{}"))
    .sort(([a], [b]) => b.length - a.length)
    .map(([text, translation]) => {
      const pieces = text.split("{}").map((piece) => piece.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
      return [new RegExp(`^${pieces.join("(.*?)")}$`), translation] as const;
    });
  const translate: Translate = (text) => {
    if (entries.has(text)) return entries.get(text)!;
    for (const [pattern, translation] of patterns) {
      const found = pattern.exec(text);
      if (found) return translation.replace(/\{(\d+)}/g, (_, number) => translate(found[1 + Number(number)]!));
    }
    const joint = ["\n", "; ", ": "].find((each) => text.includes(each));
    return joint ? text.split(joint).map(translate).join(joint) : text;
  };
  return translate;
}

function chosen(): keyof typeof NAMES {
  const asked = new URLSearchParams(location.search).get("lang") ?? recallForSite("language");
  return (asked ?? (root.lang === "en" ? navigator.language : root.lang)).startsWith("zh") ? "zh" : "en";
}

export const language = chosen();
export const tr: Translate = catalogue(language === "zh" ? Object.entries(chinese) : []);

export function speakIt(): void {
  const [button, other] = [document.getElementById("language")!, language === "zh" ? "en" : "zh"] as const;
  root.lang = language;
  document.title = root.getAttribute(`data-title-${language}`)!;
  for (const element of document.querySelectorAll("[data-t]")) element.textContent = tr(element.textContent);
  button.textContent = NAMES[other];
  button.onclick = () => {
    rememberForSite("language", other);
    location.search = `?lang=${other}`;
  };
}
