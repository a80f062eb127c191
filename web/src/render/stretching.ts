// WebGL cannot copy into an antialiased surface, so a picture that must outlive a resize is drawn there.

import { type GL, LinkedShaders } from "./shaders";
import type { Surface } from "./surface";

const PIPELINE = {
  vertex: `#version 300 es
out vec2 uv;
void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(2.0 * uv - 1.0, 0, 1); }`,
  fragment: `#version 300 es
precision highp float; uniform sampler2D picture; in vec2 uv; out vec4 color;
void main() { color = texture(picture, uv); }`,
};

/** `box` is x, y, width and height, in the destination. */
export function stretch(gl: GL, source: Surface, destination: Surface, box: [number, number, number, number]): void {
  const [shaders, texture] = [new LinkedShaders(gl, PIPELINE, -1), gl.createTexture()];
  source.bind();
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 0, 0, ...source.size, 0);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  for (const each of [gl.DEPTH_TEST, gl.STENCIL_TEST, gl.BLEND, gl.CULL_FACE]) gl.disable(each);
  destination.bind();
  gl.bindVertexArray(null);
  gl.viewport(...box);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  gl.deleteTexture(texture);
  shaders.delete();
}
