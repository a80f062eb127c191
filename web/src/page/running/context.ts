// A browser gives only 8 or 16 WebGL contexts at once, so each is held only while something in view needs it.

import { contextOf } from "../../render/renderer";
import type { GL } from "../../render/shaders";

export class Context {
  /** It is known only once the context has been asked for. */
  isMissing = false;
  private made?: { gl: GL; lever: WEBGL_lose_context | null };
  private readonly holders = new Set<object>();
  private isLost = false;
  private wasGivenBack = false;
  private leaving = 0;

  /** It is given back `lingerMs` after its last holder has let go. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly lingerMs = 0,
  ) {
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Or it would never come back.
      this.isLost = true;
      if (this.wasGivenBack) setTimeout(() => this.ask()); // It can be asked for only after this event.
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.isLost = this.wasGivenBack = false;
      this.giveBackSoon();
    });
  }

  /** There is none before it is first held, and none while it is on its way back. */
  get gl(): GL | undefined {
    return this.made?.gl.isContextLost() ? undefined : this.made?.gl;
  }

  hold(holder: object, isHeld: boolean): void {
    if (isHeld === this.holders.has(holder)) return;
    if (isHeld) this.holders.add(holder);
    else this.holders.delete(holder);
    this.ask();
    this.giveBackSoon();
  }

  private ask(): void {
    if (!this.holders.size) return;
    if (this.isLost) this.made?.lever?.restoreContext();
    if (this.made) return;
    const gl = contextOf(this.canvas);
    this.isMissing = !gl;
    if (gl) this.made = { gl, lever: gl.getExtension("WEBGL_lose_context") };
  }

  private giveBackSoon(): void {
    clearTimeout(this.leaving);
    if (this.holders.size) return;
    this.leaving = setTimeout(() => {
      if (!this.gl) return;
      this.wasGivenBack = true;
      this.made?.lever?.loseContext();
    }, this.lingerMs);
  }
}
