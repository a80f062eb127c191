// A figure is a small lesson in the text. All of them draw on one context, and each runs only while it is in view.

import type { Control } from "../../program/types";
import { make } from "../dom";
import { Context } from "../running/context";
import { addControls } from "../running/controls";
import { offerKeyPointer } from "../running/key-pointer";
import { listenToKeys } from "../running/keyboard";
import { LiveLesson, type Playable } from "../running/live";
import { listenToPointer } from "../running/pointer";
import { offerPause } from "../running/time-bar";
import { tr } from "../words/language";
import type { OwnWords } from "../words/own-words";

/** It outlasts the reading of a few paragraphs, so that scrolling back compiles nothing again. */
const LINGER_MS = 30_000;
let context: Context | undefined;

export function addFigure(figure: HTMLElement, playable: Playable, words: OwnWords, controls: Control[]): LiveLesson {
  const [stage, canvas] = [figure.querySelector<HTMLElement>(".picture")!, figure.querySelector("canvas")!];
  const fault = make("p", { className: "aside", role: "alert", hidden: true });
  const notice = make("p", { className: "aside", role: "status", hidden: true });
  const [widgets, keys] = [make("div", { className: "widgets" }), make("div", { className: "keys" })];
  // Keys that work a control are left to the controls that the figure names.
  const key_table = playable.key_table.filter(([, label]) => typeof label !== "string");
  context ??= new Context(make("canvas"), LINGER_MS);
  const live = new LiveLesson({ stage, fault, context }, { ...playable, key_table }, words);
  const isWorked =
    key_table.length || playable.drags || live.program.handlers.some(({ triggers }) => !triggers.includes("tick"));

  Object.assign(canvas, { role: "img", ariaLabel: tr("Figure"), tabIndex: isWorked ? 0 : -1 });
  stage.after(fault, notice, widgets, keys);
  addControls(live, widgets, notice, controls);
  listenToPointer(live, true);
  listenToKeys(live, keys, figure);
  if (isWorked) offerKeyPointer(live, stage);

  const [pause, reset] = [make("button", { type: "button" }), make("button", { type: "button" }, tr("Reset"))];
  pause.hidden = !live.isAnimated;
  reset.hidden = !(live.isAnimated || isWorked || controls.length || figure.querySelector(".role:not(.value)"));
  offerPause(live, pause);
  reset.onclick = () => live.reset();
  live.isPaused = live.isAnimated && matchMedia("(prefers-reduced-motion: reduce)").matches;
  stage.append(make("div", { className: "buttons" }, pause, reset));
  return live;
}
