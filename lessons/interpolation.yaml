title: Between the corners
article: texts/interpolation.md
canvas: {size: [400, 400], background: "#14161c"}
state: {parts: false}
functions:
  area: {of: [a, b, c], is: "((b - a).x * (c - a).y - (b - a).y * (c - a).x) / 2"}
derived:
  A: vec2(-0.8, -0.7)
  B: vec2(0.8, -0.7)
  C: vec2(0, 0.8)
  P: probe.offset.xy
  weights: vec3(area(P, B, C), area(A, P, C), area(A, B, P)) / area(A, B, C)
  mixed: weights.x * red + weights.y * lime + weights.z * blue
draw: {depth_test: false}
text_size: 18
objects:
  - geometry: {attributes: {position: [A, B, C], color: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}}
    shaders: {vertex: colored.vert, fragment: colored.frag}
    uniforms: {u_mvp: mvp}
  - visible: parts
    objects:
      - {geometry: {attributes: {position: [P, B, C]}}, color: [0.7, 0.15, 0.15], objects: [{text: "{weights.x:.2f}", position: (P + B + C) / 3, color: white}]}
      - {geometry: {attributes: {position: [A, P, C]}}, color: [0.1, 0.5, 0.15], objects: [{text: "{weights.y:.2f}", position: (A + P + C) / 3, color: white}]}
      - {geometry: {attributes: {position: [A, B, P]}}, color: [0.15, 0.2, 0.75], objects: [{text: "{weights.z:.2f}", position: (A + B + P) / 3, color: white}]}
  - {text: A, position: 1.1 * A, color: tomato}
  - {text: B, position: 1.1 * B, color: lime}
  - {text: C, position: 1.1 * C, color: cornflowerblue}
  - name: probe
    geometry: {shape: circle, size: 0.18}
    interaction: {mode: drag-move, start: [-0.2, -0.325]}
    objects: [{geometry: {shape: circle, size: 0.14}, color: mixed}]
controls:
  - {type: toggle, label: Show the three parts, bind: parts}
  - {type: readout, label: Weights, text: "{weights:.2f}"}
checks:
  - name: the ring starts at A / 2 + B / 4 + C / 4, and the GPU agrees once it has moved to the middle
    steps:
      - expect: distance(weights, vec3(0.5, 0.25, 0.25)) < 0.001
      - expect: {pixel: [160, 265], color: [0.5, 0.25, 0.25]}
      - drag: {from: [160, 265], to: [200, 240]}
      - expect: distance(weights, vec3(1 / 3)) < 0.01
      - expect: {pixel: [160, 265], color: [0.5, 0.25, 0.25]}
translations:
  zh:
    title: 顶点之间的值
    article: texts/interpolation.zh.md
    words:
      Show the three parts: 显示三个小三角形
      Weights: 权重
