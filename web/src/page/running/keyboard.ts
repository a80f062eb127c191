// The lesson's keys. Each is also a button, since a phone has no keyboard.

import { byId, make } from "../dom";
import { tr, translated } from "../words/language";
import type { LiveLesson } from "./live";

const [FIRST_REPEAT_MS, REPEAT_MS] = [350, 50];
const KEY_NAMES: Record<string, string> = {
  ...{ Left: "←", Right: "→", Up: "↑", Down: "↓" },
  ...{ Space: tr("Space"), Enter: tr("Enter"), Backspace: tr("Backspace"), Escape: "Esc" },
};

/** A key is named by what it types. Under Shift, or in an alphabet that is not Latin, it is named by its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key.replace(/^Arrow/, "").replace(/^ $/, "Space");
}

/** A widget with the focus keeps the keys that work it. */
function belongsTo(target: EventTarget | null, name: string): boolean {
  const is = (selector: string) => target instanceof Element && target.matches(selector);
  if (is("textarea, select, [contenteditable], dialog *, input:is([type=text], [type=number])")) return true;
  const isArrow = ["Left", "Right", "Up", "Down"].includes(name);
  return isArrow
    ? is("[type=range], [type=radio], [role=tab], [role=separator]")
    : ["Space", "Enter"].includes(name) && is("a, button, input, summary");
}

/** A figure hears only the keys that are pressed `within` it, and then the main picture does not. */
export function listenToKeys(live: LiveLesson, holder = byId("keys"), within: GlobalEventHandlers = window): void {
  const down = new Map<string, string>();
  const hold = (by: string, name: string) => {
    const isRepeat = down.has(by);
    down.set(by, name);
    live.send((player) => (isRepeat ? player.key(name) : player.hold(name)));
  };
  const letGo = (by: string) => {
    const name = down.get(by);
    if (name && down.delete(by)) live.send((player) => player.letGo(name));
  };

  within.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const isCommand = event.ctrlKey || event.altKey || event.metaKey;
    if (isCommand || !live.program.keys.includes(name) || belongsTo(event.target, name)) return;
    event.preventDefault();
    event.stopPropagation();
    hold(event.code, name);
  });
  addEventListener("keyup", (event) => letGo(event.code));
  addEventListener("blur", () => [...down.keys()].forEach(letGo));

  /** Of a slider's two keys, the first moves it down. */
  const signOf = (name: string) => {
    const sliders = live.program.controls.filter((control) => control.kind === "slider");
    return sliders.flatMap(({ keys }) => ["−", "+"][keys.findIndex(([key]) => key === name)] ?? []).join("");
  };
  const button = (name: string, label: string) => {
    const [face, sign] = [KEY_NAMES[name] ?? name, signOf(name)];
    const element = make("button", { type: "button", className: "key", title: `${label} ${sign}`.trim() }, face);
    if (sign) element.append(make("small", {}, sign));
    let repeating = 0;
    const holdAndRepeat = (delay: number) => {
      hold(name, name);
      repeating = setTimeout(() => down.has(name) && holdAndRepeat(REPEAT_MS), delay);
    };
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      clearTimeout(repeating);
      holdAndRepeat(FIRST_REPEAT_MS);
    };
    element.onpointerup = element.onpointercancel = () => letGo(name);
    element.oncontextmenu = (event) => event.preventDefault(); // A long press holds the key.
    element.onclick = (event) => !event.detail && live.send((player) => player.key(name));
    return element;
  };
  let rows: HTMLElement[] = [];
  live.forEachProgram(() => {
    for (const row of rows) row.remove();
    rows = live.playing.key_table.map(([names, label]) => {
      const words = typeof label === "string" ? live.words(label) : translated(label);
      return make("p", {}, ...names.map((name) => button(name, words)), make("span", {}, words));
    });
    holder.hidden = !rows.length;
    holder.append(...rows);
  });
}
