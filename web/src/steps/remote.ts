// What `lesson-run --browser` calls. Every answer is JSON.

import { Fault } from "../program/fault";
import type { Expr, Point, StepEvent } from "../program/types";
import { unpack } from "../program/unpack";
import { contextOf, Renderer } from "../render/renderer";
import { Refusal } from "../render/shaders";
import { drawView } from "../render/views";
import { Session } from "./session";

let renderer: Renderer | undefined;
let session: Session;
const said: string[] = [];

function base64(bytes: Uint8Array): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.readAsDataURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
}

const COMMANDS = {
  async open(packed: string): Promise<boolean> {
    renderer?.gl.getExtension("WEBGL_lose_context")?.loseContext();
    const gl = contextOf(document.createElement("canvas"));
    renderer = gl ? new Renderer(gl, (await unpack(packed)).wires[0]!) : undefined;
    return !!renderer;
  },
  start() {
    session = new Session(renderer!, (text) => said.push(text));
  },
  happen: (event: StepEvent) => session.happen(event),
  // As text, since JSON has no infinity.
  read: ([expr, copy, of]: [Expr, number, number]) => Array.from(session.player.values.get(expr).row(copy, of), String),
  colour_at: (point: Point) => Array.from(session.renderer.colourAt(session.player.values, point) ?? []),
  async picture(view: string) {
    const drawn = drawView(view, renderer!, session.player.values);
    return { ...drawn, bytes: await base64(drawn.bytes) };
  },
  size_of: (texture: number | null) => renderer!.tracer!.sizeOf(session.player.values, texture),
  trace: ([point, texture]: [Point, number | null]) => renderer!.tracer!.trace(session.player.values, point, texture),
};

export async function remote([command, given]: [keyof typeof COMMANDS, never]): Promise<object> {
  try {
    return { result: await COMMANDS[command](given), said: said.splice(0) };
  } catch (error) {
    if (error instanceof Refusal)
      return { refusal: { pipeline: error.pipeline, logs: error.logs }, said: said.splice(0) };
    if (!(error instanceof Fault)) throw error;
    const { code, wording, hint, place } = error;
    return { fault: { code, message: wording, hint, place }, said: said.splice(0) };
  }
}
