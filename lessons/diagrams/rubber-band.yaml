title: Selecting with a box
canvas: {size: [400, 240], background: "#212745"}
camera: pixels
state: {start: [95, 55], end: [270, 165]}
derived: {low: "min(start, end)", high: "max(start, end)"}
on:
  press: {set: {start: mouse, end: mouse}}
  drag: {set: {end: mouse}}
draw: {line_width: 2, depth_test: false}
objects:
  - name: dots
    repeat: 60
    derived:
      at: 20 + 40 * vec2(index % 10, floor(index / 10))
      inside: at == clamp(at, low, high)
    geometry: {shape: circle, size: 20}
    position: at
    color: orange if inside else gray
  - geometry: {primitive: line-loop, attributes: {position: [low, [high.x, low.y], high, [low.x, high.y]]}}
checks:
  - name: a drag up and to the left selects too
    steps: [{drag: {from: [120, 80], to: [5, 5]}}, {expect: sum(dots.inside) == 6}]
translations:
  zh: {title: 框选}
