// Answers picks by drawing a probe off screen, unblended and not antialiased.

import type { Point, Probe } from "../program/types";
import type { Hit, Picker } from "../runtime/player";
import type { Values } from "../runtime/values";
import { devicePixel, deviceSize, type Renderer } from "./renderer";
import { clear, Surface } from "./surface";

export const DEPTH_LEVELS = 2 ** 24;

export class PickBuffer implements Picker {
  private surface?: Surface;

  constructor(private readonly renderer: Renderer) {}

  delete(): void {
    this.surface?.delete();
  }

  private read(values: Values, point: Point, probe: Probe, part?: number[]): Uint8Array {
    const { renderer } = this;
    const [pixel, size] = [devicePixel(values, point), deviceSize(values)];
    if (!pixel || renderer.gl.isContextLost()) return new Uint8Array(4);
    // The shaders may read the targets.
    const { textures, passes } = renderer.wire.program;
    if (textures.some(({ size }) => size !== null) || passes.some((pass) => pass.is_feedback)) renderer.draw(values);
    if (!this.surface?.has(size)) {
      this.surface?.delete();
      this.surface = Surface.plain(renderer.gl, size);
    }
    this.surface.bind();
    clear(renderer.gl);
    for (const pass of probe.passes)
      if (values.number(pass.when)) renderer.run(pass, values, size, { isForPicks: true, part }, pixel);
    return this.surface.read(pixel);
  }

  /** A phone may be unable to draw floats, so the id, the face and the depth each come as three bytes. */
  hit(values: Values, point: Point): Hit | undefined {
    const { probes, identities } = this.renderer.wire.program;
    const number = (...part: number[]) => {
      const [high = 0, middle = 0, low = 0] = this.read(values, point, probes[0]!, part);
      return (high << 16) | (middle << 8) | low;
    };
    const id = number(1, 0, 0);
    const found = identities.findLast((each) => each.first <= id);
    if (!found) return undefined;
    const [face, depth] = [number(0, 1, 0), number(0, 0, DEPTH_LEVELS) / DEPTH_LEVELS];
    return { object: found.object, copy: id - found.first, face, depth, view: found.view };
  }

  colour(values: Values, point: Point, probe: Probe): number[] {
    return Array.from(this.read(values, point, probe), (byte) => byte / 255);
  }
}
