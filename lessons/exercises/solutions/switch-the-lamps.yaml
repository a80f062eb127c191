title: Switch the lamps (solution)
canvas: {size: [320, 320]}
camera: pixels
objects:
  - repeat: 3
    geometry: {shape: circle, size: 80}
    position: [60 + 100 * index, 160]
    state: {shining: false}
    color: gold if shining else dimgray
    on: {press: {set: {shining: not shining}}}
