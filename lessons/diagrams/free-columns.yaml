title: Drag the columns of a matrix
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-2, 4, -1.5, 3]}
state: {x_axis: [1.5, 0.3], y_axis: [0, 1.5], origin: [0.5, 0.5]}
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-2, 0], [4, 0], [0, -2], [0, 3]]}}, color: "#3a4370"}
  - transform: mat4(vec4(x_axis, 0, 0), vec4(y_axis, 0, 0), vec4(0, 0, 1, 0), vec4(origin, 0, 1))
    color: orange
    objects:
      - geometry: {shape: quad, size: [0.16, 0.8], center: [0.28, 0.55]}
      - geometry: {shape: quad, size: [0.6, 0.16], center: [0.5, 0.87]}
      - geometry: {shape: quad, size: [0.45, 0.16], center: [0.425, 0.55]}
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], [1, 0]]}}, color: tomato}
      - {geometry: {primitive: lines, attributes: {position: [[0, 0], [0, 1]]}}, color: turquoise}
  - geometry: &handle {shape: circle, size: 0.4}
    position: origin + x_axis
    color: tomato
    on: {drag: {set: {x_axis: x_axis + pull}}}
    objects: [{text: "{x_axis:.1f}", position: [0.3, -0.45]}]
  - geometry: *handle
    position: origin + y_axis
    color: turquoise
    on: {drag: {set: {y_axis: y_axis + pull}}}
    objects: [{text: "{y_axis:.1f}", position: [0, 0.45]}]
  - geometry: *handle
    position: origin
    on: {drag: {set: {origin: origin + pull}}}
    objects: [{text: "{origin:.1f}", position: [-0.5, -0.45]}]
derived: {pull: "(mouse - mouse_last) * vec2(6, -4.5) / resolution"}
checks:
  - name: a drag of 100 pixels moves the origin by one and a half units
    steps: [{drag: {from: [167, 167], to: [267, 167]}}, {expect: "distance(origin, vec2(2, 0.5)) < 0.001"}]
translations:
  zh: {title: 拖动矩阵的各列}
