title: Where a ray is inside a box
canvas: {size: [360, 260], background: "#212745"}
camera: {type: orthographic, bounds: [-3.6, 3, -2.6, 2.17]}
state: {angle: 28}
derived:
  from_eye: vec2(-3.2, -2.1)
  way: vec2(cos(radians(angle)), sin(radians(angle)))
  ins: (-1 - from_eye) / way
  outs: (1 - from_eye) / way
  enter: max(ins.x, ins.y)
  leave: min(outs.x, outs.y)
functions:
  on_ray: {of: [far, aside], is: "from_eye + far * way + aside * vec2(-way.y, way.x)"}
draw: {depth_test: false, line_width: 4}
objects:
  - {geometry: {shape: quad, size: [2, 8]}, color: "#4d3147"}
  - {geometry: {shape: quad, size: [8, 2]}, color: "#24495c"}
  - {geometry: quad, color: "#59639a"}
  - {geometry: {primitive: lines, attributes: {position: [from_eye, "on_ray(9, 0)"]}}, draw: {line_width: 1}}
  - {geometry: {primitive: lines, attributes: {position: ["on_ray(ins.x, 0.11)", "on_ray(outs.x, 0.11)"]}}, color: tomato}
  - {geometry: {primitive: lines, attributes: {position: ["on_ray(ins.y, -0.11)", "on_ray(outs.y, -0.11)"]}}, color: turquoise}
  - {geometry: {primitive: lines, attributes: {position: ["on_ray(enter, 0)", "on_ray(leave, 0)"]}}, color: gold, visible: enter < leave}
  - {geometry: {shape: circle, size: 0.2}, position: from_eye}
controls:
  - {type: slider, label: Direction, bind: angle, min: 8, max: 65}
translations:
  zh: {title: 光线的哪一段在盒子里, words: {Direction: 方向}}
