# The ground is one large square, whose corners all lie deep in the fog.
title: A road in fog
canvas: {size: [360, 220], background: lightsteelblue}
camera: {eye: [0, 1.2, 0], target: [0, 0.8, -5]}
state: {density: 0.15, exponential: false, at_vertices: false}
uniforms: {u_mvp: mvp, u_model: model, u_eye: eye, u_fog: lightsteelblue, u_density: density,
           u_exponential: exponential, u_at_vertices: at_vertices}
shaders:
  vertex: |
    attribute vec4 a_position;
    uniform mat4 u_mvp, u_model;
    uniform vec3 u_eye;
    varying vec3 v_from_eye;
    varying float v_distance;
    void main() {
      gl_Position = u_mvp * a_position;
      v_from_eye = (u_model * a_position).xyz - u_eye;
      v_distance = length(v_from_eye);
    }
  fragment: |
    precision highp float;
    uniform vec3 u_fog, u_paint;
    uniform float u_density;
    uniform bool u_exponential, u_at_vertices;
    varying vec3 v_from_eye;
    varying float v_distance;
    void main() {
      float d = u_at_vertices ? v_distance : length(v_from_eye);
      float clear = u_exponential ? exp(-u_density * d) : clamp((20.0 - d) / 17.0, 0.0, 1.0);
      gl_FragColor = vec4(mix(u_fog, u_paint, clear), 1.0);
    }
objects:
  - {geometry: {shape: quad, size: 80}, transform: "rotate(-90, 1, 0, 0)", uniforms: {u_paint: [0.15, 0.35, 0.2]}}
  - repeat: 16
    geometry: {shape: cone, size: [0.9, 2, 0.9]}
    position: [index % 2 * 4 - 2, 1, -4 - 3 * floor(index / 2)]
    uniforms: {u_paint: [0.05, 0.15, 0.15]}
controls:
  - {type: toggle, label: Measure at the vertices, bind: at_vertices}
  - {type: toggle, label: Exponential, bind: exponential}
  - {type: slider, label: Density, bind: density, min: 0, max: 0.5, step: 0.01}
silence: [no-effect]  # The density counts only once the fog is exponential.
translations:
  zh: {title: 雾中的路, words: {Measure at the vertices: 在顶点处求距离, Exponential: 指数雾, Density: 浓度}}
