// What is wrong with a picture, in a learner's words: the twin of runner/assets/images/explaining.py.
// Nothing is said unless undoing it gives the target. Here rows go upwards, so angles go counter-clockwise.

import { type Message, message } from "../program/message";
import type { Point } from "../program/types";
import { agree, CHANNELS, coloursOf, commonest, gap, LEVELS, level, pictureOf, WRONG_AT_MOST } from "./compare";
import type { Picture } from "./session";

const MOST_CORNERS = 8;
const [LEAST_PIXELS, LEAST_DEGREES, LEAST_GROWTH] = [2, 2, 1.03];
const LEAST_BACKGROUND = 0.1;

/** A picture's moments. The nth of `corners` has the direction of an n-cornered shape's corners, multiplied by n. */
interface Shape {
  mass: number;
  centre: Point;
  corners: Point[];
}

/** Round `start` the target is mirrored top to bottom, scaled and turned; then that point goes to `end`. */
interface Change {
  words: Message;
  start: Point;
  end: Point;
  times?: number;
  angle?: number;
  isMirrored?: boolean;
}

function shapeOf(picture: Picture, background: number): Shape | undefined {
  const [width] = picture.size;
  const pixels: [x: number, y: number, weight: number][] = [];
  coloursOf(picture).forEach((colour, at) => {
    if (gap(colour, background) > LEVELS) pixels.push([at % width, Math.floor(at / width), gap(colour, background)]);
  });
  if (!pixels.length) return undefined;
  const sum = (of: (x: number, y: number) => number) =>
    pixels.reduce((total, [x, y, weight]) => total + weight * of(x, y), 0);
  const mass = sum(() => 1);
  const [across, up] = [sum((x) => x) / mass, sum((_, y) => y) / mass];
  const corners = Array.from({ length: MOST_CORNERS }, (): [number, number] => [0, 0]);
  for (const [x, y, weight] of pixels) {
    const [inertia, angle] = [weight * ((x - across) ** 2 + (y - up) ** 2), Math.atan2(y - up, x - across)];
    corners.forEach((corner, at) => {
      corner[0] += inertia * Math.cos((at + 1) * angle);
      corner[1] += inertia * Math.sin((at + 1) * angle);
    });
  }
  return { mass, centre: [across, up], corners };
}

function moved(right: number, up: number): Message {
  const [across, down] = [Math.round(Math.abs(right)), Math.round(Math.abs(up))];
  const [isLeft, isHigh] = [right < 0, up > 0];
  if (down < LEAST_PIXELS)
    return isLeft
      ? message("Yours is {across} pixels too far left.", { across })
      : message("Yours is {across} pixels too far right.", { across });
  if (across < LEAST_PIXELS)
    return isHigh
      ? message("Yours is {down} pixels too high.", { down })
      : message("Yours is {down} pixels too low.", { down });
  if (isLeft && isHigh) return message("Yours is {across} pixels too far left, and {down} too high.", { across, down });
  if (isLeft) return message("Yours is {across} pixels too far left, and {down} too low.", { across, down });
  if (isHigh) return message("Yours is {across} pixels too far right, and {down} too high.", { across, down });
  return message("Yours is {across} pixels too far right, and {down} too low.", { across, down });
}

/** The angles that would line up the target's corners with the learner's, the smallest first. */
function turns(own: Shape, wanted: Shape): number[] {
  const lengths = wanted.corners.map((each) => Math.hypot(...each));
  const count = 1 + lengths.indexOf(Math.max(...lengths));
  const phase = ({ corners }: Shape) => Math.atan2(corners[count - 1]![1], corners[count - 1]![0]);
  return Array.from({ length: count }, (_, at) => (phase(own) - phase(wanted) + 2 * Math.PI * at) / count)
    .map((angle) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI)))
    .sort((a, b) => Math.abs(a) - Math.abs(b));
}

/** Yields the changes that the shapes' moments suggest, the simplest first. */
function* changes(own: Shape, wanted: Shape, middle: Point): Generator<Change> {
  const [start, end] = [wanted.centre, own.centre];
  const [right, up] = [end[0] - start[0], end[1] - start[1]];
  if (Math.max(Math.abs(right), Math.abs(up)) >= LEAST_PIXELS - 0.5) yield { words: moved(right, up), start, end };
  for (const axis of [middle, [start[0] + right / 2, start[1] + up / 2] as Point]) {
    const mirror = { start: axis, end: axis, isMirrored: true };
    yield { ...mirror, words: message("Yours is upside down.") };
    yield {
      ...mirror,
      words: message("Yours is a mirror image of the target: left and right are swapped."),
      angle: Math.PI,
    };
  }
  const times = Math.sqrt(own.mass / wanted.mass);
  if (times > LEAST_GROWTH)
    yield {
      words: message("Yours is too large: it is {times:.2f} times as wide and as high.", { times }),
      start,
      end,
      times,
    };
  else if (times < 1 / LEAST_GROWTH)
    yield {
      words: message("Yours is too small: it is {times:.2f} times as wide and as high.", { times }),
      start,
      end,
      times,
    };
  else {
    for (const angle of turns(own, wanted)) {
      const degrees = Math.round(Math.abs((180 * angle) / Math.PI));
      const clockwise = message("Yours is turned {degrees}° clockwise from the target.", { degrees });
      const against = message("Yours is turned {degrees}° counter-clockwise from the target.", { degrees });
      if (degrees === 180)
        yield { words: message("Yours is turned halfway round from the target."), start, end, angle };
      else if (degrees >= LEAST_DEGREES) yield { words: angle < 0 ? clockwise : against, start, end, angle };
    }
  }
}

/** Each pixel gets the colour at another point, blended from the four round that. Beyond the canvas lies the background. */
function sampled(picture: Picture, pointFor: (x: number, y: number) => Point, background: number): Picture {
  const [[width, height], colours] = [picture.size, coloursOf(picture)];
  const colourAt = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height ? background : colours[y * width + x]!;
  const mix = (a: number, b: number, share: number) => a + (b - a) * share;
  const blended = colours.map((_, at) => {
    const [x, y] = pointFor(at % width, Math.floor(at / width));
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const along = (line: number, channel: number) =>
      mix(level(colourAt(column, line), channel), level(colourAt(column + 1, line), channel), x - column);
    return CHANNELS.reduce((sum, it) => (sum << 8) | Math.round(mix(along(row, it), along(row + 1, it), y - row)), 0);
  });
  return pictureOf(picture.size, blended);
}

/** Resampling smooths edges anew, as another driver would. */
const looksLike = (one: Picture, other: Picture) => agree(one, { ...other, isStored: true });

/** The larger of the two is the one that is resampled, since enlarging would blur it. */
function accountsFor(change: Change, actual: Picture, target: Picture, background: number): boolean {
  const { start, end, times = 1, angle = 0, isMirrored } = change;
  if (times < 1)
    return accountsFor({ ...change, start: end, end: start, times: 1 / times }, target, actual, background);
  const [cos, sin] = [times * Math.cos(angle), times * Math.sin(angle)];
  const pointFor = (x: number, y: number): Point => {
    const [across, up] = [x - start[0], isMirrored ? start[1] - y : y - start[1]];
    return [end[0] + cos * across - sin * up, end[1] + sin * across + cos * up];
  };
  return looksLike(sampled(actual, pointFor, background), target);
}

function outlineOf(colours: Uint32Array): Uint32Array {
  const background = commonest(colours);
  return colours.map((colour) => (gap(colour, background) > LEVELS ? 0xffffff : 0));
}

function recoloured(own: Uint32Array, wanted: Uint32Array, size: Point): Message | undefined {
  const outline = outlineOf(wanted);
  if (outline.filter((each) => !each).length < LEAST_BACKGROUND * outline.length) return undefined;
  if (!looksLike(pictureOf(size, outlineOf(own)), pictureOf(size, outline))) return undefined;
  const differing = [...own.keys()].filter((at) => gap(own[at]!, wanted[at]!) > LEVELS);
  const isSeldomAbove = (one: Uint32Array, other: Uint32Array) =>
    differing.filter((at) => CHANNELS.some((it) => level(one[at]!, it) - level(other[at]!, it) > LEVELS)).length <=
    WRONG_AT_MOST * differing.length;
  if (isSeldomAbove(wanted, own)) return message("The outline is right, but yours is too light.");
  if (isSeldomAbove(own, wanted)) return message("The outline is right, but yours is too dark.");
  return message("The outline is right, but the colours are not.");
}

/** For pictures that are known to differ. It gives nothing if no simple account of that is true. */
export function explain(actual: Picture, target: Picture): Message | undefined {
  if (`${actual.size}` !== `${target.size}`) return message("Your canvas is not the size of the target's.");
  if (looksLike(actual, target)) return message("Yours is very near the target, but not near enough.");
  const [[width, height], own, wanted] = [target.size, coloursOf(actual), coloursOf(target)];
  const isFlat = (colours: Uint32Array) => colours.every((colour) => colour === colours[0]);
  if (isFlat(own) && !isFlat(wanted)) return message("Your picture is empty: it has only one colour.");
  const background = commonest(wanted);
  const [ownShape, wantedShape] = [shapeOf(actual, background), shapeOf(target, background)];
  const middle: Point = [(width - 1) / 2, (height - 1) / 2];
  for (const change of ownShape && wantedShape ? changes(ownShape, wantedShape, middle) : [])
    if (accountsFor(change, actual, target, background)) return change.words;
  return recoloured(own, wanted, target.size);
}
