title: The three parts of a Hermite curve
canvas: {size: [400, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-0.08, 1.08, -0.55, 1.3]}
state: {m0: 2, m1: 2}
functions:
  part: {of: [k, u], is: "choose(k, 3 * u**2 - 2 * u**3, m0 * u * (1 - u)**2, -m1 * u**2 * (1 - u))"}
draw: {depth_test: false, line_width: 3}
objects:
  - {geometry: {shape: quad, size: 1, center: [0.5, 0.5]}, color: "#2e365e"}
  - repeat: 3
    derived: {k: index}
    geometry: {primitive: line-strip, count: 41, attributes: {position: "vec2(t, part(k, t))"}}
    color: choose(k, turquoise, gold, tomato)
  - geometry: {primitive: line-strip, count: 41, attributes: {position: "vec2(t, part(0, t) + part(1, t) + part(2, t))"}}
  - {text: u = 0, position: [0.02, -0.42]}
  - {text: u = 1, position: [0.98, -0.42]}
controls:
  - {type: slider, label: Slope at the start, bind: m0, min: -3, max: 3, step: 0.1}
  - {type: slider, label: Slope at the end, bind: m1, min: -3, max: 3, step: 0.1}
translations:
  zh: {title: 埃尔米特曲线的三个部分, words: {Slope at the start: 起点的斜率, Slope at the end: 终点的斜率}}
