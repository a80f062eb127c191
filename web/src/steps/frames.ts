// The moments at which an attempt is compared with its target: the twin of runner/jobs/grading/frames.py.

import { message } from "../program/message";
import type { Check, Step } from "../program/types";
import type { Renderer } from "../render/renderer";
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
  /** 0 is the start. */
  step: number;
  picture: Picture;
  /** What its step expects. */
  holds: boolean;
}

const VERBS = [
  message("press"),
  message("move"),
  message("release"),
  message("click"),
  message("drag"),
  message("wheel"),
  message("push"),
  message("set"),
  message("resize"),
  message("expect"),
  message("hold"),
  message("let_go"),
  message("key"),
];

/** Names the moment after the step with that number, or the start for 0. */
export function when({ steps }: Check, number: number) {
  if (!number) return message("at the start");
  const { verb, events } = steps[number - 1]!;
  const title =
    VERBS.find((each) => each.template === verb) ?? message("wait {seconds:g}", { seconds: events[0]!.numbers[0]! });
  return message("after step {number} ({title})", { number, title });
}

/**
 * Each of a program's checks is one of the exercise's parts.
 * A lesson that runs twice too fast looks right after half of each wait.
 */
export function* framesOf(renderer: Renderer, part: number, speed = 1): Generator<Frame> {
  const [session, check] = [new Session(renderer), renderer.wire.program.checks[part]!];
  for (let number = 0; number <= check.steps.length; number++) {
    const { events = [], expectation } = check.steps[number - 1] ?? {};
    for (const event of events)
      session.happen(event.kind === "wait" ? { ...event, numbers: [event.numbers[0]! / speed] } : event);
    const isMet = !expectation || speed !== 1 || holds(expectation, session);
    // A step that fails ends the part, so it stands for the next picture that counts.
    if (check.compared.includes(number) || !isMet) yield { step: number, picture: session.picture(), holds: isMet };
    if (!isMet) return;
  }
}
