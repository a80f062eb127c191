// A stand-in for another computer: the twin of runner/player/render/rounding.py, which gives the reasons for these numbers.

import type { Pipeline } from "../program/types";

const MACROS = `#define sin(x) (sin(x) * 0.99976)
#define cos(x) (cos(x) * 0.99976)
#define tan(x) (tan(x) * 0.99976)
#define fract(x) fract((x) + abs(x) * 2e-7)
`;
const CALL = /\b(sin|cos|tan|fract)\s*\(/;
const VERSION = /^(\s*#\s*version.*\n)?/;

/** The same shaders, with their functions as far off as a driver's may be; or none if they call none of them. */
export function roundingOtherwise(pipelines: Pipeline[]): Pipeline[] | undefined {
  if (!pipelines.some(({ vertex, fragment }) => CALL.test(vertex + fragment))) return undefined;
  const changed = (text: string) => text.replace(VERSION, `$1${MACROS}`);
  return pipelines.map((each) => ({ ...each, vertex: changed(each.vertex), fragment: changed(each.fragment) }));
}
