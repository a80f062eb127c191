title: Keep the grip (solution)
canvas: {size: [320, 320]}
camera: pixels
state: {centre: [160, 160], grip: [0, 0]}
objects:
  - geometry: {shape: quad, size: 100}
    color: tomato
    position: centre
    on:
      press: {set: {grip: mouse - centre}}
      drag: {set: {centre: mouse - grip}}
