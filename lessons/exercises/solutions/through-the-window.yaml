title: Through the window (solution)
canvas: {size: [320, 320]}
objects:
  - geometry: {shape: circle, size: 1.2}
    color: navy
    draw: {depth_test: false, stencil: {write: 1}}
  - geometry: {shape: quad, size: [2.4, 0.5]}
    transform: rotate(30 * time, 0, 0, 1)
    color: gold
    draw: {depth_test: false, stencil: {equal: 1}}
