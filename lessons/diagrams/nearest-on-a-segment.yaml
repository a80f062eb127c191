title: The nearest point of a segment
canvas: {size: [400, 260], background: "#212745"}
camera: pixels
derived:
  a: vec2(110, 170)
  b: vec2(290, 130)
  p: pixel_dot.offset.xy
  along: dot(p - a, b - a) / dot(b - a, b - a)
  nearest: mix(a, b, clamp(along, 0, 1))
draw: {line_width: 3, depth_test: false}
text_size: 18
objects:
  - {geometry: &segment {primitive: lines, attributes: {position: [a, b]}}, color: "#3a4370", draw: {line_width: 100}}
  - {geometry: *segment}
  - {geometry: {primitive: lines, attributes: {position: [p, nearest]}}, color: turquoise}
  - {text: a, position: "a + vec2(0, 20)"}
  - {text: b, position: "b + vec2(0, 20)"}
  - {text: "t = {along:.2f}    d = {distance(p, nearest):.0f}", position: [200, 240]}
  - name: pixel_dot
    geometry: {shape: circle, size: 26}
    color: gold if distance(p, nearest) < 50 else tomato
    interaction: {mode: drag-move, start: [180, 60]}
    objects: [{text: p, position: [24, -8]}]
checks:
  - name: beyond the end, the nearest point is the end
    steps: [{drag: {from: [180, 60], to: [360, 130]}}, {expect: "distance(nearest, b) < 0.001"}]
translations:
  zh: {title: 线段上最近的点}
