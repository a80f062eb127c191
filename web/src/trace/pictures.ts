// A shader's value as a picture, for the view `value:NAME`: the twin of runner/player/render/trace/pictures.py.

import type { Program, Tracing } from "../program/types";
import { texturesOf } from "../render/textures";
import type { Drawn } from "../render/views";
import type { Values } from "../runtime/values";
import type { Tracer } from "./tracer";

export const VALUE = "value:";
const MARKS = { nan: [1, 0, 1], infinite: [0, 1, 1], negative: [1, 0.45, 0] };
const UNSET = [0.1, 0.16]; // the greys of the squares where the line did not run

export interface ValueView {
  /** For each of the traced shaders. */
  sites: (number | undefined)[];
  texture: number | null;
  width: number;
}

/** `value:NAME@TARGET` says where. Without that it is the screen, or else the last target that has the value. */
export function valueViews({ textures }: Program, { passes, shaders }: Tracing): Map<string, ValueView> {
  const views = new Map<string, ValueView>();
  const isOnScreen = ({ drawn }: Tracing["passes"][number]) => +!texturesOf(drawn.target).length;
  for (const { drawn, objects } of [...passes].sort((a, b) => isOnScreen(a) - isOnScreen(b))) {
    const places = texturesOf(drawn.target);
    for (const own of new Set(objects.map((each) => each.shaders))) {
      for (const [at, { type, views: names }] of shaders[own]!.sites.entries()) {
        for (const name of names.map((each) => VALUE + each)) {
          for (const texture of places.length ? places : [null]) {
            const whole = texture === null ? name : `${name}@${textures[texture]!.name}`;
            const known = views.get(whole);
            const view = known?.texture === texture ? known : { sites: [], texture, width: widthOf(type) };
            view.sites[own] = at;
            views.set(whole, view).set(name, view);
          }
        }
      }
    }
  }
  return views;
}

const widthOf = (type: string) => Math.min(Number(type.at(-1)) || 1, 3);

/** Numbers from 0 to 1 show as they are, and larger ones are scaled to fit. */
export function drawValue(tracer: Tracer, values: Values, { sites, texture, width }: ValueView): Drawn {
  const [size, cells] = tracer.valuesAt(values, sites, texture);
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < cells.length; at += 4) {
    for (let part = 1; cells[at]! > 0 && part <= width; part++) {
      const number = cells[at + part]!;
      if (Number.isFinite(number)) [low, high] = [Math.min(low, number), Math.max(high, number)];
    }
  }
  const [scale, bytes] = [Math.max(-low, high, 1), new Uint8Array(cells.length).fill(255)];
  for (let at = 0; at < cells.length; at += 4) {
    const [column, row] = [(at / 4) % size[0], size[1] - 1 - Math.floor(at / 4 / size[0])];
    let [hasNan, isInfinite, isNegative] = [false, false, false];
    for (let part = 1; part <= width; part++) {
      hasNan ||= Number.isNaN(cells[at + part]);
      isInfinite ||= !Number.isFinite(cells[at + part]);
      isNegative ||= cells[at + part]! < 0;
    }
    for (let channel = 0; channel < 3; channel++) {
      let level = width === 1 ? cells[at + 1]! / scale : cells[at + 1 + channel]! / scale;
      if (cells[at]! <= 0) level = UNSET[((row >> 3) + (column >> 3)) % 2]!;
      else if (isInfinite) level = MARKS[hasNan ? "nan" : "infinite"][channel]!;
      else if (width === 1) level = isNegative ? -level * MARKS.negative[channel]! : level;
      else if (channel >= width) level = 0;
      else if (low < 0) level = (0.5 + 0.5 * level) * (isNegative && (row + column) % 8 === 0 ? 0.8 : 1);
      bytes[at + channel] = level * 255 + 0.5;
    }
  }
  return { size, bytes, range: low <= high ? [low, high] : null };
}
