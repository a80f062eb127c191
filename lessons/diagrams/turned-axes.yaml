title: A point turns with its axes
canvas: {size: [400, 320], background: "#212745"}
camera: {type: orthographic, bounds: [-2, 3, -1.3, 2.7]}
state: {beta: 30}
derived:
  across: vec2(cos(radians(beta)), sin(radians(beta)))
  upwards: vec2(-across.y, across.x)
  point: 2 * across + upwards
draw: {line_width: 4, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-2, 0], [3, 0], [0, -2], [0, 3]]}}, color: "#3a4370"}
  - geometry: {primitive: line-strip, attributes: {position: [across, 2 * across, point]}}
    color: "#8f9ac8"
    draw: {line_width: 2}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), across]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: [vec2(0), upwards]}}, color: turquoise}
  - {text: "{across:.2f}", position: "across + vec2(0.6, -0.35)", color: tomato}
  - {text: "{upwards:.2f}", position: "upwards + vec2(-0.3, 0.3)", color: turquoise}
  - {geometry: {shape: circle, size: 0.18}, position: point, color: gold}
  - {text: "{point:.2f}", position: "point + vec2(0, 0.28)", color: gold}
controls:
  - {type: slider, label: Angle, bind: beta, min: 0, max: 90, step: 1}
checks:
  - name: a quarter turn takes (2, 1) to (-1, 2)
    steps: [{set: {beta: 90}}, {expect: {pixel: [80, 56], color: gold}}]
translations:
  zh: {title: 点随坐标轴一起转, words: {Angle: 角度}}
