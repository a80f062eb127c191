title: A row of four texels
canvas: {size: [400, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-0.08, 1.08, -0.55, 1.15]}
state: {u: 0.45, linear: false}
functions:
  stored: {of: [i], is: "choose(i, 0.2, 1, 0.4, 0.7)"}
  between: {of: [x], is: "mix(stored(x), stored(x + 1), fract(x))"}
  read: {of: [at], is: "between(4 * at - 0.5) if linear else stored(4 * at)"}
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - repeat: 4
    position: [(index + 0.5) / 4, 0]
    objects:
      - {geometry: {shape: quad, size: [0.245, 0.25], center: [0, -0.15]}, color: vec3(stored(index))}
      - {geometry: {shape: circle, size: [0.035, 0.08]}, position: [0, stored(index)]}
      - {text: "{(index + 0.5) / 4}", position: [0, -0.4]}
  - {geometry: {primitive: line-strip, count: 201, attributes: {position: [t, read(t)]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: [[u, -0.28], [u, read(u)]]}}, color: gold}
  - {text: "{read(u):.2f}", position: [u + 0.07, 0.12], color: gold}
controls:
  - {type: slider, label: u, bind: u, min: 0, max: 1, step: 0.005}
  - {type: toggle, label: Linear, bind: linear}
checks:
  - name: three tenths of the way from 1 to 0.4 is 0.82
    steps: [{expect: read(u) == 1}, {set: {linear: true}}, {expect: abs(read(u) - 0.82) < 0.001}]
translations:
  zh: {title: 一行四个纹素, words: {Linear: 线性过滤}}
