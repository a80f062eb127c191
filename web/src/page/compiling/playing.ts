// What the compiler answers, put on the desk.

import type { Diagnostic } from "../../compiler/jobs";
import { unpack } from "../../program/unpack";
import type { Content, Inputs } from "../content";
import { byId, say } from "../dom";
import type { LiveLesson, Playable } from "../running/live";

export type Remade = Playable & Pick<Content, "words"> & { title: string; description: string };

export async function playableFrom(packed: string): Promise<Remade> {
  const { content, wires } = await unpack<Omit<Remade, "wire"> & Inputs>(packed);
  return { ...content, wire: wires[0]! };
}

/** It returns only once a frame is drawn, which an endless shader never is. */
export function awaitFrame({ screen }: LiveLesson): void {
  screen.prepare();
  screen.renderer?.colourAt(screen.player.values, [0, 0]);
}

export function showFaults(text: string, isError: boolean): void {
  say(byId("shader-faults"), text);
  byId("shader-faults").classList.toggle("mild", !isError);
}

const isError = ({ severity }: Diagnostic) => severity === "error";

/** Errors come first, as there is room for only a few lines. */
export const displayed = (faults: Diagnostic[]) =>
  [...faults.filter(isError), ...faults.filter((each) => !isError(each))].map((each) => each.display).join("\n\n");

/** Where a name that is written in a lesson leads, among the paths of a project. */
export function beside(lesson: string, name: string): string {
  const steps = lesson.split("/").slice(0, -1);
  for (const step of name.split("/")) step === ".." ? steps.pop() : steps.push(step);
  return steps.join("/");
}
