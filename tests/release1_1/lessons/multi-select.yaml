title: Choosing several
canvas: {background: "#14161c"}
camera: {eye: [0, 0, 18]}
objects:
  - name: cubes
    repeat: 100
    state: {chosen: false}
    geometry: {shape: cube, size: 0.8}
    position: [(index % 10 - 4.5) * 1.3, (floor(index / 10) - 4.5) * 1.3]
    color: orange if chosen else gray
    on: {press: {set: {chosen: not chosen}}}
controls:
  - {type: readout, text: "{sum(cubes.chosen)} selected"}
  - {type: button, label: None, set: {cubes.chosen: false}}
checks:
  # A unit is 240 / (18 tan 22.5°) = 32 pixels, so the middle four cubes are 21 pixels from the centre each way.
  - name: a click turns one cube on or off, and the button turns all off
    steps:
      - click: [341, 219]
      - click: [299, 261]
      - expect: cubes[55].chosen and cubes[44].chosen and sum(cubes.chosen) == 2
      - click: [341, 219]
      - click: [320, 240]
      - expect: cubes[44].chosen and sum(cubes.chosen) == 1
      - push: None
      - expect: not any(cubes.chosen)
