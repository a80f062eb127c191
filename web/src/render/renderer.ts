import { Fault, notFinite } from "../program/fault";
import type { Pass, Pipeline, Point, Wire } from "../program/types";
import type { Values } from "../runtime/values";
import { Painter } from "./painter";
import type { GL } from "./shaders";
import { clear, Surface } from "./surface";
import { Textures } from "./textures";

export function contextOf(canvas: HTMLCanvasElement): GL | null {
  // Passes draw into surfaces of our own, which are then copied to the canvas.
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
}

export function deviceSize(values: Values): Point {
  const [width = 1, height = 1] = values
    .input("resolution")
    .map((side) => Math.round(side * values.input("pixel_ratio")[0]!));
  return [Math.max(width, 1), Math.max(height, 1)];
}

/** Counted from the bottom, as GL does; none outside the canvas. */
export function devicePixel(values: Values, point: Point): Point | undefined {
  const [width, height] = deviceSize(values);
  const [x = 0, y = 0] = point.map((along) => Math.floor(along * values.input("pixel_ratio")[0]!));
  return x >= 0 && x < width && y >= 0 && y < height ? [x, height - 1 - y] : undefined;
}

/** Edges are rounded, not sizes, so that neighbours meet. */
function boxOf([x = 0, y = 0, w = 0, h = 0]: Float64Array, [width, height]: Point): [number, number, number, number] {
  const edge = (share: number, side: number) => Math.round(Math.min(Math.max(share || 0, -2), 3) * side);
  const [left, top, right, bottom] = [
    edge(x, width),
    edge(y, height),
    edge(x + Math.max(w, 0), width),
    edge(y + Math.max(h, 0), height),
  ];
  return [left, height - bottom, right - left, bottom - top];
}

/** Draws one program's passes. */
export class Renderer {
  private readonly textures: Textures;
  private readonly original: Painter;
  private painter: Painter;
  /** The one drawn into; then, with antialiasing, its resolved copy. */
  private screens: Surface[] = [];
  private drawn?: [Values, number];

  constructor(
    readonly gl: GL,
    readonly wire: Wire,
  ) {
    this.textures = new Textures(gl, wire);
    this.painter = this.original = new Painter(gl, wire, this.textures, wire.pipelines);
    for (const draw of wire.program.passes.flatMap((pass) => pass.draws)) this.painter.prepare(draw);
  }

  get screen(): Surface {
    return this.screens.at(-1)!;
  }

  /** Draws with other shaders from now on. If they are refused, this throws and nothing changes. */
  use(pipelines: Pipeline[]): void {
    const { passes, probes } = this.wire.program;
    const next = new Painter(this.gl, this.wire, this.textures, pipelines);
    const draws = [...passes, ...probes.flatMap((probe) => probe.passes)].flatMap((pass) => pass.draws);
    try {
      next.refuseNewLacks(draws, this.original);
    } catch (error) {
      next.delete();
      throw error;
    }
    if (this.painter !== this.original) this.painter.delete();
    [this.painter, this.drawn] = [next, undefined];
  }

  /** Starts again from empty targets. */
  forget(): void {
    for (const surface of this.screens) surface.delete();
    [this.screens, this.drawn] = [[], undefined];
    this.textures.forgetTargets();
  }

  /** Brings the screen and the targets up to date. */
  draw(values: Values): void {
    if (this.drawn?.[0] === values && this.drawn[1] === values.revision) return;
    const { gl, textures } = this;
    const size = deviceSize(values);
    if (!this.screens[0]?.has(size)) {
      const samples = this.wire.program.antialias ? [Math.min(4, gl.getParameter(gl.MAX_SAMPLES))] : [];
      for (const surface of this.screens) surface.delete();
      this.screens = [...samples, 0].map((count) => new Surface(gl, size, "rgba8", count));
    }
    textures.sizeTargets(values);
    for (const pass of this.wire.program.passes) {
      const [surface = this.screens[0]!, ...others] = pass.targets.map((number) => textures.targets.get(number)!);
      surface.bind(others);
      this.run(pass, values, surface.size);
      for (const number of pass.targets) textures.changed(number);
    }
    if (this.screens.length > 1) this.screens[0]!.copyTo(this.screen);
    if (!this.drawn) this.check(); // Asking stalls the GPU, so only the first frame pays for it.
    this.drawn = [values, values.revision];
  }

  private check(): void {
    const error = this.gl.getError();
    if (error && !this.gl.isContextLost()) {
      throw new Fault(`WebGL failed while drawing (0x${error.toString(16)}); the browser's console says why`);
    }
  }

  /** One pass, into the bound surface: all of its viewport, or for a pick one pixel, unblended. */
  run(pass: Pass, values: Values, size: Point, only?: Point, part?: number[]): void {
    const { gl } = this;
    const { viewport } = pass.view;
    const box = viewport === null ? ([0, 0, ...size] as const) : boxOf(values.get(viewport).data, size);
    if (only?.some((along, axis) => along < box[axis]! || along >= box[axis]! + box[axis + 2]!)) return;
    gl.viewport(box[0], box[1], box[2], box[3]);
    if (only) gl.scissor(only[0], only[1], 1, 1);
    else gl.scissor(box[0], box[1], box[2], box[3]);
    gl.enable(gl.SCISSOR_TEST);
    try {
      const background = values.get(pass.background.value).data;
      if (values.number(pass.clear)) {
        if (!background.every(Number.isFinite)) throw notFinite(pass.background.path, pass.background.place);
        clear(gl, background);
      }
      this.painter.paint(pass, values, !only, part);
    } finally {
      gl.disable(gl.SCISSOR_TEST);
    }
  }

  /** On the canvas, which it sizes. */
  present(values: Values): void {
    const { gl } = this;
    this.draw(values);
    const [width, height] = this.screen.size;
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    this.screen.copyTo();
    gl.colorMask(false, false, false, true); // Some browsers only pretend that the canvas has no alpha.
    clear(gl, [0, 0, 0, 1]);
    gl.colorMask(true, true, true, true);
  }

  /** RGBA bytes; none outside the canvas. */
  colourAt(values: Values, point: Point): Uint8Array | undefined {
    this.draw(values);
    const pixel = devicePixel(values, point);
    return pixel && this.screen.read(pixel);
  }
}
