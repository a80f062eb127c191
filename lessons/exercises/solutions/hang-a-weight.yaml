title: Hang a weight (solution)
canvas: {size: [320, 320]}
camera: {type: orthographic, bounds: [-2, 2, -3, 1]}
substeps: 8
state: {k: 30, rest: 1, at: [1.2, -0.5], velocity: [0, 0]}
derived:
  pull: -k * at * (1 - rest / length(at))
update:
  - {velocity: "velocity + (pull + vec2(0, -9.8)) * dt"}
  - {at: at + velocity * dt}
objects:
  - {geometry: {primitive: lines, attributes: {position: [[0, 0], at]}}, draw: {line_width: 4}}
  - {geometry: {shape: circle, size: 0.6}, position: at, color: gold}
controls: [{type: slider, label: Rest length, bind: rest, min: 0.5, max: 1.5}]
