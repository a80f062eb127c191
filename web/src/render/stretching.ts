// WebGL cannot copy into an antialiased surface, so a picture that must outlive a resize is drawn there.

import { type GL, LinkedShaders } from "./shaders";
import type { Surface } from "./surface";

/** x, y, width and height, in the destination. */
type Box = [number, number, number, number];

const VERTEX = `#version 300 es
out vec2 uv;
void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(2.0 * uv - 1.0, 0, 1); }`;

/** `body` makes a `color` from the `picture` on the first unit, at `uv`. */
export function fillWithTexture(gl: GL, destination: Surface, box: Box, body = "color = texture(picture, uv);"): void {
  const fragment = `#version 300 es
precision highp float; precision highp int; uniform highp sampler2D picture; in vec2 uv; out vec4 color;
void main() { ${body} }`;
  const shaders = new LinkedShaders(gl, { vertex: VERTEX, fragment, captured: [] }, -1);
  for (const each of [gl.DEPTH_TEST, gl.STENCIL_TEST, gl.BLEND, gl.CULL_FACE]) gl.disable(each);
  destination.bind();
  gl.bindVertexArray(null);
  gl.viewport(...box);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  shaders.delete();
}

export function stretch(gl: GL, source: Surface, destination: Surface, box: Box): void {
  const texture = gl.createTexture();
  source.bind();
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 0, 0, ...source.size, 0);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  fillWithTexture(gl, destination, box);
  gl.deleteTexture(texture);
}
