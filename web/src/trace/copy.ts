// Questions to one copy of an object, about one pixel: the twin of runner/player/render/trace/copy.py.

import type { Site } from "../program/types";
import { ASK, AT_VERTEX, DISCARDING, type Draw, INSTANCE, KEEPING, type Point, type Run } from "../program/types";
import { sourcesFor, Wiring } from "../render/buffers";
import type { Feedback } from "../render/feedback";
import type { GL, LinkedShaders } from "../render/shaders";
import { clear } from "../render/surface";
import { floatsIn } from "../render/texels";
import { cornersOf, elements, type Vertices } from "../render/vertices";
import { asNumber, type Value, valuesIn, weightsOf } from "./cells";
import type { Surfaces } from "./surfaces";

/** These are the results of runner/program/tracing.py, which says what each field means. */
export interface Execution {
  values: [site: number, value: Value][];
  is_truncated: boolean;
}

export interface Corner {
  vertex: number;
  weight: number;
  execution: Execution;
}

export function ask(shaders: LinkedShaders, cell = 0, site = 0, instance = -1, mode = KEEPING): void {
  shaders.use();
  shaders.uniforms.get(ASK)!.send(Float32Array.of(cell, site, instance + 1, mode), 0);
}

/** Lists each triangle, line or point by itself, and each vertex and instance under its own number. */
function listed(vertices: Vertices, instances = 0): Vertices {
  const orders = vertices.runs.map((run) => elements(run, vertices.indices));
  let end = 0;
  const runs = vertices.runs.map((run, at) => {
    const [primitive, { length }] = [["points", "lines", "triangles"][cornersOf(run.primitive) - 1]!, orders[at]!];
    end += length;
    return { ...run, primitive, first: end - length, length };
  });
  const numbers = { data: new Float32Array(instances).map((_, at) => at), width: 1 };
  return {
    attributes: vertices.attributes,
    perInstance: new Map(vertices.perInstance).set(INSTANCE, numbers),
    indices: Uint32Array.from(orders.flat()),
    runs: runs.filter((run) => run.length),
  };
}

/** Splits the runs in two. A single triangle, line or point has no halves. */
function halvesOf(runs: Run[]): Run[][] {
  if (runs.length > 1) return [runs.slice(0, runs.length >> 1), runs.slice(runs.length >> 1)];
  const [run, corners] = [runs[0]!, cornersOf(runs[0]!.primitive)];
  const count = (run.length / corners) >> 1;
  const half = count * corners;
  const rest = { ...run, first: run.first + half, length: run.length - half, faces_before: run.faces_before + count };
  return count ? [[{ ...run, length: half }], [rest]] : [];
}

/** One copy of an object, whose shaders are in use with its uniforms, while the scissor is round the pixel. */
export class HeldCopy {
  instance = 0;
  isDiscarded = false;
  private readonly vertices: Vertices;
  private readonly wiring: Wiring;
  private element!: Run;

  constructor(
    private readonly gl: GL,
    private readonly shaders: LinkedShaders,
    draw: Draw,
    vertices: Vertices,
    private readonly instances: number | undefined,
    private readonly surfaces: Surfaces,
    private readonly pixel: Point,
    feedback: Feedback,
  ) {
    const sources = sourcesFor(draw, shaders, vertices);
    this.wiring = new Wiring(gl, shaders, instances ? sources.set(INSTANCE, INSTANCE) : sources, feedback);
    this.vertices = listed(vertices, instances);
  }

  private emit(runs: Run[], cell = 0, mode = KEEPING, isWhole = false): void {
    ask(this.shaders, cell, 0, isWhole ? -1 : this.instance, mode);
    this.wiring.bind({ ...this.vertices, runs });
    this.wiring.emit(this.instances && (isWhole ? this.instances : this.instance + 1), false);
  }

  private read(surface = this.surfaces.scratch): Float32Array {
    return floatsIn(this.gl, surface, this.pixel);
  }

  /** Finds by halving the triangle, line or point that wins under this test, or else one that discards. */
  findElement(depthFunc: number): void {
    const { gl } = this;
    let [{ runs }, mode] = [this.vertices, DISCARDING];
    gl.enable(gl.DEPTH_TEST);
    for (const [attempt, func] of [depthFunc, depthFunc, gl.ALWAYS].entries()) {
      mode = attempt ? KEEPING : DISCARDING;
      gl.depthFunc(func);
      clear(gl);
      this.emit(runs, 0, mode, true);
      const [isCovered, instance = 0, , isDiscarded] = this.read();
      [this.instance, this.isDiscarded] = [instance, !!isDiscarded];
      if (isCovered) break;
    }
    for (let halves = halvesOf(runs); halves.length; halves = halvesOf(runs)) {
      clear(gl);
      for (const [mark, half] of halves.entries()) this.emit(half, -mark, mode);
      runs = halves[+(this.read()[0]! > 1)]!;
    }
    this.element = runs[0]!;
    gl.disable(gl.DEPTH_TEST);
  }

  /** Gives the execution of the fragment shader, or that of the vertex shader if given a run of one point. */
  execution(sites: Site[], mostSteps: number, run?: Run): Execution {
    const [runs, mode] = [[run ?? this.element], run ? AT_VERTEX : KEEPING];
    this.emit(runs, 0, mode);
    const [count, cells] = [this.read()[2]!, [] as number[]];
    for (let steps = 0; cells.length < 4 * count && steps <= mostSteps; ) {
      const done = cells.length / 4;
      const some = this.surfaces.gathered(this.pixel, count - done, (at) => this.emit(runs, done + at + 1, mode));
      for (let at = 0; at < some.length; at += 4) {
        steps += +(sites[some[at]! - 1]?.role === "step");
        if (steps <= mostSteps) cells.push(...some.subarray(at, at + 4));
      }
    }
    return { values: valuesIn(Float32Array.from(cells), sites), is_truncated: cells.length < 4 * count };
  }

  corners(sites: Site[], mostSteps: number): Corner[] {
    const [{ gl, element }, [x, y]] = [this, this.pixel];
    const [left = 0, bottom = 0, width = 1, height = 1]: Int32Array = gl.getParameter(gl.VIEWPORT);
    gl.viewport(x, y, 1, 1);
    const executions = Array.from({ length: element.length }, (_, at) =>
      this.execution(sites, mostSteps, { ...element, primitive: "points", first: element.first + at, length: 1 }),
    );
    gl.viewport(left, bottom, width, height);
    const positions = executions.map((it) => (it.is_truncated ? [] : (it.values.at(-1)![1] as Value[]).map(asNumber)));
    const point = [(2 * (x + 0.5 - left)) / width - 1, (2 * (y + 0.5 - bottom)) / height - 1] as const;
    return weightsOf(positions, point, [width, height]).map((weight, at) => ({
      vertex: this.vertices.indices![element.first + at]!,
      weight,
      execution: executions[at]!,
    }));
  }

  /** With its own state set, against the depth and the stencil that it met in the frame, which stay as they are. */
  failedTest(): "depth" | "stencil" | undefined {
    const [{ gl }, { frame }] = [this, this.surfaces];
    frame.bind();
    clear(gl, [], [1, 0, 0]);
    gl.depthMask(false);
    gl.stencilMask(0);
    this.emit([this.element]);
    if (this.read(frame)[0]) return undefined;
    gl.disable(gl.DEPTH_TEST);
    this.emit([this.element]);
    return this.read(frame)[0] ? "depth" : "stencil";
  }

  delete(): void {
    this.wiring.delete();
  }
}
