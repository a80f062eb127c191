import { message } from "../../program/message";
import type { Pipeline, Step, Wire } from "../../program/types";
import { PickBuffer } from "../../render/picking";
import { contextOf, Renderer } from "../../render/renderer";
import { PICTURE, presentView } from "../../render/views";
import { Player } from "../../runtime/player";
import type { Values } from "../../runtime/values";
import { Session } from "../../steps/session";
import type { OwnWords } from "../words/own-words";
import { addCaptions } from "./captions";

export const NO_WEBGL = message(
  "This browser has no WebGL 2, so it cannot draw the lesson. Update the browser, or switch on its hardware acceleration.",
);

/** One program, playing on one canvas. Its variables outlive a lost context. */
export class Screen {
  player: Player;
  renderer?: Renderer;
  readonly hasWebGL: boolean;
  private viewName = PICTURE;
  private pipelines?: Pipeline[];
  private readonly caption: (values: Values) => void;
  private shown?: [Player, number];

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly wire: Wire,
    private readonly seed: number,
    words: OwnWords,
    onRestored: () => void,
  ) {
    this.player = new Player(wire, undefined, undefined, seed);
    this.caption = addCaptions(canvas, wire, words);
    this.hasWebGL = !!contextOf(canvas);
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Or it would never come back.
      this.renderer = this.player.picker = this.shown = undefined;
    });
    canvas.addEventListener("webglcontextrestored", onRestored);
  }

  /** Makes the GL objects, if there is a context and they are missing. */
  prepare(): void {
    const gl = this.renderer ? null : contextOf(this.canvas);
    if (!gl || gl.isContextLost()) return;
    this.renderer = new Renderer(gl, this.wire);
    this.player.picker = new PickBuffer(this.renderer);
    if (this.pipelines) this.renderer.use(this.pipelines);
  }

  use(pipelines: Pipeline[]): void {
    this.prepare();
    this.renderer?.use(pipelines);
    [this.pipelines, this.shown] = [pipelines, undefined];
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
    const [ratio] = this.player.values.input("pixel_ratio");
    this.player = new Player(this.wire, this.player.picker, undefined, this.seed);
    this.player.resize(this.wire.program.size, ratio);
    this.renderer?.forget();
  }

  /** Starts again, and takes these steps as a verdict does. */
  replay(steps: Step[]): void {
    if (!this.renderer) return;
    const [[ratio], session] = [this.player.values.input("pixel_ratio"), new Session(this.renderer)];
    for (const event of steps.flatMap((step) => step.events)) session.happen(event);
    this.player = session.player;
    this.player.resize(this.wire.program.size, ratio);
  }

  get isOutdated(): boolean {
    return !!this.renderer && (this.shown?.[0] !== this.player || this.shown[1] !== this.player.values.revision);
  }

  /** Where a picture builds on the last, each event has its frame, as it has in steps. */
  buildUp(): void {
    if (this.wire.program.accumulates) this.renderer?.draw(this.player.values);
  }

  present(): void {
    if (!this.isOutdated) return;
    this.shown = [this.player, this.player.values.revision];
    presentView(this.view, this.renderer!, this.player.values);
    this.caption(this.player.values);
  }
}
