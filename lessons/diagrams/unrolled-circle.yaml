title: A circle, unrolled into waves
canvas: {size: [440, 200], background: "#212745"}
camera: {type: orthographic, bounds: [-3, 6.9, -2.25, 2.25]}
state: {theta: 1}
derived: {centre: "vec2(-1.6, 0)", on_circle: "centre + vec2(cos(theta), sin(theta))"}
draw: {line_width: 2, depth_test: false}
text_size: 18
objects:
  - {geometry: {primitive: lines, attributes: {position: [[-2.8, 0], [6.6, 0], [0, -1.2], [0, 1.2]]}}, color: "#3a4370"}
  - geometry: {primitive: line-strip, count: 49, attributes: {position: "centre + vec2(cos(2 * pi * t), sin(2 * pi * t))"}}
    color: "#6f7aa8"
  - {geometry: {primitive: line-strip, count: 49, attributes: {position: "vec2(2 * pi * t, cos(2 * pi * t))"}}, color: tomato}
  - {geometry: {primitive: line-strip, count: 49, attributes: {position: "vec2(2 * pi * t, sin(2 * pi * t))"}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [on_circle, [theta, sin(theta)]]}}, color: "#6f7aa8"}
  - color: gold
    draw: {line_width: 5}
    objects:
      - geometry: {primitive: line-strip, count: 49, attributes: {position: "centre + vec2(cos(theta * t), sin(theta * t))"}}
      - geometry: {primitive: lines, attributes: {position: [[0, 0], [theta, 0]]}}
  - {geometry: {shape: circle, size: 0.25}, position: on_circle, color: white}
  - {geometry: {shape: circle, size: 0.25}, position: [theta, cos(theta)], color: tomato}
  - {geometry: {shape: circle, size: 0.25}, position: [theta, sin(theta)], color: turquoise}
  - {text: cos, position: [6, 1.4], color: tomato}
  - {text: sin, position: [1.6, 1.4], color: turquoise}
  - {text: π, position: [pi, -1.5]}
  - {text: 2π, position: [2 * pi, -1.5]}
  - {text: "0", position: [0, -1.5]}
controls:
  - {type: slider, label: Distance walked, bind: theta, min: 0, max: 6.28}
translations:
  zh: {title: 把圆展开成波, words: {Distance walked: 走过的路程}}
