// A draw's state, as GL calls. `DrawState` in runner/program/picture.py names the numbers.

import type { GL } from "./shaders";

type Three = [number, number, number];
type Four = [...Three, number];

/** A pick's colour is a number, so it is never blended, and written whole or not at all. */
export function setState(gl: GL, state: Float64Array, isForPicks: boolean): void {
  const numbers = [...state].map((each) => each || 0);
  const part = <T>(from: number, to: number) => numbers.slice(from, to) as T;
  const [test, func, write, cull, factor, units, blend] = part<[...Three, ...Four]>(0, 7);
  const [stencil, mask] = [state[17], part<number[]>(25, 29).map(Boolean)];
  const switches = [
    [gl.DEPTH_TEST, test],
    [gl.BLEND, blend && !isForPicks],
    [gl.CULL_FACE, cull],
    [gl.POLYGON_OFFSET_FILL, factor || units],
    [gl.STENCIL_TEST, stencil],
  ] as const;
  for (const [name, isOn] of switches) gl[isOn ? "enable" : "disable"](name);
  gl.depthFunc(func);
  gl.depthMask(!!write);
  gl.colorMask(
    ...(mask.map((own) => (isForPicks ? mask.includes(true) : own)) as [boolean, boolean, boolean, boolean]),
  );
  gl.polygonOffset(factor, units);
  if (cull) gl.cullFace(cull);
  if (blend) {
    gl.blendFuncSeparate(...part<Four>(7, 11));
    gl.blendEquationSeparate(...part<[number, number]>(11, 13));
    gl.blendColor(...part<Four>(13, 17));
  }
  if (stencil) {
    gl.stencilFunc(...part<Three>(18, 21));
    gl.stencilOp(...part<Three>(21, 24));
    gl.stencilMask(state[24]!);
  }
}
