// The rule of `--check`: the attempt must draw what the solution draws, at the start and after each step.

import type { Step } from "../program/types";
import type { Renderer } from "../render/renderer";
import { complaintAbout } from "./compare";
import { type Picture, Session } from "./session";

function holds(
  { kind, text, value, pixel: [x = 0, y = 0], tolerance }: Step["expectation"] & {},
  { player, renderer }: Session,
): boolean {
  if (kind === "message") return player.message === text;
  if (kind === "that") return !!player.values.number(value!);
  const [found, wanted] = [renderer.colourAt(player.values, [x, y]), player.values.get(value!).data.subarray(0, 3)];
  return !!found && wanted.every((level, at) => Math.abs(found[at]! / 255 - level) <= tolerance + 1e-9);
}

export interface Frame {
  when: string;
  picture: Picture;
  /** What its step expects. */
  holds: boolean;
}

/** Each of a program's checks is one of the exercise's parts. A named one that has steps does not look at the start. */
export function framesOf(renderer: Renderer, part: number): Frame[] {
  const [session, { name, steps }] = [new Session(renderer), renderer.wire.program.checks[part]!];
  const frames = name && steps.length ? [] : [{ when: "at the start", picture: session.picture(), holds: true }];
  for (const [at, { title, events, expectation }] of steps.entries()) {
    for (const event of events) session.happen(event);
    const when = `after step ${at + 1} (${title})`;
    frames.push({ when, picture: session.picture(), holds: !expectation || holds(expectation, session) });
  }
  return frames;
}

export function firstDifference(frames: Frame[], targets: Picture[], tolerance: number | null) {
  return frames
    .map((frame, at) => ({ frame, target: targets[at]! }))
    .find(({ frame, target }) => !frame.holds || complaintAbout(frame.picture, target, tolerance));
}
