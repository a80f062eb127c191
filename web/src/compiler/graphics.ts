// What the compiler asks of the browser's WebGL: what shaders declare, and an image's pixels.

import { type GL, LinkedShaders, Refusal } from "../render/shaders";

const REMEMBERED_PAIRS = 200;
const TILE = 2048; // Every WebGL 2 has textures of this size.

export class NoWebGL extends Error {}

let made: GL | null = null;
const answers = new Map<string, string>();

export function context(): GL {
  if (!made || made.isContextLost())
    made = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("webgl2");
  if (!made) throw new NoWebGL();
  return made;
}

function linked(vertex: string, fragment: string, captured: string[]): object {
  try {
    const shaders = new LinkedShaders(context(), { vertex, fragment, captured }, 0);
    shaders.delete();
    const types = (all: Map<string, { type: string }>) => [...all].map(([name, { type }]) => [name, type]);
    return { uniforms: types(shaders.uniforms), attributes: types(shaders.attributes) };
  } catch (error) {
    if (error instanceof Refusal) return { logs: error.logs };
    throw error;
  }
}

/** Most edits leave the shaders as they were, so the latest answers are remembered. */
export function ask(vertex: string, fragment: string, ...captured: string[]): string {
  const key = `${vertex}\0${fragment}\0${captured}`;
  const answer = answers.get(key) ?? JSON.stringify(linked(vertex, fragment, captured));
  answers.delete(key);
  if (!made?.isContextLost()) answers.set(key, answer);
  if (answers.size > REMEMBERED_PAIRS) answers.delete(answers.keys().next().value!);
  return answer;
}

/** Gives the width and the rows of RGBA, or a width of 0 if it cannot. A 2D canvas would lose what is under alpha. */
export async function decoded(file: Uint8Array, hasProfile: boolean): Promise<[number, Uint8Array]> {
  const options = { premultiplyAlpha: "none", colorSpaceConversion: hasProfile ? "default" : "none" } as const;
  const image = await createImageBitmap(new Blob([file as BlobPart]), options).catch(() => undefined);
  if (!image) return [0, new Uint8Array()];
  const [gl, { width, height }] = [context(), image];
  const [texture, surface, pixels] = [gl.createTexture(), gl.createFramebuffer(), new Uint8Array(4 * width * height)];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.bindFramebuffer(gl.FRAMEBUFFER, surface);
  gl.pixelStorei(gl.PACK_ROW_LENGTH, width);
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const size = [Math.min(TILE, width - left), Math.min(TILE, height - top)] as const;
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, left);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, top);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, ...size, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      gl.readPixels(0, 0, ...size, gl.RGBA, gl.UNSIGNED_BYTE, pixels, 4 * (top * width + left));
    }
  }
  gl.deleteFramebuffer(surface);
  gl.deleteTexture(texture);
  image.close();
  return [width, pixels];
}
