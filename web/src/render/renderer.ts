import { Fault, notFinite } from "../program/fault";
import { message } from "../program/message";
import type { Binding, Pass, Pipeline, Point, Wire } from "../program/types";
import { RunCounts } from "../runtime/runs";
import { Schedule } from "../runtime/schedule";
import { areFinite } from "../runtime/table";
import type { Values } from "../runtime/values";
import { Tracer } from "../trace/tracer";
import { Feedback } from "./feedback";
import { type Manner, Painter } from "./painter";
import type { GL } from "./shaders";
import { stretch } from "./stretching";
import { clear, Surface } from "./surface";
import { Textures, texturesOf } from "./textures";

export function contextOf(canvas: HTMLCanvasElement): GL | null {
  // Passes draw into surfaces of our own, which are then copied to the canvas.
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
}

export function deviceSize(values: Values): Point {
  const [size, ratio] = [values.input("resolution"), values.input("pixel_ratio")[0]!];
  return [Math.max(Math.round(size[0]! * ratio), 1), Math.max(Math.round((size[1] ?? 1) * ratio), 1)];
}

/** Gives the pixel under a point, counted from the bottom as GL does. There is none outside the canvas. */
export function devicePixel(values: Values, point: Point): Point | undefined {
  const [width, height] = deviceSize(values);
  const [x = 0, y = 0] = point.map((along) => Math.floor(along * values.input("pixel_ratio")[0]!));
  return x >= 0 && x < width && y >= 0 && y < height ? [x, height - 1 - y] : undefined;
}

type Box = [left: number, bottom: number, right: number, top: number];

function overlap(a: Box, b: Box): Box {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

/** Edges are rounded, not sizes, so that neighbours meet. */
function boxOf([x = 0, y = 0, w = 0, h = 0]: Float64Array, [width, height]: Point): Box {
  const edge = (share: number, side: number) => Math.round(Math.min(Math.max(share || 0, -2), 3) * side);
  const [left, top, right, bottom] = [
    edge(x, width),
    edge(y, height),
    edge(x + Math.max(w, 0), width),
    edge(y + Math.max(h, 0), height),
  ];
  return [left, height - bottom, right, height - top];
}

function colourOf({ value, path, place }: Binding, values: Values): Float64Array {
  const colour = values.get(value).data;
  if (!areFinite(colour)) throw notFinite(path, place);
  return colour;
}

/** Draws one program's passes. */
export class Renderer {
  readonly textures: Textures;
  readonly feedback: Feedback;
  private readonly original: Painter;
  private painter: Painter;
  /** The one drawn into; then, with antialiasing, its resolved copy. */
  private screens: Surface[] = [];
  private drawn?: [Values, number];
  private ratio = 1;
  private madeTracer?: Tracer;
  /** Whether it draws with other shaders than the program's, which its tracer knows nothing of. */
  isEdited = false;
  /** Whether those shaders read what the last frame left in a target. The program's flags know nothing of that. */
  private editReadsLastFrame = false;
  private isSettled = false;
  private schedule: Schedule;
  private counts = new RunCounts();

  constructor(
    readonly gl: GL,
    readonly wire: Wire,
  ) {
    this.textures = new Textures(gl, wire);
    this.feedback = new Feedback(gl, wire);
    this.schedule = new Schedule(wire.program.passes);
    this.painter = this.original = new Painter(gl, wire, this.textures, this.feedback, wire.pipelines);
    for (const draw of wire.program.passes.flatMap((pass) => pass.draws)) this.painter.prepare(draw);
  }

  /** It is made when it is first wanted, if the program has come with what it needs. */
  get tracer(): Tracer | undefined {
    const { tracing } = this.wire.program;
    if (tracing) this.madeTracer ??= new Tracer(this, tracing);
    return this.madeTracer;
  }

  get screen(): Surface {
    return this.screens.at(-1)!;
  }

  /** Whether each frame builds on the last, so that none may be skipped. */
  get accumulates(): boolean {
    return this.wire.program.accumulates || this.editReadsLastFrame;
  }

  /** Grows whenever the picture may have changed. */
  revisionOf(values: Values): number {
    return values.revision + (this.editReadsLastFrame ? values.input("frame")[0]! : 0);
  }

  /** Draws with other shaders from now on. If they are refused, this throws and nothing changes. */
  use(pipelines: Pipeline[]): void {
    const { passes, probes, picks_on } = this.wire.program;
    const next = new Painter(this.gl, this.wire, this.textures, this.feedback, pipelines);
    const draws = [...passes, ...probes.flatMap((probe) => (picks_on.length ? probe.passes : []))].flatMap(
      (pass) => pass.draws,
    );
    try {
      next.refuseNewLacks(draws, this.original);
    } catch (error) {
      next.delete();
      throw error;
    }
    if (this.painter !== this.original) this.painter.delete();
    [this.painter, this.drawn, this.isSettled] = [next, undefined, false];
    this.counts.restartAll();
    this.isEdited = pipelines.some((each, at) => each !== this.wire.pipelines[at]);
    const firstToDraw = (texture: number) => passes.findIndex(({ target }) => texturesOf(target).includes(texture));
    this.editReadsLastFrame =
      this.isEdited && passes.some((pass, at) => next.spareTexturesOf(pass).some((each) => firstToDraw(each) >= at));
  }

  /** Starts again, from targets as they first were. */
  forget(): void {
    for (const surface of this.screens) surface.delete();
    [this.screens, this.drawn, this.schedule] = [[], undefined, new Schedule(this.wire.program.passes)];
    this.counts = new RunCounts();
    this.textures.forgetTargets();
    this.feedback.rewind();
  }

  delete(): void {
    this.forget();
    this.textures.delete();
    this.feedback.delete();
    this.madeTracer?.delete();
    for (const painter of new Set([this.painter, this.original])) painter.delete();
  }

  /** Brings the screen and the targets up to date. */
  draw(values: Values): void {
    if (this.drawn?.[0] === values && this.drawn[1] === this.revisionOf(values)) return;
    const { passes, background, keeps_screen } = this.wire.program;
    const [size, ratio] = [deviceSize(values), values.input("pixel_ratio")[0]!];
    if (!this.screens[0]?.has(size) || ratio !== this.ratio) this.makeScreens(values, size, ratio);
    else if (!keeps_screen) {
      const view = passes.find((pass) => !texturesOf(pass.target).length && !pass.is_feedback)?.view;
      this.screens[0].bind();
      if (view?.viewport !== null || view.scissor !== null) clear(this.gl, colourOf(background, values));
    }
    const due = this.schedule.due(values.input("time")[0]!);
    for (const pass of this.counts.restart(due, values)) this.startAfresh(pass, values);
    for (const pass of due) {
      if ((pass.is_settled && this.isSettled) || !this.counts.admit(pass, values)) continue;
      this.drawPass(pass, values);
    }
    this.isSettled = !this.editReadsLastFrame;
    if (this.screens.length > 1) this.screens[0]!.copyTo(this.screen);
    if (!this.drawn) this.check(); // Asking stalls the GPU, so only the first frame pays for it.
    this.drawn = [values, this.revisionOf(values)];
  }

  private startAfresh({ target }: Pass, values: Values): void {
    if (texturesOf(target).length) {
      for (const number of texturesOf(target)) this.textures.drop(number);
      this.textures.sizeTargets(values);
    } else {
      this.screens[0]!.bind();
      clear(this.gl, colourOf(this.wire.program.background, values));
    }
  }

  /** A picture that builds up stays at the top-left corner, or stretches if the lesson does. */
  private makeScreens(values: Values, size: Point, ratio: number): void {
    const [{ gl, screens: earlier }, { antialias, background, keeps_screen, follows_size }] = [this, this.wire.program];
    const samples = antialias ? [Math.min(4, gl.getParameter(gl.MAX_SAMPLES))] : [];
    this.screens = [...samples, 0].map((count) => Surface.plain(gl, size, count));
    this.screens[0]!.bind();
    clear(gl, colourOf(background, values));
    const last = earlier.at(-1);
    if (last && keeps_screen) {
      const [width = 1, height = 1] = follows_size
        ? last.size.map((side) => Math.round((side * ratio) / this.ratio))
        : size;
      stretch(gl, last, this.screens[0]!, [0, size[1] - height, width, height]);
    }
    for (const surface of earlier) surface.delete();
    this.textures.sizeTargets(values);
    [this.ratio, this.isSettled] = [ratio, false];
  }

  drawPass(pass: Pass, values: Values): void {
    const own = texturesOf(pass.target);
    // An edited shader may read its own target, though the lesson's did not.
    const rereads = this.isEdited && !pass.target.face ? own : pass.rereads;
    const surface = own.length ? this.textures.begin({ ...pass, rereads }) : this.screens[0]!;
    surface.bind();
    try {
      const formats = pass.target.colours.map((number) => this.wire.program.textures[number]!.format);
      this.run(pass, values, surface.size, { formats });
    } finally {
      this.textures.end(pass);
    }
  }

  private check(): void {
    const error = this.gl.getError();
    if (error && !this.gl.isContextLost()) {
      throw new Fault(
        "graphics",
        message("WebGL failed while drawing (0x{code}); the browser's console says why", { code: error.toString(16) }),
      );
    }
  }

  /** Draws one pass into the bound surface: all of its viewport, or `only` one pixel. */
  run(pass: Pass, values: Values, size: Point, manner: Manner = {}, only?: Point): void {
    const { gl } = this;
    const whole: Box = [0, 0, size[0], size[1]];
    const viewport = pass.view.viewport === null ? whole : boxOf(values.get(pass.view.viewport).data, size);
    let cut = overlap(viewport, pass.view.scissor === null ? whole : boxOf(values.get(pass.view.scissor).data, size));
    if (only) cut = overlap(cut, [only[0], only[1], only[0] + 1, only[1] + 1]);
    const [left, bottom, right, top] = cut;
    if (left >= right || bottom >= top) return;
    gl.viewport(viewport[0], viewport[1], viewport[2] - viewport[0], viewport[3] - viewport[1]);
    gl.scissor(left, bottom, right - left, top - bottom);
    gl.enable(gl.SCISSOR_TEST);
    try {
      const parts = values.get(pass.clear).data;
      if (parts.some(Boolean)) clear(gl, colourOf(pass.background, values), parts, manner.formats);
      this.painter.paint(pass, values, manner);
    } finally {
      gl.disable(gl.SCISSOR_TEST);
    }
  }

  /** Draws a frame, and shows it on the canvas, which it sizes. */
  present(values: Values): void {
    const { gl } = this;
    this.draw(values);
    const [width, height] = this.screen.size;
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    this.screen.copyTo();
    gl.colorMask(false, false, false, true); // Some browsers only pretend that the canvas has no alpha.
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.colorMask(true, true, true, true);
  }

  /** Gives the RGBA bytes at a point, or nothing outside the canvas. */
  colourAt(values: Values, point: Point): Uint8Array | undefined {
    this.draw(values);
    const pixel = devicePixel(values, point);
    return pixel && this.screen.read(pixel);
  }
}
