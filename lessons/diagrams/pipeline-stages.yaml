# One triangle after each of the four stages, on a canvas of 16 by 16 pixels.
title: The stages of the pipeline
canvas: {size: [320, 320], background: "#14161c"}
camera: {type: orthographic, bounds: [0, 16, 0, 16]}
state: {stage: 1}
derived: {a: "vec2(8.2, 14.4)", b: "vec2(1.6, 2.2)", c: "vec2(14.4, 3.2)"}
draw: {depth_test: false, line_width: 2}
silence: [blank]  # The pixels show only at the later stages.
objects:
  - geometry: {shape: quad, size: 16, center: [8, 8]}
    uniforms: {u_a: a, u_b: b, u_c: c, u_stage: stage}
    shaders:
      fragment: |
        precision highp float;
        uniform vec2 u_a, u_b, u_c;
        uniform int u_stage;
        varying vec3 v_position;
        float side(vec2 s, vec2 e, vec2 p) { return (e.x - s.x) * (p.y - s.y) - (e.y - s.y) * (p.x - s.x); }
        void main() {
          vec2 p = floor(v_position.xy) + 0.5, within = fract(v_position.xy);
          vec3 w = vec3(side(u_b, u_c, p), side(u_c, u_a, p), side(u_a, u_b, p)) / side(u_a, u_b, u_c);
          if (u_stage < 2 || min(w.x, min(w.y, w.z)) < 0.0 || min(within.x, within.y) < 0.06) discard;
          gl_FragColor = vec4(u_stage == 2 ? vec3(0.45) : w, 1.0);
        }
  - {geometry: {primitive: line-loop, attributes: {position: [a, b, c]}}, visible: stage == 1 or stage == 2}
  - repeat: 3
    geometry: {shape: circle, size: 0.8}
    position: choose(index, a, b, c)
    color: choose(index, red, lime, blue)
    visible: stage < 3
controls:
  - {type: choice, label: Stage, bind: stage, options: [1. Vertices, 2. Primitive, 3. Fragments, 4. Colours]}
translations:
  zh:
    title: 渲染管线的各个阶段
    words: {Stage: 阶段, 1. Vertices: 1. 顶点, 2. Primitive: 2. 图元, 3. Fragments: 3. 片元, 4. Colours: 4. 颜色}
