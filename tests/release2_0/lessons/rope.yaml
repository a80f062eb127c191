title: A rope of springs
canvas: {size: [480, 360], background: "#212745"}
camera: {type: orthographic, bounds: [-2, 2, -2.5, 0.5]}
substeps: 16
state: {k: 20000, damping: 0.3, rest: 0.15}
derived: {intact: "max(distance(p.at, p.below)) < 4 * rest"}
functions:
  spring: {of: [a, b], is: "k * (b - a) * (1 - rest / distance(a, b))"}
objects:
  - name: p
    repeat: 13
    state: {at: home, velocity: [0, 0]}
    derived:
      home: vec2(rest * index, 0)
      below: p[index + 1].at
      pull: spring(at, below) if index < 12 else vec2(0)
      forces: pull - p[index - 1].pull + vec2(0, -9.8) - damping * velocity
      acceleration: forces if index > 0 else vec2(0)
    update:
      - velocity: velocity + acceleration * dt * intact
      - at: at + velocity * dt * intact
    geometry: {shape: circle, size: 0.09}
    position: [at.x, at.y, 0.1]
    color: gold if intact else tomato
  - geometry: {primitive: line-strip, attributes: {position: p.at}}
    draw: {line_width: 3}
controls:
  - {type: slider, label: Stiffness, bind: k, min: 2000, max: 40000, step: 1000}
  - {type: slider, label: Damping, bind: damping, min: 0, max: 5, step: 0.1}
  - {type: button, label: Lift it again, set: {p.at: p.home, p.velocity: [0, 0]}}
checks:
  - name: at rest, each link is stretched by the weight of the beads below it
    steps:
      - set: {damping: 5}
      - wait: 4
      - expect: abs(p[12].at.y + 12 * rest + 78 * 9.8 / k) < 0.001
