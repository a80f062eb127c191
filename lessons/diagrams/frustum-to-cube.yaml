# A point is (x, distance). The frustum is 90° wide and runs from 1 to 4, so z' = 5/3 - 8 / (3 d).
title: From the frustum to the cube
canvas: {size: [420, 240], background: "#212745"}
camera: {type: orthographic, bounds: [-4.2, 4.2, -0.4, 4.4]}
state: {amount: 0}
functions:
  bent: {of: [p], is: "mix(p, vec2(0, 2.5) + 1.5 * vec2(p.x / p.y, 5 / 3 - 8 / (3 * p.y)), amount)"}
draw: {line_width: 1, depth_test: false}
objects:
  - geometry: {primitive: lines, count: 10, attributes: {position: "bent(vec2(floor(index / 2) / 2 - 1, 1) * (1 + 3 * (index % 2)))"}}
    color: "#59639a"
  - geometry: {primitive: line-loop, attributes: {position: ["bent(vec2(-1, 1))", "bent(vec2(1, 1))", "bent(vec2(4, 4))", "bent(vec2(-4, 4))"]}}
    color: gold
    draw: {line_width: 3}
  - repeat: 6
    derived: {at: "vec2(1.2 * (index % 2) - 0.6, 1.4 + floor(index / 2))"}
    geometry:
      primitive: triangle-fan
      attributes: {position: [bent(at - 0.25), "bent(at + vec2(0.25, -0.25))", bent(at + 0.25), "bent(at + vec2(-0.25, 0.25))"]}
    color: choose(index / 2, tomato, turquoise, cornflowerblue)
  - {geometry: {shape: circle, size: 0.2}, visible: amount == 0}
controls:
  - {type: slider, label: Project, bind: amount, min: 0, max: 1, step: 0.02}
checks:
  - name: the far corner goes to the square's corner
    steps: [{set: {amount: 1}}, {expect: "distance(bent(vec2(4, 4)), vec2(1.5, 4)) < 0.001"}]
translations:
  zh: {title: 从视锥体到立方体, words: {Project: 投影进度}}
