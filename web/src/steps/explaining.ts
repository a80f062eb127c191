// What is wrong with a picture, in a learner's words: the twin of runner/images/explaining.py.

import { coloursOf, commonest, complaintAbout, gap, LEVELS } from "./compare";
import type { Picture } from "./session";

const PLACES = [
  ["at the bottom left", "at the bottom", "at the bottom right"],
  ["on the left", "in the middle", "on the right"],
  ["at the top left", "at the top", "at the top right"],
];
const MOSTLY = 0.7;
const CLEARLY_MOVED = 0.03;

export function explain(actual: Picture, target: Picture): string {
  const [[width, height], own, wanted] = [target.size, coloursOf(actual), coloursOf(target)];
  if (own.length !== wanted.length) return "Your canvas is not the size of the target's.";
  const background = commonest(wanted);
  const where = (test: (at: number) => boolean) => Array.from(own.keys()).filter(test);
  const covers = (colours: Uint32Array) => (at: number) => gap(colours[at]!, background) > LEVELS;
  const mean = (pixels: number[], of: (at: number) => number) =>
    pixels.reduce((sum, at) => sum + of(at), 0) / pixels.length;
  const middle = (pixels: number[]) =>
    [
      mean(pixels, (at) => (Math.floor(at / width) + 0.5) / height),
      mean(pixels, (at) => ((at % width) + 0.5) / width),
    ] as const;
  const placeOf = (pixels: number[]) => PLACES[Math.floor(3 * middle(pixels)[0])]![Math.floor(3 * middle(pixels)[1])];
  const isTargetIf = (moved: (x: number, y: number) => number) => {
    const bytes = actual.bytes.map(
      (_, at) => actual.bytes[4 * moved((at >> 2) % width, Math.floor((at >> 2) / width)) + (at & 3)]!,
    );
    return !complaintAbout({ ...actual, bytes }, target);
  };

  const wrong = where((at) => gap(own[at]!, wanted[at]!) > LEVELS);
  if (!wrong.length) return "Yours is very near the target, but not near enough. Check your numbers.";
  if (own.every((colour) => colour === own[0]) && where(covers(wanted)).length)
    return "Your picture is empty: it has only one colour.";
  if (isTargetIf((x, y) => (height - 1 - y) * width + x)) return "Yours is upside down.";
  if (isTargetIf((x, y) => y * width + width - 1 - x))
    return "Yours is a mirror image of the target: left and right are swapped.";
  const among = (isOwn: boolean, isWanted: boolean) =>
    wrong.filter((at) => covers(own)(at) === isOwn && covers(wanted)(at) === isWanted);
  const [missing, extra, recoloured] = [among(false, true), among(true, false), among(true, true)];
  if (recoloured.length > MOSTLY * wrong.length) {
    const level = (colour: number) => ((colour >> 16) + ((colour >> 8) & 255) + (colour & 255)) / 3;
    const lighter = mean(recoloured, (at) => level(own[at]!) - level(wanted[at]!));
    const how = lighter > LEVELS ? "too light" : lighter < -LEVELS ? "too dark" : "different";
    return `The shape is right, but the colours are ${how}, mostly ${placeOf(recoloured)}.`;
  }
  const most = MOSTLY * (missing.length + extra.length);
  if (missing.length > most) return `The target has something ${placeOf(missing)} that yours does not have.`;
  if (extra.length > most) return `Yours has something ${placeOf(extra)} that the target does not have.`;
  const [up = 0, right = 0] = middle(where(covers(own))).map(
    (along, axis) => along - middle(where(covers(wanted)))[axis]!,
  );
  if (Math.max(Math.abs(up), Math.abs(right)) > CLEARLY_MOVED) {
    const way =
      Math.abs(up) > Math.abs(right) ? (up > 0 ? "too high" : "too low") : right > 0 ? "too far right" : "too far left";
    return `Yours is ${way}.`;
  }
  return "Yours is in the right place, but it is turned or shaped in another way.";
}
