// The rule of `--check`: the attempt must draw what the solution draws, at the start and after each step.

import type { Step } from "../program/types";
import type { Renderer } from "../render/renderer";
import { complaintAbout } from "./compare";
import { Session } from "./session";

function holds(
  { kind, text, value, pixel: [x = 0, y = 0], tolerance }: Step["expectation"] & {},
  { player, renderer }: Session,
): boolean {
  if (kind === "message") return player.message === text;
  if (kind === "that") return !!player.values.number(value!);
  const [found, wanted] = [renderer.colourAt(player.values, [x, y]), player.values.get(value!).data.subarray(0, 3)];
  return !!found && wanted.every((level, at) => Math.abs(found[at]! / 255 - level) <= tolerance + 1e-9);
}

/** Where they first differ, in words; empty if they never do. Each program's only check has the exercise's steps. */
export function firstDifference(attempt: Renderer, solution: Renderer): string {
  const [own, wanted] = [new Session(attempt), new Session(solution)];
  const stepsOf = (session: Session) => session.renderer.wire.program.checks[0]!.steps;
  for (let number = 0; number <= stepsOf(own).length; number++) {
    const step = stepsOf(own)[number - 1];
    const when = step ? `after step ${number} (${step.title})` : "at the start";
    for (const session of [own, wanted]) {
      for (const event of stepsOf(session)[number - 1]?.events ?? []) session.happen(event);
    }
    if (step?.expectation && !holds(step.expectation, own)) return `${when}: what it expects does not hold`;
    const complaint = complaintAbout(own.picture(), wanted.picture());
    if (complaint) return `${when}: ${complaint}`;
  }
  return "";
}
