// Draws a frame again with the traced shaders, off screen: the twin of runner/player/render/trace/tracer.py.

import { Fault } from "../program/fault";
import { message } from "../program/message";
import { DISCARDING, type Draw, type DrawState, type Pass, type Point, type Tracing } from "../program/types";
import { Painter } from "../render/painter";
import type { Renderer } from "../render/renderer";
import { Refusal } from "../render/shaders";
import { clear } from "../render/surface";
import { floatsIn, wholeNumbersIn } from "../render/texels";
import { texturesOf } from "../render/textures";
import type { Values } from "../runtime/values";
import { asJson, asNumber } from "./cells";
import { ask, type Corner, type Execution, HeldCopy } from "./copy";
import { type ValueView, valueViews } from "./pictures";
import { Surfaces } from "./surfaces";

export type Outcome = "shown" | "covered" | "depth" | "stencil" | "discarded" | "masked";

export interface Fragment {
  within: number;
  draw: number;
  copy: number;
  instance: number;
  outcome: Outcome;
  execution: Execution;
  corners: Corner[];
}

export interface Trace {
  colour: (number | string)[] | null;
  fragments: Fragment[];
}

type Copies = Pass["order"];
const CROSS = ["2,1", "0,1", "1,0", "1,2", "1,1", "3,1"]; // where a cube's view shows each face
const NOWHERE = -2; // a site that no cell has

/** It changes neither the values nor the picture. A `texture` is a target's position, or null for the screen. */
export class Tracer {
  /** The views of values, by their names. */
  readonly views: Map<string, ValueView>;
  private readonly painter: Painter;
  private readonly untested: Pass[];
  private surfaces!: Surfaces;

  constructor(
    readonly renderer: Renderer,
    readonly tracing: Tracing,
  ) {
    const [{ gl, wire, textures, feedback }, { passes, off, on }] = [renderer, tracing];
    const opened = { depth_test: off, stencil_test: off, color_mask: on };
    this.views = valueViews(wire.program, tracing);
    this.painter = new Painter(gl, wire, textures, feedback, wire.traced);
    this.untested = passes.map(({ drawn }) => ({
      ...drawn,
      draws: drawn.draws.map((draw) => ({ ...draw, state: { ...draw.state, ...opened } })),
    }));
  }

  /** Gives the size of the picture that shows a target or the screen. A cube is shown as a cross. */
  sizeOf(values: Values, texture: number | null): Point {
    this.renderer.draw(values);
    const faces = this.facesOf(texture);
    const [width, height] = faces[0]!.size;
    return faces.length > 1 ? [4 * width, 3 * height] : [width, height];
  }

  /** The point is a pixel of that picture, from its top-left corner. */
  trace(values: Values, [x, y]: Point, texture: number | null = null): Trace {
    const [width, height] = this.sizeOf(values, texture);
    const [isCube, side] = [this.facesOf(texture).length > 1, width / 4];
    const face = isCube ? CROSS.indexOf(`${[Math.floor(x / side), Math.floor(y / side)]}`) : 0;
    const pixel: Point = isCube ? [x % side, y % side] : [x, height - 1 - y];
    if (face < 0) return { colour: null, fragments: [] };
    const fragments: Fragment[] = [];
    const cover = () => {
      for (const each of fragments) if (each.outcome === "shown") each.outcome = "covered";
    };
    for (const [number, isShown] of this.passes(values, texture, face, pixel)) {
      const pass = this.untested[number]!;
      if (isShown && values.get(pass.clear).data[0]) cover();
      for (const draw of pass.draws) this.prepare(draw);
      for (const [draw, copy] of this.covering(values, pass, pass.order, pixel)) {
        if (isShown) {
          const [fragment, hides] = this.fragment(values, number, draw, copy, pixel);
          if (hides) cover();
          fragments.push(fragment);
        }
        this.paintFrame(values, number, [draw, copy, copy + 1], NOWHERE);
      }
    }
    return { colour: this.colourAt(texture, face, pixel), fragments };
  }

  /** Rows from the bottom of (more than 0 where it ran, x, y, z), for a site of each of the shaders. */
  valuesAt(values: Values, sites: (number | undefined)[], texture: number | null): [Point, Float32Array] {
    this.renderer.draw(values);
    for (const [number] of this.passes(values, texture, 0)) {
      const { drawn, objects } = this.tracing.passes[number]!;
      for (const run of drawn.order) {
        const site = sites[objects[run[0]]!.shaders];
        this.paintFrame(values, number, run, site === undefined ? NOWHERE : site + 1);
      }
    }
    return [this.surfaces.frame.size, floatsIn(this.renderer.gl, this.surfaces.frame)];
  }

  private facesOf(texture: number | null) {
    return texture === null ? [this.renderer.screen] : this.renderer.textures.facesOf(texture);
  }

  private colourAt(texture: number | null, face: number, pixel: Point): Trace["colour"] {
    const [{ gl, wire }, surface] = [this.renderer, this.facesOf(texture)[face]!];
    const format = wire.program.textures[texture ?? -1]?.format ?? "rgba8";
    if (format === "depth") return null;
    if (format.endsWith("i")) return Array.from(wholeNumbersIn(gl, surface, format, pixel));
    if (!format.endsWith("8")) return Array.from(floatsIn(gl, surface, pixel), asJson);
    return Array.from(surface.read(pixel), (byte, at) => (texture === null && at === 3 ? 1 : asJson(byte / 255)));
  }

  /** Each pass that draws there, or else shares its depth: wiped, framed, and with the textures that it read. */
  private *passes(values: Values, texture: number | null, face: number, pixel?: Point): Generator<[number, boolean]> {
    const [{ renderer }, { gl, wire, textures }, { size }] = [this, this.renderer, this.facesOf(texture)[0]!];
    const level = wire.program.passes.filter(({ target }) => target.face === face && !target.level);
    const own = level.filter(({ target }) =>
      texture === null ? !texturesOf(target).length : texturesOf(target).includes(texture),
    );
    const depths = own.flatMap(({ target }) => target.depth ?? []);
    if (!this.surfaces?.frame.has(size)) {
      this.surfaces?.delete();
      this.surfaces = new Surfaces(gl, size);
    }
    this.surfaces.frame.bind();
    clear(gl);
    for (const [number, pass] of wire.program.passes.entries()) {
      if (!values.number(pass.when)) continue;
      const isOffScreen = texturesOf(pass.target).length;
      if (this.tracing.redraws && isOffScreen) renderer.drawPass(pass, values);
      if (!own.includes(pass) && !(level.includes(pass) && depths.includes(pass.target.depth ?? -1))) continue;
      if (isOffScreen) textures.begin({ ...pass, rereads: [] }); // It reads the copies that it made when it was drawn.
      try {
        this.surfaces.frame.bind();
        gl.scissor(0, 0, 0, 0);
        renderer.run({ ...this.untested[number]!, order: [] }, values, size, {}, pixel); // It leaves its boxes set.
        gl.enable(gl.SCISSOR_TEST);
        if (gl.getParameter(gl.SCISSOR_BOX)[2]) yield [number, own.includes(pass)];
      } finally {
        gl.disable(gl.SCISSOR_TEST);
        textures.end({ ...pass, target: { ...pass.target, colours: [] } });
      }
    }
  }

  private prepare(draw: Draw) {
    try {
      return this.painter.prepare(draw);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Fault("graphics", message("this object's shaders cannot be traced on this driver"), draw.place);
    }
  }

  private paint(values: Values, pass: Pass, order: Copies): void {
    this.painter.paint({ ...pass, order }, values, { isForPicks: true });
  }

  /** Draws some copies of one object, as the frame had them. */
  private paintFrame(values: Values, number: number, run: Copies[number], site: number): void {
    const { drawn } = this.tracing.passes[number]!;
    const { shaders } = this.prepare(drawn.draws[run[0]]!);
    this.surfaces.frame.bind();
    ask(shaders, 0, site, -1, DISCARDING);
    try {
      this.paint(values, drawn, [run]);
    } finally {
      ask(shaders);
    }
  }

  /** Halving finds a few among many copies with few reads. */
  private covering(values: Values, pass: Pass, copies: Copies, pixel: Point): Copies {
    const [{ gl }, { scratch }] = [this.renderer, this.surfaces];
    scratch.bind();
    clear(gl);
    this.paint(values, pass, copies);
    if (!floatsIn(gl, scratch, pixel)[0]) return [];
    const [[draw, first, end], half] = [copies[0]!, copies.length >> 1];
    if (!half && end - first === 1) return copies;
    const middle = (first + end) >> 1;
    const parts: Copies[] = half
      ? [copies.slice(0, half), copies.slice(half)]
      : [[[draw, first, middle]], [[draw, middle, end]]];
    return parts.flatMap((part) => this.covering(values, pass, part, pixel));
  }

  /** Gives a copy's fragment at a pixel, and whether it hides all that came before it. */
  private fragment(values: Values, within: number, at: number, copy: number, pixel: Point): [Fragment, boolean] {
    const [{ gl }, { drawn, objects }] = [this.renderer, this.tracing.passes[within]!];
    const [draw, { sites }, most] = [
      drawn.draws[at]!,
      this.tracing.shaders[objects[at]!.shaders]!,
      this.tracing.most_steps,
    ];
    const own = (field: keyof DrawState) => values.get(draw.state[field]).row(copy, draw.copies);
    const { shaders, geometry } = this.prepare(draw);
    const all = geometry.now(values);
    const vertices = all[Math.floor((copy * all.length) / draw.copies)]!;
    const instances = draw.instances === null ? undefined : values.get(draw.instances).row(copy, draw.copies)[0];
    const held = new HeldCopy(gl, shaders, draw, vertices, instances, this.surfaces, pixel, this.renderer.feedback);
    this.surfaces.scratch.bind();
    this.paint(values, this.untested[within]!, [[at, copy, copy + 1]]);
    const func = own("depth_test")[0] ? own("depth_func")[0] : gl.ALWAYS;
    held.findElement(func === gl.ALWAYS || func === gl.LESS ? func : gl.LEQUAL);
    const [execution, corners] = [held.execution(sites, most), held.corners(sites, most)];
    this.paint(values, drawn, [[at, copy, copy + 1]]);
    const isWritten = own("color_mask").some(Boolean) || (!drawn.target.colours.length && drawn.target.depth !== null);
    const outcome = held.isDiscarded ? "discarded" : (held.failedTest() ?? (isWritten ? "shown" : "masked"));
    held.delete();

    const colour = execution.values.find(([site]) => sites[site]!.role === "output")?.[1];
    const [source = 0, kept] = own("blend_func_separate");
    const isDropped =
      kept === gl.ZERO || (kept === gl.ONE_MINUS_SRC_ALPHA && Array.isArray(colour) && asNumber(colour[3] ?? 0) >= 1);
    const isPlain = own("blend_equation_separate")[0] === gl.FUNC_ADD && (source <= gl.ONE || source === gl.SRC_ALPHA);
    const replaces = own("color_mask").subarray(0, 3).every(Boolean) && (!own("blend")[0] || (isDropped && isPlain));
    const fragment: Fragment = { within, draw: at, copy, instance: held.instance, outcome, execution, corners };
    return [fragment, outcome === "shown" && replaces];
  }

  delete(): void {
    this.painter.delete();
    this.surfaces?.delete();
  }
}
