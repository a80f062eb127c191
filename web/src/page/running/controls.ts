// A native widget for each kind of control. Each follows its variable, whoever changes it.

import type { Control } from "../../program/types";
import { formatNumber, hasMatrix, laidOut } from "../../runtime/text";
import type { Values } from "../../runtime/values";
import { byId, make, say, setText } from "../dom";
import { tr } from "../words/language";
import type { LiveLesson } from "./live";

export type Widget = [element: HTMLElement, follow?: (values: Values) => void];
type Store = (...entered: number[]) => void;

let made = 0;

function labelled(control: Control, input: HTMLInputElement, ...more: HTMLElement[]): HTMLElement {
  input.id = `control-${++made}`;
  return make("div", { className: control.kind }, make("label", { htmlFor: input.id }, control.label), ...more, input);
}

function slider(control: Control, store: Store): Widget {
  const [least = 0, greatest = 1, step] = control.range;
  const input = make("input", { type: "range", min: `${least}`, max: `${greatest}`, step: `${step || "any"}` });
  const number = make("span", { className: "faint" });
  input.oninput = () => store(input.valueAsNumber);
  const follow = (values: Values) => {
    input.valueAsNumber = values.number(control.value!);
    setText(number, formatNumber(values.number(control.value!)));
  };
  return [labelled(control, input, number), follow];
}

function choice(control: Control, _store: Store, live: LiveLesson): Widget {
  const name = `control-${++made}`;
  const inputs = control.options.map(({ action }) =>
    make("input", { type: "radio", name, onchange: () => live.apply(action) }),
  );
  const labels = control.options.map(({ label }, at) => make("label", {}, inputs[at]!, label));
  const follow = (values: Values) => {
    const matches = control.options.map((option) => !!values.number(option.is_chosen));
    if (matches[inputs.findIndex((input) => input.checked)]) return;
    for (const [at, input] of inputs.entries()) input.checked = at === matches.indexOf(true);
  };
  return [make("fieldset", { className: "choice" }, make("legend", {}, control.label), ...labels), follow];
}

function toggle(control: Control, store: Store): Widget {
  const input = make("input", { type: "checkbox", onchange: () => store(+input.checked) });
  return [labelled(control, input), (values) => Object.assign(input, { checked: !!values.number(control.value!) })];
}

function color(control: Control, store: Store, live: LiveLesson): Widget {
  const input = make("input", { type: "color" });
  const alpha = make("input", {
    type: "range",
    min: "0",
    max: "1",
    step: "any",
    ariaLabel: tr("{label}: opacity", { label: control.label }),
  });
  const current = () => live.screen.player.values.get(control.value!).data;
  const hex = (level: number) =>
    Math.round(255 * Math.min(Math.max(level, 0), 1))
      .toString(16)
      .padStart(2, "0");
  input.oninput = () =>
    store(...[1, 3, 5].map((at) => Number.parseInt(input.value.slice(at, at + 2), 16) / 255), current()[3] ?? 1);
  alpha.oninput = () => store(...current().subarray(0, 3), alpha.valueAsNumber);
  const follow = () => {
    input.value = `#${Array.from(current().subarray(0, 3), hex).join("")}`;
    alpha.valueAsNumber = current()[3] ?? 1;
  };
  return [labelled(control, input, ...(current().length === 4 ? [alpha] : [])), follow];
}

function button(control: Control, store: Store): Widget {
  return [make("button", { type: "button", onclick: () => store() }, control.label)];
}

function readout(control: Control, _store: Store, live: LiveLesson): Widget {
  const [head, template] = [control.label ? [`${control.label}: `] : [], live.words.template(control.text!)];
  const isGrid = hasMatrix(template, live.screen.player.wire);
  const element = make("p", {
    className: `readout faint${isGrid ? " grid" : ""}`,
  });
  return [element, (values) => setText(element, laidOut([...head, ...template], values))];
}

/** Away from the table of keys, one is a button. */
function key(control: Control, _store: Store, live: LiveLesson): Widget {
  return button(control, () => live.apply(control.keys[0]![1]));
}

const WIDGETS: Record<string, typeof choice> = { slider, choice, toggle, color, button, readout, key };

export function widgetFor(written: Control, live: LiveLesson): Widget {
  const options = written.options.map((option) => ({ ...option, label: live.words(option.label) }));
  const control = { ...written, options, label: live.words(written.label) };
  return WIDGETS[control.kind]!(control, (...entered) => live.apply(control.action, entered), live);
}

/** All of the program's controls, unless only some are `chosen`. */
export function addControls(
  live: LiveLesson,
  holder = byId("controls"),
  notice = byId("message"),
  chosen?: Control[],
): void {
  let widgets: Widget[] = [];
  let controls: Control[] = [];
  live.forEachProgram(() => {
    for (const [element] of widgets) element.remove();
    controls = chosen ?? live.program.controls.filter(({ kind }) => kind !== "key");
    widgets = controls.map((control) => widgetFor(control, live));
    holder.hidden = !widgets.length;
    holder.append(...widgets.map(([element]) => element));
  });
  live.onChange(() => {
    const { values } = live.screen.player;
    for (const [at, [element, follow]] of widgets.entries()) {
      const { visible } = controls[at]!;
      element.hidden = visible != null && !values.number(visible);
      follow?.(values);
    }
  });
  live.follow(
    () => live.screen.player.notice?.(live.words.template),
    (text = "") => say(notice, text),
  );
}
