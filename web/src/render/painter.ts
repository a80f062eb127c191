// The one way of drawing: bring the state and the uniforms up to date for each copy, and emit the geometry.

import { Fault } from "../program/fault";
import type { Binding, Draw, Pass, Pipeline, Wire } from "../program/types";
import type { Table } from "../runtime/table";
import type { Values } from "../runtime/values";
import { type Sources, sourcesFor, Wiring } from "./buffers";
import { canTake, type Packed, packed } from "./packing";
import { type GL, LinkedShaders, type Uniform } from "./shaders";
import type { Textures } from "./textures";
import { liveVertices, type Vertices, verticesOf } from "./vertices";

interface Input {
  uniform: Uniform;
  binding: Binding;
  value?: Table;
  visible?: Table;
  data?: Packed;
}

interface Batch {
  shaders: LinkedShaders;
  inputs: Input[];
  vertices: Vertices;
  sources: Sources;
  /** What the shaders use and nothing gives. */
  lacks: string[];
}

function setState(gl: GL, state: Float64Array, isBlended: boolean): void {
  const [test = 0, func = 0, write = 0, blend = 0, source = 0, destination = 0, cull = 0, factor = 0, units = 0] =
    state;
  const switches = [
    [gl.DEPTH_TEST, test],
    [gl.BLEND, +isBlended && blend],
    [gl.CULL_FACE, cull],
    [gl.POLYGON_OFFSET_FILL, factor || units],
  ] as const;
  for (const [name, isOn] of switches) gl[isOn ? "enable" : "disable"](name);
  gl.depthFunc(func);
  gl.depthMask(!!write);
  gl.blendFunc(source, destination);
  gl.polygonOffset(factor || 0, units || 0);
  if (cull) gl.cullFace(cull);
}

export class Painter {
  private readonly linked = new Map<number, LinkedShaders>();
  private readonly batches = new Map<Draw, Batch>();
  private readonly wirings = new Map<string, Wiring>();

  constructor(
    private readonly gl: GL,
    private readonly wire: Wire,
    private readonly textures: Textures,
    private readonly pipelines: Pipeline[],
  ) {}

  prepare(draw: Draw): Batch {
    const known = this.batches.get(draw);
    if (known) return known;
    const shaders =
      this.linked.get(draw.pipeline) ?? new LinkedShaders(this.gl, this.pipelines[draw.pipeline]!, draw.pipeline);
    this.linked.set(draw.pipeline, shaders);
    const vertices = verticesOf(this.wire, draw.vertices);
    const batch: Batch = { shaders, inputs: [], vertices, sources: sourcesFor(draw, shaders, vertices), lacks: [] };
    const bindings = new Map(draw.uniforms.map((binding) => [binding.path, binding]));
    for (const [path, uniform] of shaders.uniforms) {
      const binding = bindings.get(path);
      if (binding && canTake(uniform, this.wire.nodes[binding.value]!)) batch.inputs.push({ uniform, binding });
      else batch.lacks.push(`the lesson gives no ${uniform.type} for the uniform "${path}"`);
    }
    for (const [name, source] of batch.sources) {
      if (!source) batch.lacks.push(`this geometry has nothing for the attribute "${name}"`);
    }
    this.batches.set(draw, batch);
    return batch;
  }

  /** A browser keeps some variables that do nothing, so only those that an edit brings are faults. */
  refuseNewLacks(draws: Draw[], original: Painter): void {
    for (const draw of draws) {
      const lack = this.prepare(draw).lacks.find((each) => !original.prepare(draw).lacks.includes(each));
      if (lack) throw new Fault(lack);
    }
  }

  /** `part` says which of a pick's three numbers to draw. */
  paint(pass: Pass, values: Values, isBlended: boolean, part?: number[]): void {
    const { gl } = this;
    for (const [position, first, end] of pass.order) {
      const draw = pass.draws[position]!;
      const [batch, visible, state] = [this.prepare(draw), values.get(draw.visible), values.get(draw.state)];
      const instances = draw.instances === null ? undefined : Math.max(values.number(draw.instances) || 0, 0);
      let wiring: Wiring | undefined;
      for (let copy = first; copy < end; copy++) {
        if (!visible.data[Math.floor((copy * visible.rows) / draw.copies)]) continue;
        if (!wiring) {
          gl.useProgram(batch.shaders.handle);
          this.pack(batch, draw, values);
          if (part) batch.shaders.uniforms.get("lesson_part")?.send(Float32Array.from(part), 0);
        }
        if (!wiring || state.rows > 1) setState(gl, state.row(copy, draw.copies), isBlended);
        for (const input of batch.inputs) {
          if (!wiring || input.value!.rows > 1)
            this.send(input, Math.floor((copy * input.value!.rows) / draw.copies), pass);
        }
        if (!wiring || draw.live.length) {
          wiring = this.wiringOf(batch, draw, values, copy);
          wiring.bind();
        }
        wiring.emit(instances);
        if (draw.live.length) wiring.delete();
      }
    }
  }

  private pack({ inputs }: Batch, draw: Draw, values: Values): void {
    const visible = values.get(draw.visible);
    for (const input of inputs) {
      const value = values.get(input.binding.value);
      if (value !== input.value || visible !== input.visible) {
        Object.assign(input, {
          data: packed(input.uniform, input.binding, value, visible, draw.copies),
          value,
          visible,
        });
      }
    }
  }

  private send({ uniform, value, data }: Input, row: number, pass: Pass): void {
    if (uniform.unit >= 0) {
      this.gl.activeTexture(this.gl.TEXTURE0 + uniform.unit);
      this.textures.bind(data![row]!, pass.targets.includes(data![row]!));
    } else if (uniform.last !== value || value!.rows > 1) {
      uniform.send(data!, row * uniform.width);
      uniform.last = value;
    }
  }

  private wiringOf({ shaders, vertices, sources }: Batch, draw: Draw, values: Values, copy: number): Wiring {
    if (draw.live.length) return new Wiring(this.gl, liveVertices(draw, vertices, values, copy), shaders, sources);
    const key = `${draw.pipeline} ${draw.vertices}`;
    if (!this.wirings.has(key)) this.wirings.set(key, new Wiring(this.gl, vertices, shaders, sources));
    return this.wirings.get(key)!;
  }

  delete(): void {
    for (const { handle } of this.linked.values()) this.gl.deleteProgram(handle);
    for (const wiring of this.wirings.values()) wiring.delete();
  }
}
