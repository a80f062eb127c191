title: A position, clamped and mirrored
canvas: {size: [400, 300], background: "#212745"}
camera: {type: orthographic, bounds: [-130, 630, -130, 630]}
state: {q: 560}
functions:
  inside: {of: [x], is: "clamp(x, 30, 470)"}
derived: {c: inside(q), p: 2 * c - q}
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: quad, size: [760, 440], center: [250, 250]}, color: "#3a4370"}
  - {geometry: {primitive: lines, attributes: {position: [[-100, -100], [600, 600]]}}, color: tomato}
  - geometry: {primitive: line-strip, count: 71, attributes: {position: [700 * t - 100, inside(700 * t - 100)]}}
    color: turquoise
  - geometry: {primitive: line-strip, count: 71, attributes: {position: [700 * t - 100, 2 * inside(700 * t - 100) - (700 * t - 100)]}}
    color: gold
  - {repeat: 3, geometry: {shape: circle, size: [22, 29]}, position: [q, "choose(index, q, c, p)"], color: "choose(index, tomato, turquoise, gold)"}
  - {text: "q = {q}", position: [0, 570], color: tomato}
  - {text: "c = {c}", position: [0, 420], color: turquoise}
  - {text: "p = {p}", position: [0, 350], color: gold}
controls:
  - {type: slider, label: q, bind: q, min: -100, max: 600, step: 5}
checks:
  - name: 90 beyond the wall becomes 90 before it
    steps: [{expect: p == 380}]
translations:
  zh: {title: 位置的截取与镜像}
