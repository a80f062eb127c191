// When two pictures count as the same: the twin of runner/assets/images/comparing.py, which gives the reasons.

import type { Picture } from "./session";

export const LEVELS = 8;
export const WRONG_AT_MOST = 0.01;
const AREA_WITHIN = 0.1;
const LINE_WIDTHS = [0.71, 0.84, 1.19, 1.41];
export const CHANNELS = [0, 1, 2];

export const level = (colour: number, channel: number) => (colour >> (16 - 8 * channel)) & 255;

export const coloursOf = ({ bytes }: Picture) =>
  new Uint32Array(bytes.length / 4).map(
    (_, at) => (bytes[4 * at]! << 16) | (bytes[4 * at + 1]! << 8) | bytes[4 * at + 2]!,
  );

export function pictureOf(size: Picture["size"], colours: Uint32Array): Picture {
  const bytes = new Uint8Array(4 * colours.length);
  const view = new DataView(bytes.buffer);
  for (let at = 0; at < colours.length; at++) view.setUint32(4 * at, (colours[at]! << 8) | 255);
  return { size, bytes };
}

export function gap(a: number, b: number): number {
  return Math.max(
    Math.abs(level(a, 0) - level(b, 0)),
    Math.abs(level(a, 1) - level(b, 1)),
    Math.abs(level(a, 2) - level(b, 2)),
  );
}

/** Gives the commonest colour, and the lowest of several that are equally common. */
export function commonest(colours: Uint32Array): number {
  const counts = new Map<number, number>();
  for (let [start, end] = [0, 0]; start < colours.length; start = end) {
    while (colours[end] === colours[start]) end++;
    counts.set(colours[start]!, (counts.get(colours[start]!) ?? 0) + end - start);
  }
  return [...counts].reduce((best, next) => ((next[1] - best[1] || best[0] - next[0]) > 0 ? next : best))[0];
}

/** An expected picture. What is known of its pixels is worked out only for those that are asked about. */
class Target {
  readonly colours: Uint32Array;
  readonly background: number;
  readonly isEdge: (at: number) => boolean;
  readonly isLine: (at: number) => boolean;

  constructor(private readonly picture: Picture) {
    const colours = coloursOf(picture);
    [this.colours, this.background] = [colours, commonest(colours)];
    const bends = this.kept((at) => {
      const [, above, , left, middle, right, , below] = this.nine(at).map((each) => colours[each]!);
      const bend = (a: number, b: number, channel: number) =>
        Math.abs(level(a, channel) - 2 * level(middle!, channel) + level(b, channel));
      return CHANNELS.some((it) => Math.max(bend(left!, right!, it), bend(above!, below!, it)) > LEVELS);
    });
    this.isEdge = picture.isStored ? this.grown(bends) : () => false;
    const isNearBackground = this.grown((at) => gap(colours[at]!, this.background) <= LEVELS);
    const isNearSolid = this.grown(this.grown((at) => !isNearBackground(at)));
    this.isLine = (at) => !isNearSolid(at);
  }

  /** The places within one pixel, row by row. */
  nine(at: number): number[] {
    const [width, height] = this.picture.size;
    const [x, y] = [at % width, Math.floor(at / width)];
    const [left, right] = [x > 0 ? -1 : 0, x < width - 1 ? 1 : 0];
    const [before, after] = [y > 0 ? at - width : at, y < height - 1 ? at + width : at];
    return [before + left, before, before + right, at + left, at, at + right, after + left, after, after + right];
  }

  /** Drivers agree on where an edge lies, but not on how its light is shared among the pixels that it crosses. */
  hasTheLight(actual: Uint32Array, at: number, levels: number): boolean {
    const blocks = this.nine(at).map((each) => this.nine(each));
    const lightAround = (colours: Uint32Array, channel: number) =>
      blocks.map((block) =>
        block.reduce((sum, each) => sum + level(colours[each]!, channel) - level(this.background, channel), 0),
      );
    const brackets = (outer: number[], inner: number[]) =>
      Math.max(inner[4]! - Math.max(...outer), Math.min(...outer) - inner[4]!) <= 9 * levels;
    const lights = CHANNELS.map((it) => [lightAround(actual, it), lightAround(this.colours, it)] as const);
    const agrees = (width: number) =>
      lights.every(([own, wanted]) => {
        const widened = own.map((light) => width * light);
        return brackets(wanted, widened) && brackets(widened, wanted);
      });
    return agrees(1) || (this.isLine(at) && LINE_WIDTHS.some(agrees));
  }

  /** Another driver may spread a thin shape over twice the pixels, but it has as much light in all. */
  isSpread(actual: Uint32Array): boolean {
    if (!this.picture.isStored) return false;
    let [own, wanted, inLines] = [0, 0, 0];
    for (const [at, colour] of this.colours.entries()) {
      const light = gap(colour, this.background);
      own += gap(actual[at]!, this.background);
      wanted += light;
      inLines += light && this.isLine(at) ? light : 0;
    }
    return Math.abs(own - wanted) <= AREA_WITHIN * (wanted - inLines) + (LINE_WIDTHS.at(-1)! - 1) * inLines;
  }

  private grown(test: (at: number) => boolean): (at: number) => boolean {
    return this.kept((at) => this.nine(at).some(test));
  }

  private kept(test: (at: number) => boolean): (at: number) => boolean {
    const known = new Int8Array(this.colours.length);
    return (at) => {
      known[at] ||= test(at) ? 1 : -1;
      return known[at] > 0;
    };
  }
}

export interface Comparison {
  /** How far off it is; empty if the pictures agree. */
  complaint: string;
  /** The expected picture, faded, with the wrong pixels in red. */
  difference(): Picture;
}

/** Only pixels with content count, so a thin line weighs as much as a full canvas. */
export const compare = (actual: Picture, expected: Picture, tolerance: number | null = null) =>
  compared(actual, expected, tolerance, false);

/** It is quicker, as it stops once too many pixels are wrong. */
export const agree = (actual: Picture, expected: Picture, tolerance: number | null = null) =>
  !compared(actual, expected, tolerance, true).complaint;

function compared(actual: Picture, expected: Picture, tolerance: number | null, stopsEarly: boolean): Comparison {
  const levels = tolerance === null ? LEVELS : 255 * tolerance;
  const [usual, allowed] = [Math.max(levels, LEVELS), WRONG_AT_MOST * Math.min(levels / LEVELS, 1)];
  const [own, target] = [coloursOf(actual), new Target(expected)];
  const { colours: wanted, background } = target;
  const marking = (complaint: string, wrong: number[]) => ({
    complaint,
    difference() {
      const faded = wanted.map((colour) => 0x010101 * ((level(colour, 1) >> 2) + 16));
      for (const at of wrong) faded[at] = 0xff3030;
      return pictureOf(expected.size, faded);
    },
  });
  if (`${actual.size}` !== `${expected.size}`)
    return marking(`it is ${actual.size.join("x")} pixels, and should be ${expected.size.join("x")}`, []);

  const differing: number[] = [];
  let [area, wantedArea, content] = [0, 0, 0];
  own.forEach((colour, at) => {
    const other = wanted[at]!;
    area += +(gap(colour, background) > LEVELS);
    wantedArea += +(gap(other, background) > LEVELS);
    content += +(colour !== background || other !== background);
    if (gap(colour, other) > levels) differing.push(at);
  });
  const isMatched = (one: Uint32Array, other: Uint32Array, at: number) =>
    target.nine(at).some((each) => gap(one[at]!, other[each]!) <= usual);
  let wrong: number[] = [];
  for (const at of differing) {
    const isEdge = target.isEdge(at);
    if ((isEdge || levels >= LEVELS) && isMatched(own, wanted, at) && isMatched(wanted, own, at)) continue;
    if (!(isEdge && target.hasTheLight(own, at, usual))) wrong.push(at);
    if (stopsEarly && wrong.length > allowed * content) return marking("too much of its content is wrong", wrong);
  }
  const [share, complaints] = [wrong.length / Math.max(content, 1), [] as string[]];
  if (share > allowed)
    complaints.push(
      `${(100 * share).toFixed(1)}% of its content is wrong (${+(100 * allowed).toFixed(1)}% is allowed)`,
    );
  if (Math.abs(area - wantedArea) > AREA_WITHIN * Math.max(area, wantedArea) && !target.isSpread(own)) {
    complaints.push(
      `it covers ${area.toLocaleString("en")} pixels, and should cover ${wantedArea.toLocaleString("en")}`,
    );
    wrong = differing;
  }
  return marking(complaints.join("; "), wrong);
}
