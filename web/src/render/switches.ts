// A draw's state, as GL calls.

import type { DrawState, Expr } from "../program/types";
import type { GL } from "./shaders";

type Two = [number, number];
type Three = [...Two, number];
type Four = [...Three, number];

/** `read` gives one copy's numbers. A pick's colour is a number: it is never blended, and written whole or not at all. */
export function setState(gl: GL, state: DrawState, read: (field: Expr) => Float64Array, isForPicks: boolean): void {
  const numbers = <T = [number]>(field: Expr) => Array.from(read(field), (each) => each || 0) as T;
  const switched = (name: number, isOn: boolean) => {
    gl[isOn ? "enable" : "disable"](name);
    return isOn;
  };
  const isSet = (field: Expr) => read(field).some(Boolean);
  if (switched(gl.DEPTH_TEST, isSet(state.depth_test))) gl.depthFunc(...numbers(state.depth_func));
  gl.depthMask(isSet(state.depth_mask));
  const written = numbers<Four>(state.color_mask).map((own) => (isForPicks ? isSet(state.color_mask) : !!own));
  gl.colorMask(...(written as [boolean, boolean, boolean, boolean]));
  if (switched(gl.CULL_FACE, isSet(state.cull_face))) gl.cullFace(...numbers(state.cull_face));
  if (switched(gl.POLYGON_OFFSET_FILL, isSet(state.polygon_offset))) {
    gl.polygonOffset(...numbers<Two>(state.polygon_offset));
  }
  if (switched(gl.BLEND, isSet(state.blend) && !isForPicks)) {
    gl.blendFuncSeparate(...numbers<Four>(state.blend_func_separate));
    gl.blendEquationSeparate(...numbers<Two>(state.blend_equation_separate));
    gl.blendColor(...numbers<Four>(state.blend_color));
  }
  if (switched(gl.STENCIL_TEST, isSet(state.stencil_test))) {
    gl.stencilFunc(...numbers<Three>(state.stencil_func));
    gl.stencilOp(...numbers<Three>(state.stencil_op));
    gl.stencilMask(...numbers(state.stencil_mask));
  }
}
