// One run of one shader: its text with the values beside it, a slider through its steps, and a plot of a loop.

import type { TracedShaders } from "../../program/types";
import type { Value } from "../../trace/cells";
import type { Execution } from "../../trace/copy";
import { annotated, numbersIn, spelt, stepsOf, swatchOf } from "../../trace/reading";
import { byId, make, setText } from "../dom";
import { tr } from "../words/language";
import { plot, sharesOf } from "./pictures";

export function swatch(value: Value, type = "vec4"): HTMLElement | string {
  const levels = swatchOf(value, type);
  const square = make("i", { className: "swatch" });
  square.style.background = `rgb(${levels?.map((level) => 255 * level)})`;
  return levels ? square : "";
}

export class Lines {
  /** The site whose value is plotted and pictured. */
  private chosen?: number | undefined;
  private run?: { shaders: TracedShaders; execution: Execution; stage: string; steps: number[] };
  private readonly slider = byId<HTMLInputElement>("trace-step");

  constructor(private readonly onChoice: () => void) {
    this.slider.oninput = () => this.render(true);
    byId("trace-earlier").onclick = () => this.goToTurn(this.turn - 1);
    byId("trace-later").onclick = () => this.goToTurn(this.turn + 1);
    byId("trace-plot").onclick = (event) =>
      this.goToTurn(1 + Math.round(sharesOf(event, byId("trace-plot"))[0] * (this.turns.length - 1)));
  }

  /** It stays at its step while the run keeps its length, as it does when a control is moved a little. */
  show(shaders: TracedShaders, execution: Execution, stage: string): void {
    const [steps, before] = [stepsOf(shaders, execution), this.run];
    const isSame = before?.shaders === shaders && before.stage === stage;
    if (!isSame) this.chosen = undefined;
    this.slider.max = `${steps.length}`;
    if (!isSame || before.steps.length !== steps.length) this.slider.value = this.slider.max;
    this.run = { shaders, execution, stage, steps };
    this.render(false);
  }

  /** What a view calls the chosen value. */
  get view(): string | undefined {
    return this.run?.shaders.sites[this.chosen ?? -1]?.views[0];
  }

  /** The position of the last value that has been told. */
  private get cursor(): number {
    const { steps, execution } = this.run!;
    return (steps[this.slider.valueAsNumber] ?? execution.values.length) - 1;
  }

  /** The positions of the chosen site's values. */
  private get turns(): number[] {
    return this.run!.execution.values.flatMap(([site], at) => (site === this.chosen ? [at] : []));
  }

  private get turn(): number {
    return this.turns.filter((at) => at <= this.cursor).length;
  }

  private goToTurn(turn: number): void {
    const at = this.turns[turn - 1];
    if (at === undefined) return;
    this.slider.value = `${this.run!.steps.indexOf(at) + 1}`;
    this.render(false);
  }

  private render(scrolls: boolean): void {
    const [{ shaders, execution, stage, steps }, { cursor, turns }] = [this.run!, this];
    const step = this.slider.valueAsNumber;
    const current = execution.values[steps[step - 1] ?? -1]?.[0];
    const hadFocus = byId("trace-code").contains(document.activeElement);
    const button = (site: number, value: Value, turn = "") => {
      const { name, type, shape, role } = shaders.sites[site]!;
      const text = role === "discard" ? name : `${name} = ${spelt(value, JSON.parse(shape))}`;
      const onclick = () => {
        this.chosen = this.chosen === site ? undefined : site;
        this.render(false);
        this.onChoice();
      };
      const made = make("button", { type: "button", onclick }, swatch(value, type), text, make("small", {}, turn));
      made.setAttribute("aria-pressed", `${site === this.chosen}`);
      made.classList.toggle("wrong", /NaN|inf\b/.test(text.slice(name.length)));
      return made;
    };
    const built = execution.values.filter(([at]) => shaders.sites[at]!.role === "input" && !shaders.sites[at]!.line);
    const texts = annotated(shaders, execution, stage, cursor).flatMap(([name, rows]) => [
      make("h3", {}, name),
      ...rows.map(({ line, code, notes, isDimmed }) => {
        const values = notes.map((it) => button(it.site, it.value, it.turns > 1 ? ` ${it.turn}/${it.turns}` : ""));
        const row = make("div", {}, make("b", {}, `${line}`), make("span", {}, make("code", {}, code), ...values));
        row.classList.toggle("dimmed", isDimmed);
        row.classList.toggle(
          "current",
          notes.some((it) => it.site === current),
        );
        return row;
      }),
    ]);
    byId("trace-code").replaceChildren(make("p", {}, ...built.map(([site, value]) => button(site, value))), ...texts);
    if (hadFocus) byId("trace-code").querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
    if (scrolls) byId("trace-code").querySelector(".current")?.scrollIntoView({ block: "nearest" });
    setText(byId("trace-count"), tr("Step {step} of {count}", { step, count: steps.length }));

    byId("trace-loop").hidden = turns.length < 2;
    if (turns.length < 2) return;
    const numbers = turns.map((at) => numbersIn(execution.values[at]![1]));
    const [low = "", high = ""] = plot(byId<HTMLCanvasElement>("trace-plot"), numbers, this.turn).map((it) =>
      spelt(it),
    );
    const words = { name: shaders.sites[this.chosen!]!.name, turn: this.turn, turns: turns.length, low, high };
    setText(byId("trace-turn"), tr("{name}, turn {turn} of {turns}, from {low} to {high}", words));
  }
}
