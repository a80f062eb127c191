title: An area with a sign
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-2.6, 4.6, -2.2, 3.2]}
derived: {a: "vec2(2, 0.5)", b: tip.offset.xy, across: "vec2(-a.y, a.x)", area: "dot(across, b)"}
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - geometry: {primitive: triangle-fan, attributes: {position: [[0, 0], a, a + b, b]}}
    color: vec3(0.25, 0.36, 0.62) if area > 0 else vec3(0.62, 0.36, 0.12)
  - {geometry: {primitive: lines, attributes: {position: [-2 * a, 3 * a]}}, color: "#6f7aa8", draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], across]}}, color: white, draw: {line_width: 2}}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], a]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], b]}}, color: turquoise}
  - {text: a, position: [2.1, 0.2], color: tomato}
  - {text: "{area:.2f}", position: (a + b) / 2}
  - name: tip
    geometry: {shape: circle, size: 0.45}
    color: turquoise
    interaction: {mode: drag-move, start: [1, 2]}
    objects: [{text: b, position: [0, 0.5]}]
translations:
  zh: {title: 带符号的面积}
