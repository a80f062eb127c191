// A uniform's value as what GL is given.

import { Fault, notFinite } from "../program/fault";
import { message } from "../program/message";
import { type Binding, SAMPLERS } from "../program/types";
import { narrowInto, Table } from "../runtime/table";
import type { Uniform } from "./shaders";

export type Packed = Float32Array | Int32Array | Uint32Array;

/** A binding with no type is a spare: the exporter's driver did not use it, so nothing has been fitted to it yet. */
export function canTake({ type, width }: Uniform, given: { type: string; width: number }): boolean {
  const sampler = SAMPLERS[given.type];
  if (sampler || type.includes("sampler")) return sampler === type.replace(/^[iu]/, "");
  return width === given.width || ["vec4 vec3", "mat3 mat4"].includes(`${type} ${given.type}`);
}

function fitted(value: Table, width: number): Table {
  if (value.width === width) return value;
  const out = new Table(value.rows, width);
  for (let row = 0; row < out.rows; row++) {
    out.row(row).set(width === 4 ? [...value.row(row), 1] : value.row(row).filter((_, at) => at < 12 && at % 4 < 3));
  }
  return out;
}

export function packed(uniform: Uniform, binding: Binding, given: Table, visible: Table, copies: number): Packed {
  const value = fitted(given, uniform.width);
  const whole = { i: Int32Array, b: Int32Array, u: Uint32Array }[uniform.type.charAt(0)];
  const data = whole ? new whole(value.data) : new Float32Array(value.data.length);
  const fits =
    data instanceof Float32Array ? narrowInto(data, value.data) : data.every((number, at) => number === value.data[at]);
  if (fits || !binding.type) return data;
  for (let copy = 0; copy < copies; copy++) {
    const row = value.row(copy, copies);
    const wrong = row.find(
      (number) => !(whole ? whole.of(number)[0] === number : Number.isFinite(Math.fround(number))),
    );
    if (wrong === undefined || !visible.row(copy, copies)[0]) continue;
    if (!whole || !Number.isFinite(wrong)) throw notFinite(binding.path.replace(/^lesson_/, ""), binding.place);
    const misfit = message('"{path}" is of type {type} in the shader, and {wrong:g} does not fit that', {
      path: binding.path,
      type: uniform.type,
      wrong,
    });
    throw new Fault("uniform", misfit, binding.place, message("give a whole number, or use round(...) or int(...)"));
  }
  return data;
}
