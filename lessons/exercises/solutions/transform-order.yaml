title: Orbit, not spin (solution)
canvas: {size: [320, 320]}
geometry: quad
color: mediumseagreen
transform: rotate(60 * time, 0, 0, 1) * translate(0.6, 0, 0) * scale(0.2)
