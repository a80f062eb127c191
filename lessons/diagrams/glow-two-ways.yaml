# The same glow, worked out at the vertices on the left, and at the fragments on the right.
title: For each vertex, or for each fragment
canvas: {size: [400, 220], background: "#212745"}
camera: {type: orthographic, bounds: [-2.2, 2.2, -1.32, 1.1]}
uniforms: {u_mvp: mvp}
shaders:
  vertex: |
    attribute vec4 a_position;
    uniform mat4 u_mvp;
    varying vec2 v_place;
    varying float v_glow;
    void main() {
      gl_Position = u_mvp * a_position;
      v_place = a_position.xy;
      v_glow = max(1.0 - length(a_position.xy), 0.0);
    }
  fragment: |
    precision mediump float;
    uniform bool u_late;
    varying vec2 v_place;
    varying float v_glow;
    void main() {
      float glow = u_late ? max(1.0 - length(v_place), 0.0) : v_glow;
      gl_FragColor = vec4(glow * vec3(1.3, 1.1, 0.5), 1.0);
    }
objects:
  - repeat: 2
    geometry: {shape: grid, segments: 1}
    position: [2.16 * index - 1.08, 0]
    uniforms: {u_late: index == 1}
  - {text: For each vertex, position: [-1.08, -1.16]}
  - {text: For each fragment, position: [1.08, -1.16]}
translations:
  zh: {title: 逐顶点还是逐片元, words: {For each vertex: 逐顶点计算, For each fragment: 逐片元计算}}
