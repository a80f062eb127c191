title: Attach the forearm (solution)
canvas: {size: [320, 320]}
geometry: {shape: quad, size: [0.5, 0.16], center: [0.25, 0]}
color: tomato
transform: rotate(40 * time, 0, 0, 1)
objects:
  - geometry: {shape: quad, size: [0.45, 0.12], center: [0.225, 0]}
    color: gold
    transform: translate(0.5, 0, 0) * rotate(70, 0, 0, 1)
