// The one way of drawing: bring the state and the uniforms up to date for each copy, and emit the geometry.

import { Fault } from "../program/fault";
import { type Message, message, worded } from "../program/message";
import { type Binding, type Draw, type Expr, type Pass, type Pipeline, SAMPLERS, type Wire } from "../program/types";
import type { Table } from "../runtime/table";
import type { Values } from "../runtime/values";
import { sourcesFor, Wiring } from "./buffers";
import type { Feedback } from "./feedback";
import { Geometry } from "./geometry";
import { canTake, type Packed, packed } from "./packing";
import { type GL, LinkedShaders, type Uniform } from "./shaders";
import { setState } from "./switches";
import type { Textures } from "./textures";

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
  geometry: Geometry;
  wiring: Wiring;
  differsInState: boolean;
  /** What the shaders use and nothing gives. */
  lacks: Message[];
}

/** How a pass is drawn, when that is not for the screen. */
export interface Manner {
  /** The formats of the targets that are bound. */
  formats?: string[];
  /** Nothing is blended. */
  isForPicks?: boolean;
  /** Which of a pick's three numbers to draw. */
  part?: number[] | undefined;
  isWireframe?: boolean;
}

export class Painter {
  private readonly linked = new Map<number, LinkedShaders>();
  private readonly batches = new Map<Draw, Batch>();
  private readonly wirings = new Map<string | Draw, Wiring>();

  constructor(
    private readonly gl: GL,
    private readonly wire: Wire,
    private readonly textures: Textures,
    private readonly feedback: Feedback,
    private readonly pipelines: Pipeline[],
  ) {}

  prepare(draw: Draw): Batch {
    const known = this.batches.get(draw);
    if (known) return known;
    const shaders =
      this.linked.get(draw.pipeline) ?? new LinkedShaders(this.gl, this.pipelines[draw.pipeline]!, draw.pipeline);
    this.linked.set(draw.pipeline, shaders);
    const geometry = new Geometry(draw, this.wire);
    const sources = sourcesFor(draw, shaders, geometry.fixed);
    const key = geometry.isPlain && !draw.streams.length ? `${draw.pipeline} ${draw.vertices}` : draw;
    const wiring = this.wirings.get(key) ?? new Wiring(this.gl, shaders, sources, this.feedback);
    this.wirings.set(key, wiring);
    const differsInState = Object.values(draw.state).some((field) => this.wire.nodes[field]!.copies > 1);
    const batch: Batch = { shaders, inputs: [], geometry, wiring, differsInState, lacks: [] };
    const bindings = new Map(draw.uniforms.map((binding) => [binding.path, binding]));
    for (const [path, uniform] of shaders.uniforms) {
      const binding = bindings.get(path);
      if (binding && canTake(uniform, this.wire.nodes[binding.value]!)) batch.inputs.push({ uniform, binding });
      else
        batch.lacks.push(message('the lesson gives no {type} for the uniform "{path}"', { type: uniform.type, path }));
    }
    for (const [name, source] of sources) {
      if (!source) batch.lacks.push(message('this geometry has nothing for the attribute "{name}"', { name }));
    }
    this.batches.set(draw, batch);
    return batch;
  }

  /** A browser keeps some variables that do nothing, so only those that an edit brings are faults. */
  refuseNewLacks(draws: Draw[], original: Painter): void {
    for (const draw of draws) {
      const known = original.prepare(draw).lacks.map((each) => worded(each));
      const lack = this.prepare(draw).lacks.find((each) => !known.includes(worded(each)));
      if (lack) throw new Fault("export", lack);
    }
  }

  /** The textures that the pass's shaders can read, though those that were exported did not. */
  spareTexturesOf({ draws }: Pass): number[] {
    const { nodes, buffers } = this.wire;
    const texturesIn = (expr: Expr): number[] => {
      const { type, args, numbers, array } = nodes[expr]!;
      return type in SAMPLERS ? (args?.flatMap(texturesIn) ?? [...(numbers ?? buffers[array ?? -1] ?? [])]) : [];
    };
    const inputs = draws.flatMap((draw) => this.prepare(draw).inputs);
    return inputs.flatMap(({ binding }) => (binding.type ? [] : texturesIn(binding.value)));
  }

  paint(pass: Pass, values: Values, { isForPicks = false, part, isWireframe = false }: Manner): void {
    for (const [position, first, end] of pass.order) {
      const draw = pass.draws[position]!;
      const [batch, visible] = [this.prepare(draw), values.get(draw.visible)];
      const [each, instances] = [
        batch.geometry.now(values),
        draw.instances === null ? undefined : values.get(draw.instances),
      ];
      let isFirst = true;
      for (let copy = first; copy < end; copy++) {
        const own = (rows: number) => Math.floor((copy * rows) / draw.copies);
        if (!visible.data[own(visible.rows)]) continue;
        if (isFirst) {
          batch.shaders.use();
          for (const filling of draw.fillings) this.textures.fill(filling, values);
          this.pack(batch, draw, values);
          if (part) batch.shaders.uniforms.get("lesson_part")?.send(Float32Array.from(part), 0);
        }
        if (isFirst || batch.differsInState) setState(this.gl, draw, copy, values, isForPicks);
        for (const input of batch.inputs)
          if (isFirst || input.value!.rows > 1) this.send(input, own(input.value!.rows));
        if (isFirst || each.length > 1) batch.wiring.bind(each[own(each.length)]!);
        for (const stream of draw.streams) batch.wiring.stream(stream, values.get(stream.value));
        if (draw.feedback.length) this.feedback.capture(draw);
        else batch.wiring.emit(instances?.data[own(instances.rows)], isWireframe);
        isFirst = false;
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

  private send({ uniform, value, data }: Input, row: number): void {
    if (uniform.unit >= 0) {
      this.gl.activeTexture(this.gl.TEXTURE0 + uniform.unit);
      this.textures.bind(data![row]!);
    } else if (uniform.last !== value || value!.rows > 1) {
      uniform.send(data!, row * uniform.width);
      uniform.last = value;
    }
  }

  delete(): void {
    for (const shaders of this.linked.values()) shaders.delete();
    for (const wiring of this.wirings.values()) wiring.delete();
  }
}
