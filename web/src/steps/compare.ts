// When two pictures count as the same: the twin of runner/images/comparing.py.

import type { Picture } from "./session";

export const LEVELS = 8;
const WRONG_AT_MOST = 0.01;
const AREA_WITHIN = 0.1;

export const coloursOf = ({ bytes }: Picture) =>
  new Uint32Array(bytes.length / 4).map(
    (_, at) => (bytes[4 * at]! << 16) | (bytes[4 * at + 1]! << 8) | bytes[4 * at + 2]!,
  );

export function gap(a: number, b: number): number {
  return Math.max(
    Math.abs((a >> 16) - (b >> 16)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs((a & 255) - (b & 255)),
  );
}

/** Of equally common ones, the lowest. */
export function commonest(colours: Uint32Array): number {
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((best, next) => ((next[1] - best[1] || best[0] - next[0]) > 0 ? next : best))[0];
}

/** How far off it is; empty if they agree. Only pixels with content count, so a thin line weighs as a full canvas. */
export function complaintAbout(actual: Picture, expected: Picture, tolerance: number | null = null): string {
  const levels = tolerance === null ? LEVELS : 255 * tolerance;
  const allowed = WRONG_AT_MOST * Math.min(levels / LEVELS, 1);
  const [width, height] = expected.size;
  if (`${actual.size}` !== `${expected.size}`) {
    return `it is ${actual.size.join("x")} pixels, and should be ${width}x${height}`;
  }
  const [own, wanted] = [coloursOf(actual), coloursOf(expected)];
  const background = commonest(wanted);
  const within = (along: number, side: number) => Math.min(Math.max(along, 0), side - 1);
  const place = (x: number, y: number) => within(y, height) * width + within(x, width);
  const around = (at: number, test: (x: number, y: number) => boolean) =>
    [-1, 0, 1].some((down) => [-1, 0, 1].some((right) => test((at % width) + right, Math.floor(at / width) + down)));
  const isNear = (colour: number, others: Uint32Array, at: number) =>
    around(at, (x, y) => gap(colour, others[place(x, y)]!) <= Math.max(levels, LEVELS));
  const bends = (x: number, y: number) =>
    [0, 1, 2].some((channel) =>
      [0, 1].some((across) => {
        const level = (step: number) =>
          expected.bytes[4 * place(x + step * across, y + step * (1 - across)) + channel]!;
        return Math.abs(level(-1) - 2 * level(0) + level(1)) > LEVELS;
      }),
    );
  const mayShift = (at: number) => levels >= LEVELS || (expected.isStored && around(at, bends));
  let [area, wantedArea, content, wrong] = [0, 0, 0, 0];
  own.forEach((colour, at) => {
    const other = wanted[at]!;
    area += +(gap(colour, background) > LEVELS);
    wantedArea += +(gap(other, background) > LEVELS);
    content += +(colour !== background || other !== background);
    wrong += +(gap(colour, other) > levels && !(mayShift(at) && isNear(colour, wanted, at) && isNear(other, own, at)));
  });
  const [share, complaints] = [wrong / Math.max(content, 1), [] as string[]];
  if (share > allowed)
    complaints.push(
      `${(100 * share).toFixed(1)}% of its content is wrong (${+(100 * allowed).toFixed(1)}% is allowed)`,
    );
  if (Math.abs(area - wantedArea) > AREA_WITHIN * Math.max(area, wantedArea)) {
    complaints.push(
      `it covers ${area.toLocaleString("en")} pixels, and should cover ${wantedArea.toLocaleString("en")}`,
    );
  }
  return complaints.join("; ");
}
