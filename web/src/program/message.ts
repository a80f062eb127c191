// A message is a template with arguments: the twin of runner/source/messages.py.

/** Python does not know the reader's language, so it sends its words in each. */
export type InEveryLanguage = { en: string; zh: string };
/** A plain string is somebody's own, such as a name or a driver's words, and is never translated. */
export type Wording = string | Message | InEveryLanguage;
export type Arguments = Record<string, Wording | number>;

export interface Message {
  template: string;
  values: Arguments;
}

/** The template must be a literal, in the syntax of Python's `str.format`, for `make words` to find it. */
export const message = (template: string, values: Arguments = {}): Message => ({ template, values });

/** Joins the parts that are not empty, each on a line of its own. */
export function lines(...parts: (Wording | undefined)[]): Message {
  const kept = parts.flatMap((part, at) => (part ? [[`line${at}`, part] as const] : []));
  return { template: kept.map(([name]) => `{${name}}`).join("\n"), values: Object.fromEntries(kept) };
}

export function worded(
  wording: Wording,
  language: keyof InEveryLanguage = "en",
  catalogue: Record<string, string> = {},
): string {
  if (typeof wording === "string") return wording;
  if (!("template" in wording)) return wording[language];
  const template = catalogue[wording.template] ?? wording.template;
  return template.replace(/\{(\w+)(?::([^{}]*))?}/g, (field, name: string, format = "") => {
    const value = wording.values[name] ?? field;
    if (typeof value !== "number") return worded(value, language, catalogue);
    if (format.endsWith("f")) return value.toFixed(Number(format.slice(1, -1)));
    return format === "," ? value.toLocaleString("en") : String(format === "g" ? +value.toPrecision(6) : value);
  });
}
