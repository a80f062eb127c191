// The mark of one part, and what can truly be said of an attempt that fails it: the twin of runner/jobs/grading/verdicts.py.

import { type Message, message } from "../program/message";
import type { Pipeline } from "../program/types";
import type { Renderer } from "../render/renderer";
import { roundingOtherwise } from "../render/rounding";
import { Refusal } from "../render/shaders";
import { agree, compare } from "./compare";
import { explain } from "./explaining";
import { type Frame, framesOf, when } from "./frames";
import type { Picture } from "./session";

const SPEEDS = [2, 1 / 2, 3, 1 / 3, 4, 1 / 4, 3 / 2, 2 / 3, 4 / 3, 3 / 4];

export interface Lessons {
  /** With `pipelines` it is the attempt. It is the starter's renderer too, if only shaders were edited. */
  own: Renderer;
  pipelines: Pipeline[];
  starter: Renderer;
  /** The starter's YAML and the attempt's, where they may differ. */
  lesson?: readonly [string, string];
  solution?: Renderer;
  /** The known mistakes, each with the wrong text that it has. */
  mistakes: { renderer: Renderer; text: string }[];
  /** The target pictures of each part, if there is no solution. */
  stills: Picture[][];
}

export interface Mark {
  name: string;
  failure?: {
    when: Message;
    /** It differs from a stored picture, but so might a right answer. */
    isUnchecked: boolean;
    /** The attempt, the target and their difference. */
    pictures: Picture[];
    /** A sentence, or the number of a known mistake. */
    reason(): Message | number;
  };
}

function firstDifference(frames: Iterable<Frame>, targets: Picture[], tolerance: number | null) {
  let at = 0;
  for (const frame of frames) {
    const target = targets[at++]!;
    if (!frame.holds || !agree(frame.picture, target, tolerance)) return { frame, target };
  }
  return undefined;
}

/** How often the shaders and the lesson have that text, however it is spaced. */
function count(text: string, pipelines: Pipeline[], lesson = ""): number {
  const squeezed = (each: string) => each.replace(/\s/g, "");
  return (
    squeezed(pipelines.map((each) => each.vertex + each.fragment).join() + lesson).split(squeezed(text)).length - 1
  );
}

export function markOf(
  { own, pipelines, starter, lesson, solution, mistakes, stills }: Lessons,
  part: number,
  tolerance: number | null,
): Mark {
  const { program } = own.wire;
  const check = program.checks[part]!;
  const picturesOf = (renderer: Renderer) => Array.from(framesOf(renderer, part), (frame) => frame.picture);
  const drawnWith = (used: Pipeline[]) => {
    own.use(used);
    return [...framesOf(own, part)];
  };
  const [frames, wanted] = [drawnWith(pipelines), solution ? picturesOf(solution) : stills[part]!];
  const found = firstDifference(frames, wanted, tolerance);
  if (!found) return { name: check.name };
  const { frame, target } = found;

  /** Whether another computer, by rounding in its own way, might draw pictures that do not pass for these. */
  function varies(): boolean {
    const [other, asStored] = [roundingOtherwise(pipelines), frames.map((it) => ({ ...it.picture, isStored: true }))];
    try {
      return !!other && drawnWith(other).some((it, at) => !asStored[at] || !agree(it.picture, asStored[at], tolerance));
    } catch (error) {
      if (error instanceof Refusal) return false; // A shader may have its own macro of such a name.
      throw error;
    }
  }

  /** One that accounts for every picture. Trying them would take too long where frames build on each other. */
  function speed(): number | undefined {
    const waits = check.steps.some((step) => step.events.some((event) => event.kind === "wait"));
    if (!frame.step || !waits || !program.is_animated) return undefined;
    own.use(pipelines);
    if (own.accumulates) return undefined;
    return SPEEDS.find((each) => !firstDifference(framesOf(own, part, each), wanted, tolerance));
  }

  function reason(): Message | number {
    starter.use(starter.wire.pipelines);
    const before = [...framesOf(starter, part)];
    const isAsTheStarter = frames.every(({ picture }, at) => before[at] && agree(picture, before[at].picture, 1 / 255));
    // A picture that the starter draws too is no sign of a mistake, so then the mistake must be in the text.
    const known = mistakes.findIndex(
      ({ renderer, text }) =>
        (!isAsTheStarter || count(text, pipelines, lesson?.[1]) > count(text, starter.wire.pipelines, lesson?.[0])) &&
        !firstDifference(frames, picturesOf(renderer), tolerance),
    );
    if (known >= 0) return known;
    if (isAsTheStarter) return message("Nothing has changed here yet: yours draws what it drew before you began.");
    if (!frame.holds) return message("What it expects does not hold.");
    const times = speed();
    if (times && times > 1)
      return message("Yours is too fast: it runs at {speed:.2f} times the target's speed.", { speed: times });
    if (times) return message("Yours is too slow: it runs at {speed:.2f} times the target's speed.", { speed: times });
    return explain(frame.picture, target) || message("Where yours differs is marked in red.");
  }

  const isUnchecked = !solution && varies();
  const unchecked = () =>
    message("Each computer draws this in its own way, so only your teacher's check can tell if it is right.");
  const pictures = [
    frame.picture,
    target,
    ...(isUnchecked ? [] : [compare(frame.picture, target, tolerance).difference()]),
  ];
  return {
    name: check.name,
    failure: { when: when(check, frame.step), isUnchecked, pictures, reason: isUnchecked ? unchecked : reason },
  };
}
