title: Places on the canvas
canvas: {size: [360, 320], background: "#212745"}
camera: {type: orthographic, bounds: [-1.44, 1.44, -1.28, 1.28]}
draw: {line_width: 2, depth_test: false}
objects:
  - {geometry: quad, color: "#14161c"}
  - {geometry: {primitive: lines, attributes: {position: [[-1, 0], [1, 0], [0, -1], [0, 1]]}}, color: "#3a4370"}
  - {text: x = −1, position: [-1.22, 0]}
  - {text: x = 1, position: [1.2, 0]}
  - {text: y = 1, position: [0, 1.13]}
  - {text: y = −1, position: [0, -1.13]}
  - {geometry: {primitive: line-loop, attributes: {position: corner.offset}}, color: "#8f9ac8"}
  - name: corner
    repeat: 3
    geometry: {shape: circle, size: 0.18}
    color: gold
    interaction: {mode: drag-move, start: "choose(index, vec2(0, 0.8), vec2(-0.6, -0.6), vec2(0.6, -0.6))"}
    objects: [{text: "{offset.xy:.1f}", position: [0, -0.2]}]
translations:
  zh: {title: 画布上的位置}
