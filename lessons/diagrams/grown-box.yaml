title: Two boxes that may touch
canvas: {size: [400, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-60, 60, 43, -35]}
derived:
  apart: abs(ball.offset.xy)
  touches: apart.x < 36 and apart.y < 16
draw: {line_width: 2, depth_test: false}
text_size: 18
objects:
  - {geometry: {shape: quad, size: [60, 20]}, color: tomato if touches else slategray}
  - {geometry: {shape: quad, size: [72, 32], edges: true}, color: gold}
  - name: ball
    geometry: {shape: quad, size: 12}
    interaction: {mode: drag-move, start: [24, -24]}
    objects: [{geometry: {shape: circle, size: 2.5}, color: black}]
  - {text: "|Δx| = {apart.x:.0f}", position: [-25, 34], color: gold if apart.x < 36 else gray}
  - {text: "|Δy| = {apart.y:.0f}", position: [25, 34], color: gold if apart.y < 16 else gray}
checks:
  - name: nine units lower, the ball overlaps the brick by one
    steps: [{expect: not touches}, {drag: {from: [280, 37], to: [280, 67]}}, {expect: touches}]
translations:
  zh: {title: 两个可能相碰的盒子}
