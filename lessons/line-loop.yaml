title: Lines
description: |
  The same vertices make different pictures under different **primitives**. A `line-loop` joins each
  vertex to the next, and the last back to the first. Lines are always one pixel wide.

  **Try:** fill the triangle in. Then copy this lesson and change `line-loop` to `line-strip`:
  which side goes missing?
canvas: {size: [400, 400]}
color: red
state: {filled: false}
objects:
  - geometry: {primitive: line-loop, attributes: {position: &corners [[0, 0.5], [-0.5, -0.5], [0.5, -0.5]]}}
  - geometry: {primitive: triangles, attributes: {position: *corners}}
    visible: filled
controls:
  - {type: toggle, label: Draw as triangles too, bind: filled}
checks:
  - name: the outline is hollow until it is filled
    steps:
      - expect: {pixel: [200, 230], color: black}
      - set: {filled: true}
      - expect: {pixel: [200, 230], color: red}
