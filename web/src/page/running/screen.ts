import { message } from "../../program/message";
import type { Action, Pipeline, Point, Step, Wire } from "../../program/types";
import { PickBuffer } from "../../render/picking";
import { Renderer } from "../../render/renderer";
import { PICTURE, presentView, viewNames } from "../../render/views";
import { Player } from "../../runtime/player";
import { Session } from "../../steps/session";
import type { OwnWords } from "../words/own-words";
import { Captions } from "./captions";
import type { Context } from "./context";

export const NO_WEBGL = message(
  "This browser has no WebGL 2, so it cannot draw the lesson. Update the browser, or switch on its hardware acceleration.",
);

/** A program, and for a variant how it starts: with other first values, after some steps, or in another view. */
export interface Showing {
  wire: Wire;
  start?: Action;
  steps?: Step[];
  view?: string;
}

/** One program, playing on one canvas. Its variables outlive a lost context. */
export class Screen {
  player!: Player;
  renderer?: Renderer;
  private picker?: PickBuffer;
  private viewName = PICTURE;
  /** The reader's edited shaders, for the wire that they were made for. */
  private readonly edited = new WeakMap<Wire, Pipeline[]>();
  private readonly captions: Captions;
  /** Steps can pick and draw, so they wait for a renderer. */
  private stepsDue: Step[] = [];
  private isInView = false;
  private shown?: [Player, number];

  /** With the context of another canvas, which several screens can share, each frame is copied from that. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly context: Context,
    public showing: Showing,
    private readonly seed: number,
    words: OwnWords,
  ) {
    this.captions = new Captions(canvas, words);
    this.view = showing.view ?? PICTURE;
    this.reset();
    context.canvas.addEventListener("webglcontextlost", () => {
      this.renderer = this.picker = this.player.picker = this.shown = undefined;
    });
  }

  /** In the lesson's own pixels. A step can change it. */
  get size(): Point {
    const [width = 1, height = 1] = this.player.values.input("resolution");
    return [width, height];
  }

  get accumulates(): boolean {
    return this.renderer?.accumulates ?? this.showing.wire.program.accumulates;
  }

  /** Out of view it gives back what it can, unless its picture has been built up and would be lost. */
  setInView(isInView: boolean): void {
    if (isInView === this.isInView || (!isInView && this.accumulates)) return;
    this.isInView = isInView;
    this.context.hold(this, isInView);
    if (!isInView) this.renderer?.forget();
  }

  /** Makes the GL objects, if there is a context and they are missing. */
  prepare(): void {
    const { gl } = this.context;
    if (!this.renderer && gl && this.isInView) this.drawWith(new Renderer(gl, this.showing.wire));
    if (!this.renderer || !this.stepsDue.length) return;
    const [session, steps] = [new Session(this.renderer, undefined, this.player), this.stepsDue];
    this.stepsDue = [];
    for (const event of steps.flatMap((step) => step.events)) session.happen(event);
  }

  private drawWith(renderer: Renderer): void {
    this.renderer?.delete();
    this.picker?.delete();
    this.renderer = renderer;
    this.player.picker = this.picker = new PickBuffer(renderer);
    const pipelines = this.edited.get(renderer.wire);
    if (pipelines) renderer.use(pipelines);
  }

  use(pipelines: Pipeline[]): void {
    this.prepare();
    this.renderer?.use(pipelines);
    this.edited.set(this.showing.wire, pipelines);
    this.shown = undefined;
  }

  /**
   * Plays another program, which takes the clock and the variables of each `earlier` player in turn.
   * If the browser refuses its shaders, this throws and nothing changes.
   */
  swap(showing: Showing, earlier: Player[]): void {
    const [{ renderer }, { wire, view = PICTURE }] = [this, showing];
    if (renderer && renderer.wire !== wire) this.drawWith(new Renderer(renderer.gl, wire));
    const isViewGone = this.view.startsWith("target:") && !viewNames(wire.program).includes(this.view);
    if (view !== (this.showing.view ?? PICTURE) || isViewGone) this.view = view;
    this.showing = showing;
    this.begin(showing.steps ?? [], earlier);
  }

  /** What the canvas shows: the picture, or another of `viewNames`. */
  get view(): string {
    return this.viewName;
  }

  set view(name: string) {
    [this.viewName, this.shown] = [name, undefined];
    this.canvas.dataset.view = name;
  }

  reset(): void {
    this.begin(this.showing.steps ?? []);
    this.renderer?.forget();
  }

  /** Starts again, and takes these steps as a verdict does. */
  replay(steps: Step[]): void {
    const [ratio] = this.player.values.input("pixel_ratio");
    this.player = new Player(this.showing.wire, this.picker);
    this.renderer?.forget();
    this.player.resize(this.showing.wire.program.size, ratio); // Doing so later would empty what the steps build up.
    this.stepsDue = steps;
    this.prepare();
  }

  private begin(steps: Step[], earlier: Player[] = []): void {
    const [{ wire, start = [] }, last] = [this.showing, this.player as Player | undefined];
    this.player = new Player(wire, this.picker, undefined, this.seed);
    for (const each of earlier) this.player.carryOnFrom(each);
    this.player.startWith(start);
    if (last) this.player.resize(wire.program.size, last.values.input("pixel_ratio")[0]);
    this.stepsDue = steps;
  }

  get isOutdated(): boolean {
    const { renderer, player, shown } = this;
    return !!renderer && (shown?.[0] !== player || shown[1] !== renderer.revisionOf(player.values));
  }

  /** Where a picture builds on the last, each event has its frame, as it has in steps. */
  buildUp(): void {
    if (this.accumulates) this.renderer?.draw(this.player.values);
  }

  present(): void {
    if (!this.isOutdated) return;
    const [{ canvas }, drawn] = [this, this.context.canvas];
    this.shown = [this.player, this.renderer!.revisionOf(this.player.values)];
    presentView(this.view, this.renderer!, this.player.values);
    this.captions.show(this.player.values);
    if (drawn === canvas) return;
    const { width, height } = drawn;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d")!.drawImage(drawn, 0, 0);
  }
}
