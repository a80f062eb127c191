import { lines, type Message, message, type Wording, worded } from "./message";
import type { Place } from "./types";

/** A fault of the lesson's, with the code and the words that the Python player gives it. */
export class Fault extends Error {
  constructor(
    readonly code: "export" | "graphics" | "not-finite" | "uniform" | "attribute",
    readonly wording: Message,
    readonly place?: Place,
    readonly hint?: Message,
  ) {
    super(worded(wording));
  }
}

/** What to tell the reader of anything that was thrown. */
export function wordingOf(error: unknown): Wording {
  if (!(error instanceof Fault)) return (error as { wording?: Message }).wording ?? (error as Error).message;
  const { wording, place, hint } = error;
  return lines(place ? message("Line {line}: {fault}", { line: place.line, fault: wording }) : wording, hint);
}

export function notFinite(name: string, place: Place): Fault {
  const hint = message(
    "look for a division by zero, the root or logarithm of a negative number, or a number that keeps growing",
  );
  return new Fault("not-finite", message('the value of "{name}" is not finite', { name }), place, hint);
}
