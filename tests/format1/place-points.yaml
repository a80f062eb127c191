title: Click to place points
description: |
  The mouse speaks in pixels from the top-left corner. The GPU wants **clip space**: -1 to 1 from the
  centre, with y pointing up. Each click is converted, and added to the vertex buffer.

  **Try:** guess the clip coordinates of a corner, then point at it and read them below.
canvas: {size: [400, 400], background: [0.5, 0.5, 0.5]}
geometry: {primitive: points}
color: red
interaction: place-points
controls:
  - {type: readout, label: Pointer, text: "{mouse:.0f} is {(2 * mouse / resolution - 1) * vec2(1, -1):.2f}"}
  - {type: button, label: Clear, set: {count: 0}}
checks:
  - name: a point appears under the pointer
    steps:
      - click: [100, 60]
      - expect: {pixel: [100, 60], color: red}
      - push: Clear
      - expect: {pixel: [100, 60], color: [0.5, 0.5, 0.5]}
