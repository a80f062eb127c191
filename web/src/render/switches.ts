// A draw's state, as GL calls.

import type { Draw, Expr } from "../program/types";
import type { Values } from "../runtime/values";
import type { GL } from "./shaders";

function switched(gl: GL, name: number, isOn: boolean): boolean {
  if (isOn) gl.enable(name);
  else gl.disable(name);
  return isOn;
}

/** Sets the state of one copy. A pick's colour is a number: it is never blended, and written whole or not at all. */
export function setState(gl: GL, { state, copies }: Draw, copy: number, values: Values, isForPicks: boolean): void {
  const read = (field: Expr, column = 0) => values.get(field).at(column, copy, copies) || 0;
  const isSet = (field: Expr) => {
    for (let column = 0; column < values.get(field).width; column++) if (read(field, column)) return true;
    return false;
  };
  const three = (field: Expr) => [read(field), read(field, 1), read(field, 2)] as const;
  const four = (field: Expr) => [...three(field), read(field, 3)] as const;
  const writes = (channel: number) => (isForPicks ? isSet(state.color_mask) : !!read(state.color_mask, channel));
  if (switched(gl, gl.DEPTH_TEST, isSet(state.depth_test))) gl.depthFunc(read(state.depth_func));
  gl.depthMask(isSet(state.depth_mask));
  gl.colorMask(writes(0), writes(1), writes(2), writes(3));
  if (switched(gl, gl.CULL_FACE, isSet(state.cull_face))) gl.cullFace(read(state.cull_face));
  if (switched(gl, gl.POLYGON_OFFSET_FILL, isSet(state.polygon_offset))) {
    gl.polygonOffset(read(state.polygon_offset), read(state.polygon_offset, 1));
  }
  if (switched(gl, gl.BLEND, isSet(state.blend) && !isForPicks)) {
    gl.blendFuncSeparate(...four(state.blend_func_separate));
    gl.blendEquationSeparate(read(state.blend_equation_separate), read(state.blend_equation_separate, 1));
    gl.blendColor(...four(state.blend_color));
  }
  if (switched(gl, gl.STENCIL_TEST, isSet(state.stencil_test))) {
    gl.stencilFunc(...three(state.stencil_func));
    gl.stencilOp(...three(state.stencil_op));
    gl.stencilMask(read(state.stencil_mask));
  }
}
