import type { Place } from "./types";

/** A fault of the lesson's, in the words that the Python player uses. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly place?: Place,
    readonly hint = "",
  ) {
    super(message);
  }
}

export function notFinite(name: string, place: Place): Fault {
  const hint =
    "look for a division by zero, the root or logarithm of a negative number, or a number that keeps growing";
  return new Fault(`the value of "${name}" is not finite`, place, hint);
}
