title: Hang the cabin (solution)
canvas: {size: [320, 320]}
state: {speed: 40}
derived: {turn: speed * time}
geometry: {shape: quad, size: [0.6, 0.04], center: [0.3, 0]}
transform: rotate(turn, 0, 0, 1)
objects:
  - geometry: {shape: triangle, size: 0.36, center: [0, -0.18]}
    color: gold
    transform: translate(0.6, 0, 0) * rotate(-turn, 0, 0, 1)
