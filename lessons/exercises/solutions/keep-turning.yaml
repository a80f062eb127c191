title: Keep turning (solution)
canvas: {size: [320, 320]}
geometry: {shape: triangle, size: [0.2, 0.9], center: [0, 0.4]}
color: tomato
transform: rotate(-90 * time, 0, 0, 1)
