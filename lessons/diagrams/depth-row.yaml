# Depth runs up the picture. A surface that misses a pixel, or is not yet drawn, has the depth 2 there.
title: A row of the depth buffer
canvas: {size: [400, 280], background: "#212745"}
camera: {type: orthographic, bounds: [-0.2, 8.2, -0.4, 1.05]}
state: {drawn: 1}
draw: {line_width: 5, depth_test: false}
text_size: 18
objects:
  - repeat: 8
    position: [index + 0.5, 0]
    derived:
      flat: 0.4 if drawn >= 1 and index >= 1 and index <= 4 else 2
      sloping: 0.1 + 0.2 * (index - 2) if drawn >= 2 and index >= 2 and index <= 6 else 2
      back: 0.8 if drawn >= 3 else 2
      stored: min(min(flat, sloping), min(back, 1))
    color: cornflowerblue if stored == flat else gold if stored == sloping else lightgreen if stored == back else gray
    objects:
      - {geometry: quad, position: [0, stored / 2 - 0.05], transform: "scale(0.015, stored / 2 + 0.05, 1)"}
      - {geometry: {shape: quad, size: [0.9, 0.2]}, position: [0, -0.12]}
      - {text: "{stored:.1f}", position: [0, -0.31], color: white}
  - {geometry: {primitive: lines, attributes: {position: [[1.1, 0.4], [4.9, 0.4]]}}, color: cornflowerblue, visible: drawn >= 1}
  - {geometry: {primitive: lines, attributes: {position: [[2.1, 0.02], [6.9, 0.98]]}}, color: gold, visible: drawn >= 2}
  - {geometry: {primitive: lines, attributes: {position: [[0.1, 0.8], [7.9, 0.8]]}}, color: lightgreen, visible: drawn >= 3}
controls:
  - {type: slider, label: Surfaces drawn, bind: drawn, min: 0, max: 3, step: 1}
checks:
  - name: each pixel shows its nearest surface
    steps:
      - set: {drawn: 3}
      - expect: {pixel: [176, 226], color: gold}
      - expect: {pixel: [224, 226], color: cornflowerblue}
      - expect: {pixel: [319, 226], color: lightgreen}
translations:
  zh: {title: 深度缓冲区中的一行, words: {Surfaces drawn: 已画的表面数}}
