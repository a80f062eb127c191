title: A square
canvas: {size: [64, 64]}
geometry: quad
lit: false
color: red
